# shellcheck shell=bash
# Times the frames of the cartoon river, from reading each to its finished picture.

bench_cartoon() {
  local out=out/bench/river
  ./gargoyle run examples/river.scene --out "$out" --threads 2 --view film >&2 ||
    fail "the river example failed, so there is nothing to measure."
  tr -d ' \t\r\n' <"$out/summary.json" |
    sed 's/.*"film":{"frames":\([0-9]*\),"seconds":\([0-9.]*\)}.*/\1 \2/' |
    LC_ALL=C awk '{
      printf "%-12s %18s   %s\n", "cartoon", "measured", "target"
      printf "%-12s %18s   %-18s %s\n", "river", sprintf("%.1f frames/s", $1 / $2),
        "30 at 1280x720", ($1 / $2 >= 30 ? "met" : "MISSED")
    }'
}
