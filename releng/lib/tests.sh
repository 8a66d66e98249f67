# shellcheck shell=bash
# Chooses tests, runs them and counts the results.

# Passes on a line for each test class, each failure, and whatever the tests themselves print.
show_test_output() {
  local line showing=false
  while IFS= read -r line; do
    case $line in
      "Running "*) showing=true ;;
      # Another module's lines may have come between these and their class's first.
      "Tests run: "*" -- in "* | *" <<< "*)
        showing=true
        printf '%s\n' "$line"
        ;;
      "[INFO] "* | "[WARNING] "* | "[ERROR] "* | Results:) showing=false ;;
      "" | *" -- Time elapsed: "*[0-9]" s") ;;
      *) if $showing; then printf '%s\n' "$line"; fi ;;
    esac
  done
}

# Prints why tests were skipped, then the totals. Fails if a test did, or if none was found.
count_results() {
  find "$root/bundles" -path '*/target/surefire-reports/TEST-*.xml' -exec cat {} + | awk '
    /^ *<testcase / { tests++ }
    /^ *<(failure|error)[ >\/]/ && !counted[tests]++ { failed++ }
    /^ *<skipped[ >\/]/ {
      skipped++
      reason = $0
      if (!sub(/.*message="/, "", reason)) sub(/.*(Exception: |CDATA\[)/, "", reason)
      sub(/".*/, "", reason)
      if (!seen[reason]++) print "Skipped: " reason
    }
    END {
      printf "%d passed, %d failed, %d skipped\n", tests - failed - skipped, failed, skipped
      exit failed > 0 || tests == 0
    }'
}

# run_tests MAVEN_ARGUMENT...: fails only if the build does.
run_tests() {
  discard_stale_output
  # Failing tests are left to the count, so that one bundle's do not hide the next one's.
  maven verify --threads 3 --fail-at-end -Dmaven.test.failure.ignore=true "$@" |
    show_test_output && return
  explain_failure
  echo "The build failed, so the count may leave out tests that could not run."
  return 1
}

# The folder of the bundle that NAME stands for: its tests, or the bundle itself if it has none.
bundle_named() {
  local name=${1%/} folder
  name=${name##*/}
  for folder in "$name.tests" "gargoyle.$name.tests" "$name" "gargoyle.$name"; do
    if [[ -f $root/bundles/$folder/META-INF/MANIFEST.MF ]]; then
      echo "$folder"
      return
    fi
  done
  return 1
}

# The folders of the test bundles that hold a class.
bundles_holding() {
  (cd "$root/bundles" && find ./*.tests -path "*/src/*" -path "*/${1//.//}.java") | cut -d/ -f2
}

# run_chosen_tests (BUNDLE | CLASS)...
run_chosen_tests() {
  local name folder folders projects="" classes=""
  for name in "$@"; do
    if ! folders=$(bundle_named "$name"); then
      folders=$(bundles_holding "$name")
      [[ -n $folders ]] || fail "no bundle or test class is called $name" 2
      classes+=,$name
    fi
    for folder in $folders; do
      projects+=,bundles/$folder
    done
  done
  if [[ $projects == *gargoyle.ui.tests* ]]; then
    # Maven does not see that they require this feature.
    projects+=,features/gargoyle.workbench.feature
  fi
  if [[ $projects == *gargoyle.product.tests* ]]; then
    projects+=,releng/product
    discard_product_output
  fi
  if [[ $projects =~ gargoyle\.(ui|product)\.tests ]]; then
    start_display || true
  fi
  run_tests --projects "${projects#,}" --also-make \
    ${classes:+"-Dtest=${classes#,}" -DfailIfNoTests=false}
}
