# shellcheck shell=bash
# Runs the Engel house twice with one cache, and fails unless the second run reuses the first's work.

bench_again() {
  local run folder=$root/target/bench/cache import surface simulate figures
  has_models again || return 0
  rm -rf "$folder"
  for run in first second; do
    (
      unset GARGOYLE_CACHE_MB
      export GARGOYLE_START_CACHE=${GARGOYLE_START_CACHE:-$cache/start} GARGOYLE_CACHE=$folder
      timed_run again "$engel_house" --up z --unit m --material render --years 1 --texel 0.1 \
        --threads 2 --no-render >/dev/null
    ) || exit
    figures=$(summary_figure out/bench/again import surface simulate) || exit
    read -r import surface simulate <<<"$figures"
    judge "$run run: import" "%.1f s" "$import"
    judge "$run run: surface" "%.1f s" "$surface"
    judge "$run run: simulate" "%.1f s" "$simulate"
  done
  (($(grep -cE '^reused: the (import|texels|layers of exposure)' target/bench/again.log) == 3)) ||
    fail "the second run did not reuse the import, texels and exposure. See target/bench/again.log"
}
