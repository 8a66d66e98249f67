# shellcheck shell=bash
# Times a study of ten materials on the Engel house, beside ten runs of their own.

study_materials=(render brick limestone sandstone marble granite concrete clinker clay-tile slate)

# print_study_benchmark STUDY RUNS EXPORTS: the seconds of each. EXPORTS are a part of RUNS.
print_study_benchmark() {
  LC_ALL=C awk -v study="$1" -v runs="$2" -v exports="$3" '
    function row(name, seconds, target) {
      printf format, name, sprintf("%.1f s", seconds), sprintf("%.2f", study / seconds), target,
        (study <= seconds / 2 ? "met" : "MISSED")
    }
    BEGIN {
      format = "%-28s %10s %8s   %-12s %s\n"
      printf format, "study", "measured", "ratio", "target", ""
      printf format, "ten materials as a study", sprintf("%.1f s", study), "", "", ""
      row("as ten runs", runs, "0.5 or less")
      row("the same, less their exports", runs - exports, "0.5 or less")
    }'
}

write_study_scene() {
  local material
  cat <<END
<scene format="1" years="10" texel-budget="300000">
  <mesh name="house" up="z" unit="m" material="${study_materials[0]}"
      file="../../../shared/data/meshes/engel-house/AngelHouse_Bauhaus-in-Israel.obj"/>
  <solver type="exposure"/>
  <solver type="flow"/>
  <solver type="moisture"/>
  <solver type="stone"/>
END
  for material in "${study_materials[@]:1}"; do
    echo "<option name='$material'><change parameter='house.material' value='$material'/></option>"
  done
  echo "</scene>"
}

bench_study() {
  local scene=target/bench/study.scene out=out/bench/study material start study runs exports
  has_models study || return 0
  write_study_scene >"$scene"
  rm -rf "$out"
  start=$SECONDS
  ./gargoyle study "$scene" --out "$out/together" --threads 2 --no-render >&2 ||
    fail "The study failed, so there is nothing to measure."
  study=$((SECONDS - start))
  start=$SECONDS
  for material in "${study_materials[@]}"; do
    ./gargoyle run "$scene" --out "$out/apart/$material" --threads 2 --no-render \
      --set "house.material=$material" >&2 || fail "The run in $material failed."
  done
  runs=$((SECONDS - start))
  exports=$(
    sed -n 's/^ *"export" *: *\([0-9.]*\).*/\1/p' "$out"/apart/*/summary.json |
      LC_ALL=C awk '{ sum += $1 } END { print sum }'
  )
  print_study_benchmark "$study" "$runs" "$exports"
}
