# shellcheck shell=bash
# The tests under sanitizers, and the fuzzer.

# run_sanitized PRESET [GROUP...]
# Tests kill the services that they start, and some expect a failure. So a report could pass unseen
# on standard error; here each goes to a file, and any file fails the run.
run_sanitized() {
  local reports status=0
  reports=$PWD/$(build_directory "$1")/reports
  need build clang
  build_tests "$@"
  rm -rf "$reports"
  mkdir "$reports"
  local options="log_path='$reports/report' log_exe_name=1" known=$PWD/tests/sanitizers
  ASAN_OPTIONS=$options UBSAN_OPTIONS="$options print_stacktrace=1" \
    LSAN_OPTIONS="suppressions='$known/leaks.supp' print_suppressions=0" \
    TSAN_OPTIONS="$options ignore_noninstrumented_modules=1 suppressions='$known/races.supp'" \
    run_built_tests "$@" || status=1
  if [[ -n $(ls "$reports") ]]; then
    grep --with-filename '^SUMMARY' "$reports"/* >&2 || true
    die "the sanitizers left reports in $reports"
  fi
  return "$status"
}

# The groups that run more than one thread.
find_races() {
  if (($# > 0)); then run_sanitized races "$@"; else run_sanitized races faults routing services system; fi
}

# run_fuzzer TARGET SECONDS: the corpus grows from run to run, and a finding is saved beside it.
run_fuzzer() {
  local corpus=build-fuzz/corpus/$1
  [[ $1 =~ ^[a-z]+$ && $2 =~ ^[1-9][0-9]*$ ]] || refuse_usage fuzz "$@"
  grep -qsF "{\"$1\"," "tests/fuzz/$1.cc" || die "no fuzz target '$1'; './dev help' lists them"
  need build clang
  build fuzz bin/railhead-fuzzer
  mkdir -p "$corpus"
  RAILHEAD_FUZZ_TARGET=$1 build-fuzz/bin/railhead-fuzzer "$corpus" -max_total_time="$2" -timeout=30 \
    -artifact_prefix="$corpus-" -print_final_stats=1
}
