# shellcheck shell=bash
# Times a year of Atlanta's weather on the Engel house, with and without its runoff.

# print_weather_benchmark ALONE WITH_FLOW: each is "TEXELS SECONDS".
print_weather_benchmark() {
  LC_ALL=C awk -v alone="$1" -v flowing="$2" '
    BEGIN {
      split(alone, a, " ")
      split(flowing, f, " ")
      format = "%-22s %14s   %-18s %s\n"
      printf format, "weather", "measured", "target", ""
      # "About" allows a quarter more time, and the budget of texels is met to a twentieth.
      printf format, "texels", sprintf("%.2f million", a[1] / 1e6), "2 million",
        (a[1] >= 1.9e6 ? "met" : "MISSED")
      printf format, "exposure and moisture", sprintf("%.1f s", a[2]), "about 20 s",
        (a[2] <= 1.25 * 20 ? "met" : "MISSED")
      printf format, "the same with flow", sprintf("%.1f s", f[2]), "", ""
    }'
}

# measure_weather FLOW: prints the figures that print_weather_benchmark takes. FLOW is true or false.
measure_weather() {
  timed_run "weather-$1" "$engel_house" --up z --unit m --material render --years 1 --threads 2 \
    --weather "$models/../weather/atlanta_TMY3.epw" --no-render --set "flow.enabled=$1" >/dev/null ||
    exit
  summary_figure "out/bench/weather-$1" texels simulate
}

bench_weather() {
  local alone flowing
  has_models weather || return 0
  alone=$(measure_weather false) || exit
  flowing=$(measure_weather true) || exit
  print_weather_benchmark "$alone" "$flowing"
}
