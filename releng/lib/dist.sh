# shellcheck shell=bash
# Makes the archives that users unpack.

dist=$root/out/dist
dist_data=$root/releng/dist
dist_work=$root/target/dist

# Each system by the names of the archive, Tycho, LWJGL and JNA. The profile "dist" lists the same.
dist_systems=(
  "linux-x86_64 linux/gtk/x86_64 linux linux-x86-64"
  "linux-aarch64 linux/gtk/aarch64 linux-arm64 linux-aarch64"
  "macos-x86_64 macosx/cocoa/x86_64 macos darwin-x86-64"
  "macos-aarch64 macosx/cocoa/aarch64 macos-arm64 darwin-aarch64"
  "windows-x86_64 win32/win32/x86_64 windows win32-x86-64"
  "windows-aarch64 win32/win32/aarch64 windows-arm64 win32-aarch64"
)

# All of Java SE, since a lab's bundle may use any of it.
runtime_modules=java.se,jdk.charsets,jdk.incubator.vector,jdk.localedata,jdk.management
runtime_modules+=,jdk.unsupported,jdk.xml.dom,jdk.zipfs
runtime_fonts=net.sf.jasperreports:jasperreports-fonts:6.21.3

dist_tool() {
  brief_java -cp "$dist_work/tools" "$@"
}

# stage SYSTEM BUILT FINISHED FOLDER: what Tycho built, with all else that a user gets. Only this
# machine's product is finished by the build, so the others borrow from it.
stage() {
  local system=$1 finished=$3 folder=$4 file
  mkdir -p "$folder"
  cp -R "$2"/{configuration,examples,features,gargoyle,launch,plugins} "$folder"
  cp "$finished"/plugins/{*.source_*,org.eclipse.osgi_*,org.eclipse.equinox.launcher_*} "$folder/plugins"
  cp -R "$finished/docs" "$dist_data/README.txt" "$root/README.md" "$folder"
  rm -rf "$folder/examples/out" "$folder/configuration/org.eclipse.update"
  chmod +x "$folder/gargoyle"
  case $system in
    macos-*) cp "$dist_data"/macos/* "$folder" ;;
    windows-*)
      rm "$folder"/{gargoyle,launch/head-start.sh,launch/rehearsal.scene}
      cp "$root"/bundles/gargoyle.launcher/target/gargoyle.launcher-*.jar "$folder/launch/launcher.jar"
      for file in "$dist_data"/windows/{,launch/}*.cmd; do
        awk '{ printf "%s\r\n", $0 }' "$file" >"$folder/${file#"$dist_data/windows/"}"
      done
      ;;
  esac
}

# fetch_font FOLDER: Maven runs outside the repository, where it would first load the whole reactor.
fetch_font() (
  local font=net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf download
  download=$(mktemp -d "$cache/download.XXXXXX")
  cd "$download" || exit
  "$maven_home/bin/mvn" --batch-mode "$dependency_plugin:copy" -DoutputDirectory=. \
    "-Dartifact=$runtime_fonts" >maven.log 2>&1 || fail "could not fetch the font. See $PWD/maven.log"
  "${jdk_bin}jar" xf ./*.jar "$font"
  mkdir -p "$1"
  mv "$font" "$1"
  rm -r "$download"
)

# add_runtime FOLDER: a cut of the JDK that runs the build.
add_runtime() {
  local runtime=$1/runtime
  "${jdk_bin}jlink" -J-XX:TieredStopAtLevel=1 --add-modules "$runtime_modules" --no-header-files \
    --no-man-pages --strip-java-debug-attributes --output "$runtime" >"$dist_work/jlink.log" 2>&1 ||
    fail "jlink failed. Set JAVA_HOME to a JDK that has its jmods. See $dist_work/jlink.log"
  "${jdk_bin}java" -version 2>&1 | sed 's/^/# /' >>"$runtime/release"
  # The launcher's archive of classes builds on this one.
  "$runtime/bin/java" -Xshare:dump >>"$dist_work/jlink.log" 2>&1
  [[ $OSTYPE == linux* ]] || return 0

  fetch_font "$runtime/lib/fonts"
  cp "$dist_data/fontconfig.properties" "$runtime/lib"
  if [[ $(ldd "$runtime"/lib/lib{fontmanager,javajpeg,lcms}.so 2>&1) =~ lib(harfbuzz|jpeg|lcms2) ]]; then
    echo "This JDK takes HarfBuzz, libjpeg or LittleCMS from the system, and so will its runtime." \
      "For an archive to hand on, set JAVA_HOME to a JDK such as Temurin." >&2
  fi
}

# archive FOLDER NAME: writes its notices, and packs it.
archive() {
  local parent=${1%/*} top=${1##*/} file=$dist_work/archives/$2 owner=(--uid 0 --gid 0)
  dist_tool Notices "$dist_data" "$1" || fail "$2 was not written: its notices would be incomplete."
  chmod -R u+rwX,go+rX,go-w "$1"
  if [[ $2 == *-windows-* ]]; then
    "${jdk_bin}jar" -J-XX:TieredStopAtLevel=1 --create --no-manifest --file "$file.zip" -C "$parent" "$top"
  else
    [[ $(tar --version) == *GNU* ]] && owner=(--owner 0 --group 0)
    COPYFILE_DISABLE=1 tar --numeric-owner "${owner[@]}" -czf "$file.tar.gz" -C "$parent" "$top"
  fi
}

build_archives() {
  local version finished row system tycho lwjgl jna built folder sum=(shasum -a 256)
  version=$(sed -nE 's|^  <version>([0-9.]+).*|\1|p' "$root/pom.xml")
  discard_stale_output
  discard_product_output
  rm -rf "$dist_work"
  if ! maven package --activate-profiles dist --projects releng/product,bundles/gargoyle.launcher \
    --also-make | show_progress; then
    explain_failure
    return 1
  fi
  mkdir -p "$dist_work"/{archives,tools}
  "${jdk_bin}javac" -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -d "$dist_work/tools" "$dist_data"/*.java
  finished=$(dirname "$(find "$built_products" -type d -name docs -prune)")

  for row in "${dist_systems[@]}"; do
    read -r system tycho lwjgl jna <<<"$row"
    echo "Packing $system ..." >&2
    built=$(installation_in "$built_products/$tycho")
    folder=$dist_work/$system/gargoyle-$version
    stage "$system" "$built" "$finished" "$folder"
    dist_tool Natives "$folder" "$lwjgl" "$jna"
    archive "$folder" "gargoyle-$version-$system"
    if [[ $built == "$finished" ]]; then
      add_runtime "$folder"
      archive "$folder" "gargoyle-$version-$system-with-java"
    fi
    rm -rf "${dist_work:?}/$system"
  done

  command -v sha256sum >/dev/null && sum=(sha256sum)
  (cd "$dist_work/archives" && "${sum[@]}" gargoyle-* >SHA256SUMS)
  mkdir -p "$dist"
  rm -f "$dist"/gargoyle-*.{zip,tar.gz}
  mv "$dist_work"/archives/* "$dist"
  ls -d "$dist"/*
}
