# shellcheck shell=bash
# Times the start of the workbench, and its frames while it orbits Igea.

# print_workbench_benchmark SECONDS FRAMES_A_SECOND: either may be the reason why it is absent.
print_workbench_benchmark() {
  LC_ALL=C awk -v seconds="$1" -v frames="$2" '
    function row(name, value, unit, target, met) {
      if (value !~ /^[0-9.]+$/) printf "%-12s %14s   %-18s %s\n", name, "absent", target, value
      else printf "%-12s %14s   %-18s %s\n", name, sprintf("%.1f %s", value, unit), target,
        met ? "met" : "MISSED"
    }
    BEGIN {
      printf "%-12s %14s   %s\n", "workbench", "measured", "target"
      row("window up", seconds, "s", "about 5 s", seconds + 0 <= 1.25 * 5)
      row("orbit Igea", frames, "frames/s", "15 or more", frames + 0 >= 15)
    }'
}

# drag_across WINDOW: three seconds with the left button down, to and fro over the viewport.
drag_across() {
  local step moves=() X Y WIDTH HEIGHT SCREEN WINDOW
  eval "$(xdotool getwindowgeometry --shell "$1")"
  local x=$((X + WIDTH / 2)) y=$((Y + HEIGHT * 2 / 5))
  for ((step = 1; step <= 300; step++)); do
    moves+=(mousemove $((x + (step <= 150 ? step : 300 - step))) "$y" sleep 0.01)
  done
  xdotool mousemove "$x" "$y" mousedown 1 "${moves[@]}" mouseup 1 sleep 0.5
}

# orbit_rate WINDOW OUTPUT: the viewport reports a drag only once it shows the model. The first
# drag that it reports warms Java up, and the mean of the next two counts.
orbit_rate() {
  local try pattern='^viewport: [0-9.]* frames a second'
  for ((try = 0; try < 20; try++)); do
    drag_across "$1"
    if (($(grep -c "$pattern" "$2") >= 3)); then
      grep "$pattern" "$2" | tail -n 2 | LC_ALL=C awk '{ sum += $2 } END { print sum / NR }'
      return
    fi
  done
  echo "The viewport reported no drag."
}

bench_workbench() {
  local folder=$root/target/bench
  local launcher scene began window seconds frames="There is no $igea."
  if ! start_display || ! command -v xdotool >/dev/null; then
    seconds=${display_lacks:-Install the package xdotool.}
    print_workbench_benchmark "$seconds" "$seconds"
    return
  fi
  launcher=$(product_folder)/gargoyle
  scene=$root/examples/facade.scene
  if [[ -f $igea ]]; then
    scene=$folder/igea.scene
    mkdir -p "$folder"
    ln -sf "$igea" "$folder/igea.ply"
    cat >"$scene" <<'END'
<scene format="1">
  <mesh name="igea" file="igea.ply" up="y" height="0.5" material="marble"/>
</scene>
END
  fi
  began=$(date +%s%N)
  GARGOYLE_JAVA_OPTIONS="-Dgargoyle.trace=true -XX:ActiveProcessorCount=2" \
    open_workbench "$launcher" "$folder/home" "$scene"
  if window=$(await_window Gargoyle); then
    seconds=$((($(date +%s%N) - began) / 100000000))
    seconds=$((seconds / 10)).$((seconds % 10))
    [[ ! -f $igea ]] || frames=$(orbit_rate "$window" "$folder/home/output")
  else
    seconds="No window came up. See $folder/home/output"
    frames=$seconds
  fi
  close_workbench
  print_workbench_benchmark "$seconds" "$frames"
}
