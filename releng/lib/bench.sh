# shellcheck shell=bash
# What the benchmarks of releng/bench share. Each NAME.sh there defines bench_NAME.

usual_benchmarks=(rays flow render cloth droplets atlas again facade threads scaling workbench
  weather mould cartoon)
long_benchmarks=(cathedral study meshes)

models=$root/../shared/data/meshes
engel_house=$models/engel-house/AngelHouse_Bauhaus-in-Israel.obj
venus=$models/venus/venus.obj
igea=$models/igea/igea.ply

# One line for each figure that has a peer: name, ours, peer, ratio, unit, peer's name and target.
comparisons=()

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

# has_models NAME: says why a benchmark is absent, if the models that it needs are.
has_models() {
  [[ -f $engel_house && -f $venus && -f $igea ]] && return
  echo "$1: absent, without the models of ../shared/data/meshes"
  return 1
}

# summary_figure FOLDER NAME...: prints the first number of each name in a run's summary.json.
summary_figure() {
  local summary name
  summary=$(tr -d ' \t\r\n' <"$1/summary.json")
  for name in "${@:2}"; do
    [[ $summary =~ \"$name\":([0-9][0-9.eE+-]*) ]] || fail "$1/summary.json has no \"$name\"."
    printf '%s ' "${BASH_REMATCH[1]}"
  done
}

# timed_run NAME ARGUMENT...: runs into out/bench/NAME. Prints the seconds and the peak kibibytes.
timed_run() {
  local log=target/bench/$1.log timer
  timer=$(gnu_time) || exit
  env "$timer" --format '%e %M' --output "$log.time" \
    ./gargoyle run "${@:2}" --out "out/bench/$1" </dev/null >"$log" 2>&1 ||
    fail "the run \"$1\" failed, so there is nothing to measure. See $log"
  cat "$log.time"
}

# picture_seconds FOLDER THREADS VIEW...: draws stored results again, and prints the seconds for the
# picture of each view, with saving it. Starting, and the pictures when new, are not counted.
picture_seconds() {
  local line
  ./gargoyle render "$1" --threads "$2" 2>&1 |
    while read -r line; do echo "$(date +%s%N) $line"; done |
    LC_ALL=C awk -v views="${*:3}" '
      $2 == "Drawing" && !($3 in began) { began[$3] = $1 / 1e9 }
      END {
        count = split(views, names, " ")
        for (i = 1; i <= count; i++) {
          if (!(("views/" names[i] "-before.png") in began)) exit 1
          printf "%f ", began["views/" names[i] "-before.png"] - began["views/" names[i] ".png"]
        }
      }' || fail "$1 could not be drawn, so there is nothing to measure."
}

# calculate EXPRESSION: in awk, since bash has only whole numbers.
calculate() {
  LC_ALL=C awk "BEGIN { printf \"%.6g\", ($1) }"
}

# judge NAME FORMAT VALUE [TARGET CONDITION]: prints a row. In the condition, the value is x.
judge() {
  LC_ALL=C awk -v name="$1" -v format="$2" -v x="$3" -v target="${4-}" "BEGIN {
    printf \"%-36s %16s\", name, sprintf(format, x)
    print target == \"\" ? \"\" : sprintf(\"   %-20s %s\", target, (${5:-1}) ? \"met\" : \"MISSED\")
  }"
}

# compare NAME OURS PEER UNIT PEERS_NAME TARGET [RATIO]: PEER is empty if it is absent. Unless it is
# given, the ratio is ours over the peer's, or the inverse for a unit of "s".
compare() {
  local ratio=${7-}
  if [[ -n $3 && -z $ratio ]]; then
    [[ $4 == s ]] && ratio=$(calculate "$3 / $2") || ratio=$(calculate "$2 / $3")
  fi
  comparisons+=("$1|$2|$3|$ratio|$4|$5|$6")
}

print_comparisons() {
  printf '%s\n' "${comparisons[@]}" | LC_ALL=C awk -F '|' '
    BEGIN {
      format = "%-12s %9s %9s  %-20s %-18s %6s %7s  %s\n"
      printf format, "", "ours", "peer", "", "", "ratio", "target", ""
    }
    {
      absent = $3 == ""
      printf format, $1, sprintf("%.2f", $2), absent ? "absent" : sprintf("%.2f", $3), $5, $6,
        absent ? "" : sprintf("%.2f", $4), $7,
        (absent || $7 == "" ? "" : $4 + 0 >= $7 + 0 ? "met" : "MISSED")
    }'
}

comparisons_as_json() {
  printf '%s\n' "${comparisons[@]}" | LC_ALL=C awk -F '|' '
    function number(text) { return text == "" ? "null" : sprintf("%.4g", text) }
    {
      printf "%s  \"%s\": { \"ours\": %s, \"peer\": %s, \"ratio\": %s }", NR == 1 ? "{\n" : ",\n",
        $1, number($2), number($3), number($4)
    }
    END { print "\n}" }'
}

command_bench() {
  local name
  (($# > 0)) || set -- "${usual_benchmarks[@]}"
  [[ $* != all ]] || set -- "${usual_benchmarks[@]}" "${long_benchmarks[@]}"
  for name; do
    [[ " ${usual_benchmarks[*]} ${long_benchmarks[*]} " == *" $name "* ]] ||
      fail "there is no benchmark \"$name\". \"releng/build help\" lists them." 2
  done
  (start_build && build_product_if_missing "$(product_folder)") || exit 1
  cd "$root"
  mkdir -p target/bench out/bench
  for name in releng/bench/*.sh; do
    source "$name"
  done

  # Nothing is reused from an earlier run. The product's first start also prepares later ones.
  export GARGOYLE_CACHE_MB=0
  timed_run first-start examples/post.scene --years 0 --draft --no-render >/dev/null || exit

  for name; do
    echo "Measuring $name ..." >&2
    "bench_$name"
    echo
    ((${#comparisons[@]} == 0)) || comparisons_as_json >out/bench.json
  done
  if ((${#comparisons[@]} > 0)); then
    print_comparisons
    echo "These are also in out/bench.json."
  fi
}
