# shellcheck shell=bash
# Times the laying of texels on Igea's 269,000 triangles, in a product that has just started.

# measure_atlas BUDGET
measure_atlas() {
  local scene=target/bench/atlas.scene texels seconds figures
  ln -sf "$igea" target/bench/model.ply
  cat >"$scene" <<END
<scene format="1" years="0" texel-budget="$1">
  <mesh file="model.ply" up="y" height="0.5" material="marble"/>
</scene>
END
  timed_run atlas "$scene" --threads 2 --no-render >/dev/null || exit
  figures=$(summary_figure out/bench/atlas texels surface) || exit
  read -r texels seconds <<<"$figures"
  judge "atlas of Igea, $texels texels" "%.1f s" "$seconds" "about 3 s" "x <= 1.25 * 3"
}

bench_atlas() {
  has_models atlas || return 0
  measure_atlas 500000
  measure_atlas 2000000
}
