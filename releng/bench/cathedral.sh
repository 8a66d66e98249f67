# shellcheck shell=bash
# Times the cathedral at the size of the paper's, and at a tenth of that.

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
  local out=out/bench/cathedral-$1 scene=target/bench/cathedral-$1.scene timer
  timer=$(gnu_time) || exit
  cathedral_scene "$1" >"$scene"
  env "$timer" --format '%e %U %S %M' --output "$scene.time" \
    ./gargoyle run "$scene" --out "$out" --threads 2 --no-render \
    --set bays.count=12 --set fine.enabled=false --texel 0.15 >&2 ||
    fail "$scene failed, so there is nothing to measure."
  summary_figure "$out" triangles texels
  cat "$scene.time"
}

bench_cathedral() {
  local small large
  small=$(measure_cathedral 1) || exit
  large=$(measure_cathedral 10) || exit
  print_cathedral_benchmark "$small" "$large"
}
