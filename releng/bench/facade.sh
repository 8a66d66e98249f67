# shellcheck shell=bash
# Times the facade example as a user would run it.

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
  facade_usage=$(timed_run facade examples/facade.scene --threads 2) || exit
  print_benchmark out/bench/facade/summary.json "${facade_usage% *}" "${facade_usage#* }"
}
