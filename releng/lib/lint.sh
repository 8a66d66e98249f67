# shellcheck shell=bash
# Runs the formatter and Checkstyle.

tools=$cache/lint-$(cksum <"$root/releng/lint/tools.xml" | tr ' ' -)

install_lint_tools() (
  [[ -d $tools ]] && exit
  install_maven || exit
  lock "$cache/install.lock"
  [[ -d $tools ]] && exit
  echo "Fetching the lint tools ..." >&2
  mkdir -p "$tools.download"
  cd "$tools.download" || exit
  cp "$root/releng/lint/tools.xml" pom.xml
  "$maven_home/bin/mvn" --batch-mode "$dependency_plugin:copy-dependencies" \
    -DoutputDirectory=jars >maven.log 2>&1 ||
    fail "could not fetch the lint tools. See $PWD/maven.log"
  # The formatter has its own copy of Guava, which must stay off Checkstyle's class path.
  mkdir -p ready &&
    mv jars/google-java-format-*.jar ready/formatter.jar &&
    mv jars ready/checkstyle &&
    mv ready "$tools" &&
    rm -r "$tools.download"
)

brief_java() {
  "${jdk_bin}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 "$@"
}

# find_sources PATH...: fills the array "sources" with the Java files that people wrote.
find_sources() {
  local file
  sources=()
  while IFS= read -r file; do
    sources+=("$file")
  done < <(find "$@" \( -name target -o -name src-gen \) -prune -o -name '*.java' -print)
}

# format_sources PATH...
format_sources() {
  local path sources
  for path in "$@"; do
    [[ -e $path ]] || fail "there is no file or folder $path" 2
  done
  find_sources "$@"
  ((${#sources[@]} > 0)) || return 0
  install_lint_tools || exit
  brief_java -jar "$tools/formatter.jar" --replace "${sources[@]}"
}

check_format() {
  brief_java -jar "$tools/formatter.jar" --dry-run --set-exit-if-changed "$@" |
    sed 's|$|: not formatted. Run releng/build format.|'
}

# Checkstyle's status is its number of findings, which wraps at 256, so its output decides.
check_style() {
  local findings
  findings=$(
    brief_java -cp "$tools/checkstyle/*" com.puppycrawl.tools.checkstyle.Main \
      -c releng/lint/checkstyle.xml "$@" 2>&1 |
      grep -vE '^(Starting audit|Audit done|Checkstyle ends with)'
  )
  [[ -z $findings ]] && return
  echo "${findings//"[ERROR] $root/"/}"
  return 1
}

# Without the fixtures, JUnit would not find jqwik's engine, and would pass over every property.
check_test_manifests() {
  local manifest status=0
  for manifest in bundles/*.tests/META-INF/MANIFEST.MF; do
    if ! tr -d '\r\n' <"$manifest" | grep -qE 'Require-Bundle:([^:]|:=)*gargoyle\.fixtures'; then
      echo "$manifest: a test bundle must have gargoyle.fixtures in its Require-Bundle."
      status=1
    fi
  done
  return $status
}

check_sources() (
  local status=0 sources
  install_lint_tools || exit
  cd "$root" || exit
  find_sources bundles releng
  check_format "${sources[@]}" || status=1
  check_style "${sources[@]}" || status=1
  check_test_manifests || status=1
  exit $status
)
