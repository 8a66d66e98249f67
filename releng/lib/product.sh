# shellcheck shell=bash
# Builds the product. Each state of the sources has its own folder, so that a new build never
# changes the jars under a run that is still going.

products=$root/target/products
products_kept=3
built_products=$root/releng/product/target/products/gargoyle

# installation_in FOLDER: for macOS, Tycho wraps it in an application that has no program.
installation_in() {
  if [[ -d $1/plugins ]]; then echo "$1"; else echo "$1"/*.app/Contents/Eclipse; fi
}

# The folder for the product of the present sources. It goes by content, which unlike file times
# also shows a deletion or a switch of branch.
product_folder() {
  local sum
  sum=$(
    cd "$root" &&
      find .mvn/* pom.xml bundles examples features releng/finish-product releng/product \
        target-platform \
        \( -name '.*' -o -name target -o -name src-gen -o -path examples/out -o -path 'bundles/*.tests' \
        -o -path 'bundles/gargoyle.fixtures*' -o -path 'bundles/*/lib/*.jar' \) -prune \
        -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
  )
  echo "$products/${sum// /-}"
}

# Tycho would add to an earlier repository and installation instead of replacing them.
discard_product_output() {
  rm -rf "$root/releng/product/target"
}

# install_product FOLDER: moves what Maven built into place, and links target/product to it.
install_product() {
  local old
  mkdir -p "$products"
  # Tycho's folder is named after this machine's system, window system and architecture.
  [[ -d $1 ]] || mv "$(installation_in "$built_products"/*/*/*)" "$1" || return
  touch "$1"
  ln -sfn "products/${1##*/}" "$root/target/product"
  for old in $(cd "$products" && ls -t | tail -n "+$((products_kept + 1))"); do
    rm -rf "${products:?}/$old"
  done
}

# Turns Maven's output into one line, which counts the modules on a terminal.
show_progress() {
  local line
  printf 'Building Gargoyle ...' >&2
  while IFS= read -r line; do
    if [[ -t 2 && $line =~ ^\[INFO\]\ Building\ .*\[([0-9]+/[0-9]+)\]$ ]]; then
      printf '\rBuilding Gargoyle ... %s' "${BASH_REMATCH[1]}" >&2
    fi
  done
  echo >&2
}

# build_product FOLDER
build_product() {
  discard_stale_output
  discard_product_output
  if ! maven package --projects releng/product --also-make | show_progress; then
    explain_failure
    return 1
  fi
  install_product "$1"
}

# build_product_if_missing FOLDER: another process may have built it while this one waited.
build_product_if_missing() {
  [[ -d $1 ]] || build_product "$1"
}
