# shellcheck shell=bash
# Takes ten times the texels, the triangles and the years of one bay of the cathedral.

# measure_bays NAME BAYS TEXEL_SIZE YEARS: prints the texels, triangles, seconds and kibibytes.
measure_bays() {
  local usage counts
  usage=$(timed_run "scaling-$1" target/bench/bay.scene --threads 2 --no-render \
    --set fine.enabled=false --set "bays.count=$2" --texel "$3" --years "$4") || exit
  counts=$(summary_figure "out/bench/scaling-$1" texels triangles) || exit
  echo "$counts $usage"
}

# judge_scaling NAME SMALL LARGE: each is what measure_bays prints.
judge_scaling() {
  local small large
  read -ra small <<<"$2"
  read -ra large <<<"$3"
  echo "$1: ${large[0]} texels on ${large[1]} triangles, from ${small[0]} on ${small[1]}"
  judge "  time" "%.1f times" "$(calculate "${large[2]} / ${small[2]}")" "at most 12" "x <= 12"
  judge "  memory" "%.1f times" "$(calculate "${large[3]} / ${small[3]}")" "at most 12" "x <= 12"
}

bench_scaling() {
  local base large
  # These lie on other bays.
  grep -v -e '<blockage ' -e '<collector ' examples/cathedral.scene >target/bench/bay.scene
  base=$(measure_bays base 1 0.06 20) || exit
  large=$(measure_bays texels 1 0.019 20) || exit
  judge_scaling "ten times the texels" "$base" "$large"
  large=$(measure_bays triangles 10 0.06 20) || exit
  judge_scaling "ten times the triangles" "$base" "$large"
  large=$(measure_bays years 1 0.06 200) || exit
  judge_scaling "ten times the years" "$base" "$large"
}
