# shellcheck shell=bash
# Runs the pinned Maven, and keeps its output in a log.

# Tycho needs Maven 3.9, and distributions still ship 3.8.
maven_version=3.9.16
maven_home=$cache/apache-maven-$maven_version
dependency_plugin=org.apache.maven.plugins:maven-dependency-plugin:3.8.1
log=$root/target/build.log

# The installed Maven fetches the pinned one, so that the user's own mirrors and proxies apply.
install_maven() (
  [[ -d $maven_home ]] && exit
  command -v mvn >/dev/null ||
    fail "the build needs Maven, version 3.8 or later. Install it, and put mvn on the PATH."
  lock "$cache/install.lock"
  [[ -d $maven_home ]] && exit
  echo "Fetching Maven $maven_version ..." >&2
  # Outside the repository, whose .mvn folder an older Maven cannot load.
  mkdir -p "$cache/download"
  cd "$cache/download" || exit
  mvn --batch-mode "$dependency_plugin:copy" -DoutputDirectory=. \
    "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" >maven.log 2>&1 ||
    fail "could not fetch Maven $maven_version. See $PWD/maven.log"
  tar -xzf "apache-maven-$maven_version-bin.tar.gz" &&
    mv "apache-maven-$maven_version" "$maven_home" &&
    rm -r "$cache/download"
)

# Checks the tools, and takes the working copy for this shell until it ends.
start_build() {
  [[ ${GARGOYLE_BUILDING:-} != "$root" ]] ||
    fail "a test cannot build the working copy that is being tested: each would wait for the other."
  require_jdk
  install_maven || exit
  lock "$root/target/build.lock"
}

# Tycho keeps the classes of deleted sources, and does not recompile a bundle when one that it
# requires has changed. Compiling everything costs little beside Tycho's own start.
discard_stale_output() {
  rm -rf "$root"/bundles/*/target/{classes,surefire-reports,work}
}

# maven ARGUMENT...: runs Maven on the reactor, with its output on stdout and in the log.
maven() {
  mkdir -p "$(dirname "$log")"
  (
    cd "$root" &&
      GARGOYLE_BUILDING=$root "$maven_home/bin/mvn" --batch-mode --no-transfer-progress "$@" 9>&-
  ) 2>&1 | tee "$log"
}

# Prints the first errors in the log, without Maven's advice.
explain_failure() {
  awk '
    # What comes before any line from Maven is from Java, which may have failed to start.
    BEGIN { showing = 1 }
    # Old POMs of SWT, which Maven reads and the build does not use, draw this on every run.
    /org\.eclipse\.swt\.\$\{osgi\.platform\}/ { showing = 0; next }
    /^\[ERROR\] (To see the full|Re-run Maven|For more information|After correcting)/ { exit }
    /^\[(INFO|WARNING)\] / { showing = 0 }
    /^\[(ERROR|FATAL)\]/ { showing = 1; sub(/^\[[A-Z]+\] ?/, ""); sub(/ ?-> \[Help [0-9]+\]$/, "") }
    /^\[WARNING\] .*\.java:/ { showing = 1; sub(/^\[WARNING\] /, "") }
    showing && NF && ++lines <= 80 { print substr($0, 1, 400) }
  ' "$log" >&2
  echo "The whole log is in $log" >&2
}
