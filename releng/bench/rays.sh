# shellcheck shell=bash
# Times single rays on one thread, beside Embree's on the same triangles and the same rays.

# measure_rays MODEL: prints our rays a second and our hits, and then Embree's if it is installed.
measure_rays() {
  local product file=target/bench/rays.bin ours peer=
  product=$(product_folder)
  ours=$("${jdk_bin}java" "@$product/launch/compiler.options" "@$product/launch/command.options" \
    -cp "$product/plugins/*" releng/bench/Rays.java "$1" "$file" 2>"$file.log") ||
    fail "our rays failed on $1. See $file.log"
  if cc -O2 releng/bench/embree.c -lembree3 -o target/bench/embree 2>"$file.log"; then
    peer=$(target/bench/embree "$file") || fail "Embree failed on $1."
    # Rounding may decide a few rays otherwise.
    (((${ours#* } - ${peer#* }) ** 2 <= 100 ** 2)) ||
      fail "${ours#* } of our rays hit $1, and ${peer#* } of Embree's."
  fi
  echo "$ours $peer"
}

# Millions of rays a second, by the name of the model's variable, so that each is measured once.
measure_rays_once() {
  local ours=our_rays_$1 peer=embree_rays_$1 figures
  [[ -z ${!ours-} ]] || return 0
  figures=$(measure_rays "${!1}") || exit
  read -ra figures <<<"$figures"
  printf -v "$ours" %s "$(calculate "${figures[0]} / 1e6")"
  printf -v "$peer" %s "${figures[2]:+$(calculate "${figures[2]} / 1e6")}"
}

# compare_on_models NAME UNIT TARGET ENGEL VENUS IGEA: beside Embree's rays on each, and as a mean.
compare_on_models() {
  local peer='' ratio='' name="Embree 3"
  if [[ -n $embree_rays_venus ]]; then
    peer=$(calculate "($embree_rays_engel_house + $embree_rays_venus + $embree_rays_igea) / 3")
    ratio=$(calculate \
      "($4 / $embree_rays_engel_house + $5 / $embree_rays_venus + $6 / $embree_rays_igea) / 3")
  else
    echo "$1: Embree is absent. Install the packages libembree-dev (version 3) and gcc."
  fi
  compare "$1" "$(calculate "($4 + $5 + $6) / 3")" "$peer" "$2" "$name" "$3" "$ratio"
  compare "$1.engel" "$4" "$embree_rays_engel_house" "$2" "$name" ""
  compare "$1.venus" "$5" "$embree_rays_venus" "$2" "$name" ""
  compare "$1.igea" "$6" "$embree_rays_igea" "$2" "$name" ""
}

bench_rays() {
  local model
  has_models rays || return 0
  for model in engel_house venus igea; do
    measure_rays_once "$model"
  done
  compare_on_models rays "million a second" 0.7 \
    "$our_rays_engel_house" "$our_rays_venus" "$our_rays_igea"
}
