# shellcheck shell=bash
# Times the facade, the workbench and the cathedral as a user would run them.

# GNU time, by its name on Linux and its name under Homebrew.
gnu_time() {
  local name
  for name in time gtime; do
    if env "$name" --version 2>&1 | grep GNU >/dev/null; then
      echo "$name"
      return
    fi
  done
  fail "the benchmark measures memory with GNU time. Install the package time, or gnu-time."
}

# print_benchmark SUMMARY_JSON WALL_SECONDS PEAK_KIBIBYTES
print_benchmark() {
  tr -d ' \t\r\n' <"$1" | LC_ALL=C awk -v wall="$2" -v peak="$3" '
    function row(name, value, target, met) {
      if (target == "") printf "%-12s %14s\n", name, value
      else printf "%-12s %14s   %-18s %s\n", name, value, target, met ? "met" : "MISSED"
    }
    # "About" allows a quarter more.
    function timed(name, seconds, limit) {
      row(name, sprintf("%.1f s", seconds), limit ? "about " limit " s" : "", seconds <= 1.25 * limit)
    }
    function field(name, pattern) {
      if (!match($0, "\"" name "\":" pattern)) {
        print "gargoyle: summary.json has no \"" name "\"" >"/dev/stderr"
        exit 1
      }
      return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 3)
    }
    {
      texels = field("texels", "[0-9][0-9.eE+]*") + 0
      stages = field("seconds", "[{][^}]*[}]")
      gsub(/[{}"]/, "", stages)

      printf "%-12s %14s   %s\n", "facade", "measured", "target"
      row("texels", sprintf("%.2f million", texels / 1e6), "2 million or more", texels >= 2e6)
      count = split(stages, entries, ",")
      for (i = 1; i <= count; i++) {
        split(entries[i], stage, ":")
        timed(stage[1], stage[2] + 0, stage[1] == "simulate" ? 20 : 0)
      }
      timed("in all", wall + 0, 60)
      row("peak memory", sprintf("%.2f GB", peak * 1024 / 1e9), "under 2 GB", peak * 1024 < 2e9)
    }'
}

bench_facade() {
  local out=out/bench/facade usage=target/bench.time timer wall peak
  timer=$(gnu_time) || exit
  env "$timer" --format '%e %M' --output "$usage" \
    ./gargoyle run examples/facade.scene --out "$out" --threads 2 >&2 ||
    fail "the facade example failed, so there is nothing to measure."
  read -r wall peak <"$usage"
  print_benchmark "$out/summary.json" "$wall" "$peak"
}

# print_cathedral_benchmark SMALL LARGE: each is "TRIANGLES TEXELS WALL USER SYSTEM PEAK_KIBIBYTES".
print_cathedral_benchmark() {
  LC_ALL=C awk -v small="$1" -v large="$2" '
    function row(name, format, first, second, target, met) {
      printf "%-12s %14s %14s %7.1f", name, sprintf(format, first), sprintf(format, second),
        second / first
      print target == "" ? "" : sprintf("   %-18s %s", target, met ? "met" : "MISSED")
    }
    BEGIN {
      split(small, s, " ")
      split(large, l, " ")
      printf "%-12s %14s %14s %7s   %s\n", "cathedral", "a tenth", "whole", "ratio", "target"
      row("triangles", "%.2f million", s[1] / 1e6, l[1] / 1e6, "6 million or more", l[1] >= 6e6)
      row("texels", "%.2f million", s[2] / 1e6, l[2] / 1e6)
      row("in all", "%.1f s", s[3], l[3], "at most 12 times", l[3] <= 12 * s[3])
      row("processor", "%.1f s", s[4] + s[5], l[4] + l[5])
      row("peak memory", "%.2f GB", s[6] * 1024 / 1e9, l[6] * 1024 / 1e9, "under 8 GB",
        l[6] * 1024 < 8e9)
    }'
}

# cathedral_scene NAVES: the example, with its row of bays repeated northwards. One long row would
# raise the distance at which surfaces coincide to the thickness of the tracery.
cathedral_scene() {
  awk -v naves="$1" '
    /^  <repeat name="bays"/ { print "<repeat count=\"" naves "\" offset=\"0 24 0\">"; open = 1 }
    { print }
    open && /^  <\/repeat>/ { print "</repeat>"; open = 0 }' "$root/examples/cathedral.scene"
}

# measure_cathedral NAVES: prints the figures that print_cathedral_benchmark takes.
measure_cathedral() {
  local out=out/bench/cathedral-$1 scene=target/bench/cathedral-$1.scene timer count
  timer=$(gnu_time) || exit
  mkdir -p target/bench
  cathedral_scene "$1" >"$scene"
  env "$timer" --format '%e %U %S %M' --output "$scene.time" \
    ./gargoyle run "$scene" --out "$out" --threads 2 --no-render \
    --set bays.count=12 --set fine.enabled=false --texel 0.15 >&2 ||
    fail "$scene failed, so there is nothing to measure."
  for count in triangles texels; do
    sed -n "s/^ *\"$count\" *: *\([0-9]*\).*/\1/p" "$out/summary.json" | tr '\n' ' '
  done
  cat "$scene.time"
}

bench_cathedral() {
  local small large
  small=$(measure_cathedral 1) || exit
  large=$(measure_cathedral 10) || exit
  print_cathedral_benchmark "$small" "$large"
}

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
  local folder=$root/target/bench igea=$root/../shared/data/meshes/igea/igea.ply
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
