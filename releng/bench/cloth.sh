# shellcheck shell=bash
# Times a wet cloth of 5,000 triangles that is lifted into a tent, and a like one in Blender.
#
# The lift takes 240 steps of 1/60 s, on one thread. Java compiles during the first cloth of a run,
# so a second run has four more of them, one after another, and the difference is their time.

# cloth_scene COUNT: that many cloths, which take no notice of each other.
cloth_scene() {
  local copy
  echo '<scene format="1" years="0" texel-size="0.5" frames="2" frame-rate="0.25">'
  echo '  <plane width="2" depth="2" material="paint"/>'
  for ((copy = 1; copy <= $1; copy++)); do
    cat <<END
  <solver type="cloth" name="c$copy" triangles="5000" step-rate="60" film="2.5" meshes="false">
    <pick><move time="4" position="0 0 0.11"/></pick>
  </solver>
END
  done
  echo '</scene>'
}

# measure_cloth COUNT: prints the seconds of simulation, with setting up and storing two frames.
measure_cloth() {
  local scene=target/bench/cloth-$1.scene out=out/bench/cloth-$1 summary
  cloth_scene "$1" >"$scene"
  ./gargoyle run "$scene" --out "$out" --threads 1 --no-render >&2 ||
    fail "$scene failed, so there is nothing to measure."
  summary=$(tr -d ' \t\r\n' <"$out/summary.json")
  [[ $summary =~ \"cloth\.sealed[.c0-9]*\":0 ]] && fail "a cloth lost its air, so the figure would flatter."
  [[ $summary =~ \"simulate\":([0-9.]+) ]] && echo "${BASH_REMATCH[1]}"
}

# Blender has the easier task: one step to a frame, with no air, floor or collisions.
cloth_blender_script() {
  cat <<'END'
import time
import bpy

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 60
bpy.ops.mesh.primitive_grid_add(x_subdivisions=50, y_subdivisions=50, size=0.6)
cloth = bpy.context.object
held = [vertex.index for vertex in cloth.data.vertices if vertex.co.length < 0.02]
cloth.vertex_groups.new(name="held").add(held, 1, "REPLACE")
for frame, height in ((1, 0), (241, 0.11)):
    cloth.location.z = height
    cloth.keyframe_insert("location", frame=frame)
modifier = cloth.modifiers.new("cloth", "CLOTH")
modifier.settings.vertex_group_mass = "held"
modifier.settings.quality = 1
scene.frame_set(1)
start = time.perf_counter()
for frame in range(2, 242):
    scene.frame_set(frame)
seconds = time.perf_counter() - start
moved = cloth.evaluated_get(bpy.context.evaluated_depsgraph_get())
heights = [vertex.co.z for vertex in moved.data.vertices]
assert max(heights) - min(heights) > 0.05, "The cloth was not simulated"
print("seconds", seconds)
END
}

# measure_blender: prints its seconds, or nothing if it is not installed.
measure_blender() {
  local script=target/bench/cloth.py
  command -v blender >/dev/null || return 0
  cloth_blender_script >"$script"
  blender --background --factory-startup --threads 1 --python-exit-code 1 --python "$script" \
    >"$script.log" 2>&1 || fail "Blender failed. See $script.log"
  LC_ALL=C awk '$1 == "seconds" { print $2 }' "$script.log"
}

# print_cloth_benchmark ONE FIVE BLENDER: all are seconds. The last may be empty.
print_cloth_benchmark() {
  LC_ALL=C awk -v one="$1" -v five="$2" -v peer="$3" '
    function row(name, value, target, verdict) {
      printf "%-16s %14s", name, value
      print target == "" ? "" : sprintf("   %-18s %s", target, verdict)
    }
    BEGIN {
      rate = 4 * 240 / (five - one)
      row("cloth", "measured", "target")
      row("first lift", sprintf("%.0f steps/s", 240 / one))
      row("later lifts", sprintf("%.0f steps/s", rate), "128 steps/s", rate >= 128 ? "met" : "MISSED")
      if (peer == "") {
        row("Blender", "absent", "Install the package blender.")
        exit
      }
      row("Blender", sprintf("%.1f steps/s", 240 / peer))
      ratio = rate * peer / 240
      row("beside Blender", sprintf("%.1f times", ratio), "3 times", ratio >= 3 ? "met" : "MISSED")
    }'
}

bench_cloth() {
  local one five peer
  one=$(measure_cloth 1) || exit
  five=$(measure_cloth 5) || exit
  peer=$(measure_blender) || exit
  print_cloth_benchmark "$one" "$five" "$peer"
  compare cloth "$(calculate "4 * 240 / ($five - $one)")" "${peer:+$(calculate "240 / $peer")}" \
    "steps a second" Blender 3
}
