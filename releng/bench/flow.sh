# shellcheck shell=bash
# Times the steps of two million drops from texel to texel, on one thread, beside Embree's rays.

# measure_steps MODEL ATTRIBUTES: prints millions of steps a second, as the solver itself times them.
measure_steps() {
  local scene=target/bench/flow.scene
  ln -sf "$1" "target/bench/model.${1##*.}"
  cat >"$scene" <<END
<scene format="1" years="1" texel-budget="250000">
  <mesh file="model.${1##*.}" $2 material="limestone"/>
  <solver type="exposure"/>
  <solver type="flow" drops="2000000"/>
</scene>
END
  GARGOYLE_JAVA_OPTIONS=-Dflow.trace=true \
    timed_run flow "$scene" --threads 1 --no-render >/dev/null || exit
  LC_ALL=C awk '
    $1 == "flow:" && $3 == "steps" { print $2 / $5 / 1e6; found = 1; exit }
    END { exit !found }' target/bench/flow.log || fail "the flow solver reported no steps."
}

bench_flow() {
  local model on_house on_venus on_igea
  has_models flow || return 0
  for model in engel_house venus igea; do
    measure_rays_once "$model"
  done
  on_house=$(measure_steps "$engel_house" 'up="z" unit="m"') || exit
  on_venus=$(measure_steps "$venus" 'up="y" height="2"') || exit
  on_igea=$(measure_steps "$igea" 'up="y" height="0.5"') || exit
  compare_on_models flow "million a second" 2 "$on_house" "$on_venus" "$on_igea"
}
