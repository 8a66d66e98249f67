# shellcheck shell=bash
# Times ten years of mould on a million texels, and on four times as many.

# print_mould_benchmark SMALL LARGE: each is "TEXELS SECONDS".
print_mould_benchmark() {
  LC_ALL=C awk -v small="$1" -v large="$2" '
    function row(name, format, first, second, target, met) {
      printf "%-12s %14s %14s %7.1f   %-18s %s\n", name, sprintf(format, first),
        sprintf(format, second), second / first, target, met ? "met" : "MISSED"
    }
    BEGIN {
      split(small, s, " ")
      split(large, l, " ")
      printf "%-12s %14s %14s %7s   %s\n", "mould", "a million", "four million", "ratio", "target"
      row("texels", "%.2f million", s[1] / 1e6, l[1] / 1e6, "1 million or more", s[1] >= 1e6)
      # "About" and "linear" allow a quarter more.
      row("ten years", "%.1f s", s[2], l[2], "about 5 s", s[2] <= 1.25 * 5)
      row("each texel", "%.1f us", 1e6 * s[2] / s[1], 1e6 * l[2] / l[1], "linear",
        l[2] / l[1] <= 1.25 * s[2] / s[1])
    }'
}

# measure_mould TEXEL_SIZE: prints the figures that print_mould_benchmark takes. The climate is the
# wettest of the thesis, which has the most colonies.
measure_mould() {
  local out=out/bench/mould-$1 scene=target/bench/mould.scene
  cat >"$scene" <<'END'
<scene format="1" years="10">
  <box name="block" size="0.9 0.9 0.9" material="pine"/>
  <solver type="mould" mode="uniform" climate="louisiana"/>
</scene>
END
  ./gargoyle run "$scene" --out "$out" --threads 2 --no-render --texel "$1" >&2 ||
    fail "$scene failed, so there is nothing to measure."
  summary_figure "$out" texels simulate
}

bench_mould() {
  local small large
  small=$(measure_mould 0.002) || exit
  large=$(measure_mould 0.001) || exit
  print_mould_benchmark "$small" "$large"
}
