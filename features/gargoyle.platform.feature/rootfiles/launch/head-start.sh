# shellcheck shell=bash disable=SC2154
# Part of the launcher, whose variables it uses. A head start is what every start would otherwise
# work out again: Equinox's resolved bundles and registry, and Java's archive of parsed classes.
#
# One rehearsal makes it, beside the user's first long command. It belongs to one Java and to one
# state of one installation. It appears by a rename and is never written again, so any number of
# runs can share it. Without one, a start is only slower.

head_starts_kept=4
rehearsal=

# Sets head_starts to their folder, and fails if there is to be none. To Java, a colon in its path
# would separate two archives.
find_head_starts() {
  local caches=${HOME:+$HOME/.cache}
  [[ $OSTYPE == darwin* ]] && caches=${HOME:+$HOME/Library/Caches}
  caches=${XDG_CACHE_HOME:-$caches}
  caches=${GARGOYLE_CACHE:-${caches:+$caches/gargoyle}}
  head_starts=${GARGOYLE_START_CACHE:-${caches:+$caches/start}}
  [[ -n $head_starts && $head_starts != none && $head_starts != *:* ]]
}

# Changes with the Java, with the installation's place, and with any of its files' size or time.
fingerprint() {
  local precise=--full-time
  [[ $OSTYPE == linux* ]] || precise=-T
  {
    printf '%s\n' "$version" "$(command -v "$java")"
    cd -P "$installation/plugins" && pwd
    cd "$installation" && LC_ALL=C TZ=UTC ls -lnLR "$precise" configuration launch plugins
  } 2>&1 | cksum | tr ' ' -
}

# checksums FOLDER: Java would crash on an archive that a power cut has left short.
checksums() {
  (cd "$1" && find classes.jsa configuration -type f -exec cksum {} + | LC_ALL=C sort)
}

# Adds to the options if there is a head start, and otherwise may begin the rehearsal.
take_head_start() {
  local head_starts folder
  find_head_starts && [[ -f $installation/launch/rehearsal.scene ]] || return
  folder=$head_starts/$(fingerprint)
  if [[ -O $folder ]]; then
    if [[ $(checksums "$folder") != "$(cat "$folder/checksums" || echo lost)" ]]; then
      rm -rf "$folder"
    elif cp -R "$folder/configuration" "$scratch/"; then
      # Java passes over an archive that does not suit the user's options.
      options+=("-XX:SharedArchiveFile=$folder/classes.jsa" '-Xlog:cds*=off')
      options+=(-Declipse.noRegistryCache=false)
      touch -c "$folder"
    else
      rm -rf "$scratch/configuration"
    fi
  fi
  if [[ ! -e $folder && ($command == run || $command == edit) ]] &&
    mkdir -p "$head_starts" && [[ -w $head_starts ]]; then
    rehearse "$folder" </dev/null >/dev/null &
    rehearsal=$!
  fi
} 2>/dev/null

# rehearse FOLDER: runs a tiny scene, with none of the user's own bundles, settings or options.
rehearse() {
  local stage=$scratch/rehearsal made=$scratch/rehearsal/${1##*/} process
  mkdir -p "$made"
  trap 'kill -KILL "${process-}"; wait; exit' TERM
  GARGOYLE_HOME=$stage/home GARGOYLE_CACHE=$stage/cache "$java" "${common[@]}" \
    "@$installation/launch/command.options" -XX:TieredStopAtLevel=1 "-XX:ErrorFile=$stage/crash" \
    "-XX:ArchiveClassesAtExit=$made/classes.jsa" -Declipse.noRegistryCache=false \
    "-Dosgi.configuration.area=$made/configuration" "-Dosgi.instance.area=$stage/instance" \
    -Dgargoyle.argc=5 -Dgargoyle.arg.0=run "-Dgargoyle.arg.1=$installation/launch/rehearsal.scene" \
    -Dgargoyle.arg.2=--out "-Dgargoyle.arg.3=$stage/out" -Dgargoyle.arg.4=--no-render \
    -jar "${equinox[0]}" &
  process=$!
  wait "$process"
  (($? <= 2)) && [[ -s $made/classes.jsa ]] || return
  trap '' HUP INT TERM
  checksums "$made" >"$made/checksums" && publish "$made" "${1%/*}"
}

# publish FOLDER PARENT: the first of several to arrive stays. Those that were not used lately go.
publish() {
  local side old
  side=$(mktemp -d "$2/0-side.XXXXXX") || return
  cp -R "$1" "$side/" && mv "$side/${1##*/}" "$2/"
  # The names are those of fingerprints and of sides, and nothing else in the folder is touched.
  # shellcheck disable=SC2010
  for old in $(ls -t "$2" | grep -E '^[0-9]+-([0-9]+|side\.[A-Za-z0-9]+)$' |
    tail -n "+$((head_starts_kept + 2))"); do
    mv "$2/$old" "$side/old-$old"
  done
  rm -rf "$side"
}

# Once it has ended, its number may be another process's.
stop_rehearsal() {
  [[ -n $rehearsal ]] && jobs -pr | grep -qx "$rehearsal" && kill "$rehearsal" 2>/dev/null
}
