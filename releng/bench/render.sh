# shellcheck shell=bash
# Times the path tracer on Venus beside Cycles, on two threads: 720 × 1080 pixels, 64 paths for
# each, four bounces after the first surface, and no denoising.

venus_scene() {
  cat <<'END'
<scene format="1" years="0" texel-size="0.05">
  <material name="white" type="paint" colour="#d9d9d9" roughness="1"/>
  <material name="grey" type="paint" colour="#959595" roughness="1"/>
  <mesh file="model.obj" up="y" height="2" position="0 0 0.372" material="white"/>
  <plane width="40" depth="40" material="grey" context="true"/>
  <view name="main" eye="0 -4.4 1.6" target="0 0 1" field-of-view="30" width="720" height="1080"
      sun-bearing="220" sun-elevation="40" cloud="0">
    <renderer type="path-tracer" samples="64" bounces="5" denoise="false"/>
  </view>
</scene>
END
}

bench_render() {
  local scene=target/bench/venus.scene log=target/bench/cycles.log ours peer=
  has_models render || return 0
  ln -sf "$venus" target/bench/model.obj
  venus_scene >"$scene"
  timed_run venus "$scene" --threads 2 --no-render >/dev/null || exit
  ours=$(picture_seconds out/bench/venus 2 main) || exit
  if command -v blender >/dev/null; then
    blender --background --factory-startup --threads 2 --python-exit-code 1 \
      --python releng/bench/cycles.py -- "$venus" "$root/out/bench/cycles.png" >"$log" 2>&1 ||
      fail "Blender failed. See $log"
    peer=$(awk '$1 == "seconds" { print $2 }' "$log")
  else
    echo "render: Cycles is absent. Install the package blender."
  fi
  compare render "$ours" "$peer" s "Blender's Cycles" 1
}
