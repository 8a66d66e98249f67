# shellcheck shell=bash
# Times the facade example on one thread and on two.

bench_threads() {
  local one two stage first second
  one=$(timed_run facade-1 examples/facade.scene --threads 1) || exit
  two=${facade_usage:-$(timed_run facade examples/facade.scene --threads 2)} || exit
  for stage in surface simulate store render export; do
    first=$(summary_figure out/bench/facade-1 "$stage") || exit
    second=$(summary_figure out/bench/facade "$stage") || exit
    judge "two threads: $stage" "%.2f times" "$(calculate "$first / $second")"
  done
  judge "two threads: in all" "%.2f times" "$(calculate "${one% *} / ${two% *}")" \
    "1.7 times one" "x >= 1.7"
}
