# shellcheck shell=bash
# Times the whitted renderer on 200 and on 10,000 drops, and POV-Ray on the same 200 as blobs.
#
# Both draw 640 × 480 pixels on two threads, to a depth of 6, with 1 + 3 × 3 rays for every pixel.
# The drops lie on a level plate under one lamp, and cover as much of it at either count. There the
# paper's drops are ellipsoids, which POV-Ray can express too.

# droplet_places COUNT: prints "X Y DIAMETER" in metres, on a jittered grid so that some merge.
droplet_places() {
  LC_ALL=C awk -v count="$1" '
    function random() { state = state * 16807 % 2147483647; return state / 2147483647 }
    BEGIN {
      state = 1998
      columns = int(sqrt(count * 4 / 3) + 0.5)
      rows = int((count + columns - 1) / columns)
      for (drop = 0; drop < count; drop++) {
        x = 0.3 * ((drop % columns + 0.1 + 0.8 * random()) / columns - 0.5)
        y = 0.22 * ((int(drop / columns) + 0.1 + 0.8 * random()) / rows - 0.5)
        printf "%.6f %.6f %.7f\n", x, y, (0.004 + 0.004 * random()) * sqrt(200 / count)
      }
    }'
}

droplets_scene() {
  cat <<'END'
<scene format="1" years="0" texel-size="0.02">
  <material name="plate" type="paint" colour="#7a9cc0" roughness="1"/>
  <plane width="0.34" depth="0.26" material="plate"/>
  <view name="first" eye="0 0 0.448" target="0 0 0" field-of-view="30" width="640" height="480"
      cloud="1">
    <renderer type="whitted" grid="3" contrast="0" depth="6" daylight="0.3">
      <lamp position="-0.3 1 1" brightness="2"/>
    </renderer>
  </view>
  <view name="again" eye="0 0 0.448" target="0 0 0" field-of-view="30" width="640" height="480"
      cloud="1">
    <renderer type="whitted" grid="3" contrast="0" depth="6" daylight="0.3">
      <lamp position="-0.3 1 1" brightness="2"/>
    </renderer>
  </view>
  <solver type="droplets" shape="paper" keep-volume="false">
END
  droplet_places "$1" | LC_ALL=C awk '
    { printf "    <drop position=\"%s %s 0\" diameter=\"%.4f\"/>\n", $1, $2, 1000 * $3 }'
  printf '  </solver>\n</scene>\n'
}

# POV-Ray's field is (1 − r²)², which is 9/16 where Wyvill's is 1/2. Lengths are millimetres,
# since its tolerances are absolute.
droplets_povray_scene() {
  cat <<'END'
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 6 }
camera { location <0, 0, -448> look_at 0 right x * 4 / 3 angle 39.32 }
light_source { <-300, 1000, -1000> rgb 1 }
background { rgb 0.27 }
polygon {
  4, <-170, -130>, <170, -130>, <170, 130>, <-170, 130>
  pigment { srgb <122, 156, 192> / 255 } finish { ambient 0.2 diffuse 1 }
}
blob {
  threshold 0.5625
END
  droplet_places "$1" | LC_ALL=C awk '{
    printf "  sphere { 0, %.4f, 1 scale <1.25, 1.25, 1 / 1.9> translate <%.3f, %.3f, 0> }\n",
      1260 * $3, 1000 * $1, 1000 * $2 }'
  cat <<'END'
  pigment { rgbt 1 } interior { ior 1.333 }
  finish { ambient 0 diffuse 0 phong 6 phong_size 300 reflection { 0, 1 fresnel on } conserve_energy }
}
END
}

# measure_droplets COUNT: prints the seconds for the first picture, during which Java compiles, and
# for the same picture again. Starting, and the pictures with no drops, are not counted.
measure_droplets() {
  local scene=target/bench/droplets-$1.scene out=out/bench/droplets-$1
  droplets_scene "$1" >"$scene"
  ./gargoyle run "$scene" --out "$out" --threads 2 --no-render >&2 ||
    fail "$scene failed, so there is nothing to measure."
  picture_seconds "$out" 2 first again
}

# measure_povray COUNT: prints its seconds of tracing, or nothing if it is not installed.
measure_povray() {
  local scene=droplets-$1.pov
  command -v povray >/dev/null || return 0
  droplets_povray_scene "$1" >"target/bench/$scene"
  (cd target/bench && povray "+I$scene" +W640 +H480 +WT2 +A0.0 +AM1 +R3 -J -D >"$scene.log" 2>&1) ||
    fail "POV-Ray failed. See target/bench/$scene.log"
  LC_ALL=C awk -F '[()]' '/Trace Time/ { print $2 + 0 }' "target/bench/$scene.log"
}

# print_droplets_benchmark FEW MANY POVRAY: the first two are "FIRST AGAIN". The last may be empty.
print_droplets_benchmark() {
  LC_ALL=C awk -v few="$1" -v many="$2" -v peer="$3" '
    function row(name, seconds, target, verdict) {
      printf "%-22s %8.2f s", name, seconds
      print target == "" ? "" : sprintf("   %-22s %s", target, verdict)
    }
    BEGIN {
      split(few, f, " ")
      split(many, m, " ")
      split("first again", when, " ")
      printf "%-22s %10s   %s\n", "droplets", "measured", "target"
      if (peer != "") row("200, POV-Ray", peer)
      else printf "%-22s %10s   %s\n", "200, POV-Ray", "absent", "Install the package povray."
      for (i = 1; i <= 2; i++) {
        row("200, " when[i], f[i], "no slower than POV-Ray",
          peer == "" ? "not compared" : f[i] + 0 <= peer + 0 ? "met" : "MISSED")
        row("10,000, " when[i], m[i], "at most 3 times 200", m[i] + 0 <= 3 * f[i] ? "met" : "MISSED")
      }
    }'
}

bench_droplets() {
  local few many peer
  few=$(measure_droplets 200) || exit
  many=$(measure_droplets 10000) || exit
  peer=$(measure_povray 200) || exit
  print_droplets_benchmark "$few" "$many" "$peer"
  compare droplets "${few%% *}" "$peer" s POV-Ray 1
}
