# shellcheck shell=bash
# What every build script starts from: the repository, the cache, a JDK and locks.

root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${GARGOYLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gargoyle}
jdk_bin=${JAVA_HOME:+$JAVA_HOME/bin/}

# Java cannot open a path with letters that its locale lacks.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

# fail MESSAGE [STATUS]
fail() {
  printf 'gargoyle: %s\n' "$1" >&2
  exit "${2:-1}"
}

has_jdk() {
  local version
  version=$("${jdk_bin}javac" -version 2>&1) || return 1
  [[ $version =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

require_jdk() {
  has_jdk || fail "the build needs a JDK, version 17 or later. Install one, and put its javac on \
the PATH or set JAVA_HOME."
}

# lock FILE: waits until no other process holds the lock, and holds it until this shell ends.
lock() {
  mkdir -p "$(dirname "$1")"
  exec 9>>"$1"
  # Perl stands in on macOS, which has no flock.
  if command -v flock >/dev/null; then
    flock -n 9 && return
    echo "Waiting for another build ..." >&2
    flock 9
  else
    perl -e 'open my $file, ">&=", 9 or die; flock $file, 2 or die'
  fi
}
