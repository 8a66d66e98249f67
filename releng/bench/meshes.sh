# shellcheck shell=bash
# Runs every model of ../shared/data/meshes with no option at all.

# measure_mesh FILE OUT: prints the seconds, the texels and how the run ended.
measure_mesh() {
  local start=$SECONDS texels=0 outcome=FAILED
  if ./gargoyle run "$1" --out "$2" </dev/null >"$2.log" 2>&1 && [[ -s $2/views/main.png ]]; then
    outcome=ran
    texels=$(sed -n 's/^ *"texels" *: *\([0-9]*\).*/\1/p' "$2/summary.json" | head -n 1)
  elif grep -q 'IfcConvert. None was found' "$2.log"; then
    outcome="absent, without IfcConvert"
  fi
  echo "$((SECONDS - start)) $texels $outcome"
}

bench_meshes() {
  local data=../shared/data/meshes out=out/bench/meshes file seconds texels outcome failed=0
  if [[ ! -f $data/manifest.tsv ]]; then
    echo "meshes: absent, without $data/manifest.tsv"
    return
  fi
  mkdir -p "$out"
  # The IfcConvert of the tests serves here too.
  local fetched=("$cache"/ifcopenshell-*/bin)
  local PATH=$PATH:${fetched[0]}
  printf '%-36s %8s %10s\n' "meshes, in $out" seconds texels
  while IFS=$'\t' read -r file _; do
    read -r seconds texels outcome < <(measure_mesh "$data/$file" "$out/${file//\//-}")
    printf '%-36s %8s %10s   %s\n' "${file##*/}" "$seconds" "$texels" "$outcome"
    [[ $outcome != FAILED ]] || failed=$((failed + 1))
  done < <(tail -n +2 "$data/manifest.tsv")
  ((failed == 0)) || fail "$failed of the models did not run. Their logs are in $out."
}
