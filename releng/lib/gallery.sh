# shellcheck shell=bash
# Redraws the pictures that gallery.txt lists. Each stays as it was until its new one is whole.

gallery_list=$root/releng/lib/gallery.txt
gallery_out=$root/out/gallery

# A scene's name is that of its file, and a picture's likewise.
stem() {
  local name=${1##*/}
  echo "${name%.*}"
}

gallery_lines() {
  grep -Ev '^(#|$)' "$gallery_list"
}

# choose_pictures [NAME...]: prints the pictures that have one of the names, or a scene that has.
choose_pictures() {
  local name picture scene found
  (($# > 0)) || gallery_lines | cut -d ' ' -f 1
  for name; do
    found=
    while read -r picture scene _; do
      if [[ $name == "$(stem "$picture")" || $name == "$(stem "$scene")" ]]; then
        echo "$picture"
        found=yes
      fi
    done < <(gallery_lines)
    [[ $found ]] ||
      fail "the gallery has no picture or scene \"$name\". releng/lib/gallery.txt lists them." 2
  done
}

# lines_of PICTURE...
lines_of() {
  gallery_lines | awk -v chosen=" $* " 'index(chosen, " " $1 " ") { $1 = $1; print }'
}

# result_folder SCENE OPTIONS: lines that agree in both share a run.
result_folder() {
  echo "$gallery_out/$(stem "$1")${2:+-$(cksum <<<"$2" | cut -d ' ' -f 1)}"
}

# draw_views LINES SCENE OPTIONS: drawing apart from the run spares the pictures of its report.
draw_views() {
  local launcher=${GARGOYLE_INSTALLATION:-$root}/gargoyle folder scene view options views=() words
  folder=$(result_folder "$2" "$3")
  while read -r _ scene view options; do
    view=--view=${view%-before}
    [[ $scene != "$2" || $options != "$3" || " ${views[*]-} " == *" $view "* ]] || views+=("$view")
  done <<<"$1"
  read -ra words <<<"$3"
  echo "Drawing $2${3:+ $3} ..." >&2
  {
    "$launcher" run "$2" --out "$folder" --no-render ${words[@]+"${words[@]}"} &&
      "$launcher" render "$folder" "${views[@]}"
  } </dev/null >"$folder.log" 2>&1 || fail "$2 failed: $(tail -n 1 "$folder.log")"
}

# save_picture MAGICK PICTURE: its views go side by side, or two by two if there are four.
# A GIF is the film of its view.
save_picture() {
  local scene view options parts=() whole=$gallery_out/${2##*/}
  while read -r _ scene view options; do
    parts+=("$(result_folder "$scene" "$options")/views/$view.png")
  done < <(lines_of "$2")
  if ((${#parts[@]} == 4)); then
    parts=('(' "${parts[@]:0:2}" +append ')' '(' "${parts[@]:2}" +append ')' -append)
  elif ((${#parts[@]} > 1)); then
    parts+=(+append -resize '1800x>')
  fi
  if [[ $2 == *.gif ]]; then
    cp "${parts[0]%.png}.gif" "$whole"
  else
    "$1" "${parts[@]}" -strip -sampling-factor 1x1 -quality 86 "$whole"
  fi || fail "could not write $2"
  mv "$whole" "$2"
  echo "$2"
}

command_gallery() {
  local magick pictures lines picture scene options
  pictures=$(choose_pictures "$@") || exit
  magick=$(command -v magick || command -v convert) ||
    fail "the gallery needs ImageMagick. Install it, and put its magick or convert on the PATH."
  cd "$root" || exit
  mkdir -p "$gallery_out"
  # shellcheck disable=SC2086 # The list's paths hold no spaces.
  lines=$(lines_of $pictures)
  while read -r scene options; do
    draw_views "$lines" "$scene" "$options"
  done < <(cut -d ' ' -f 2,4- <<<"$lines" | awk '!seen[$0]++')
  for picture in $(awk '!seen[$1]++ { print $1 }' <<<"$lines"); do
    save_picture "$magick" "$picture"
  done
}
