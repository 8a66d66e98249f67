# shellcheck shell=bash
# Times the facade example on one thread and on two.

# Java compiles on threads of its own, which a run on one thread leaves a free core for. Here it
# has none.
on_one_core() (
  local cores
  cores=$(taskset --cpu-list --pid $BASHPID) || exit
  cores=${cores##* }
  taskset --cpu-list --pid "${cores%%[,-]*}" $BASHPID >/dev/null && "$@"
)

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
  if command -v taskset >/dev/null; then
    one=$(on_one_core timed_run facade-1 examples/facade.scene --threads 1) || exit
    judge "two threads: against one core" "%.2f times" "$(calculate "${one% *} / ${two% *}")"
  fi
}
