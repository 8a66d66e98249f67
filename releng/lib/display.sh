# shellcheck shell=bash
# Gives the workbench a display of its own, so that tests never touch the user's desktop.

display_server=""
display_lacks=""

has_gtk() {
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep 'libgtk-3\.so\.0' >/dev/null
}

# Debian's names for what is missing. GTK's changed with Debian 13 and Ubuntu 24.04.
missing_display_packages() {
  local missing=()
  if ! has_gtk; then
    if apt-cache show libgtk-3-0t64 2>/dev/null | grep '^Package:' >/dev/null; then
      missing+=(libgtk-3-0t64)
    else
      missing+=(libgtk-3-0)
    fi
  fi
  command -v Xvfb >/dev/null || missing+=(xvfb)
  command -v xdotool >/dev/null || missing+=(xdotool)
  echo "${missing[*]:-}"
}

# Fails if a package is missing and cannot be installed.
install_display_packages() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  [[ -n $(missing_display_packages) ]] || return 0
  [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null || return 1
  echo "Installing GTK and Xvfb for the workbench ..." >&2
  # shellcheck disable=SC2046
  {
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends fonts-dejavu-core $(missing_display_packages)
  } >"$root/target/apt.log" 2>&1
}

# Starts Xvfb on a free number until this shell ends, or else says in display_lacks why not.
start_display() {
  local number="" pipe=$root/target/display.$$
  unset DISPLAY WAYLAND_DISPLAY GARGOYLE_TEST_DISPLAY
  mkdir -p "$root/target"
  install_display_packages || true
  if ! has_gtk || ! command -v Xvfb >/dev/null; then
    display_lacks="Install these packages (by their Debian names): $(missing_display_packages)"
    return 1
  fi
  mkfifo "$pipe"
  Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset \
    3>"$pipe" 9>&- >"$root/target/xvfb.log" 2>&1 &
  display_server=$!
  trap stop_display EXIT
  read -r -t 60 number <"$pipe" || true
  rm "$pipe"
  if [[ -z $number ]]; then
    display_lacks="Xvfb did not start. See $root/target/xvfb.log"
    return 1
  fi
  # The desktop's own scale, theme, settings and session bus stay out of it.
  unset GDK_SCALE GDK_DPI_SCALE GTK_THEME GTK_MODULES GTK_IM_MODULE
  export DISPLAY=:$number GARGOYLE_TEST_DISPLAY=:$number GDK_BACKEND=x11 \
    NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory DBUS_SESSION_BUS_ADDRESS=disabled: \
    XDG_CONFIG_DIRS=$root/releng/lib/desktop:${XDG_CONFIG_DIRS:-/etc/xdg}
}

stop_display() {
  kill "$display_server" 2>/dev/null && wait "$display_server" || true
}

# Says so if tests had no display. With CI=true that is a failure.
report_missing_display() {
  [[ -n $display_lacks ]] || return 0
  local rule="************************************************************************"
  printf '%s\n' "$rule" "THE WORKBENCH WAS NOT TESTED: its tests were skipped for want of a display." \
    "$display_lacks" "$rule"
  [[ ${CI:-} != true ]]
}

# open_workbench LAUNCHER HOME ARGUMENT...: starts it with its output in HOME/output, and sets
# "workbench" to its process.
open_workbench() {
  rm -rf "$2"
  mkdir -p "$2"
  GARGOYLE_HOME=$2 GARGOYLE_CACHE_MB=0 "$1" edit "${@:3}" >"$2/output" 2>&1 </dev/null 9>&- &
  workbench=$!
}

# await_window PATTERN: prints the id of the window with such a title, once there is one.
await_window() {
  local deadline=$((SECONDS + 120))
  until xdotool search --onlyvisible --limit 1 --name "$1" 2>/dev/null; do
    kill -0 "$workbench" 2>/dev/null && ((SECONDS < deadline)) || return 1
    sleep 0.1
  done
}

close_workbench() {
  kill "$workbench" 2>/dev/null && wait "$workbench" || true
}
