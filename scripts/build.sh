# shellcheck shell=bash
# Building, testing and benchmarking through the CMake presets.

# Ninja's own default, two more than the cores, runs small machines out of memory.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

build_directory() {
  if [[ $1 == default ]]; then echo build; else echo "build-$1"; fi
}

# Once configured, Ninja reruns CMake by itself when it must.
configure() {
  [[ -f $(build_directory "$1")/build.ninja ]] || cmake --preset "$1" --log-level WARNING >&2
}

# build PRESET TARGET...
build() {
  configure "$1"
  cmake --build --preset "$1" --target "${@:2}" >&2
}

build_programs() {
  need build
  say "Building; the first time takes several minutes"
  build default bin/railhead bin/railhead-{game,gateway,optimiser,statistics}
}

test_groups() {
  build "$1" build.ninja 2>/dev/null
  ninja -C "$(build_directory "$1")" -t targets all | sed -n 's/^tests_\([a-z]*\): .*/\1/p' | sort -u
}

# run_all_tests [GROUP]: CTest's, then the browser client's.
run_all_tests() {
  case $1 in
    web) run_web_tests ;;
    '')
      local status=0
      # Called as a function beside `||`, either would go on after a failed build.
      ./dev test native || status=1
      ./dev test web || status=1
      return "$status"
      ;;
    native) run_tests ;;
    *) run_tests "$1" ;;
  esac
}

# build_tests PRESET [GROUP...]: all of them, if no group is named.
build_tests() {
  local preset=$1 group groups targets=()
  shift
  if (($# == 0)); then
    need build database servers examples packaging web browser
    build "$preset" all
    return
  fi
  for group in "$@"; do
    case $group in
      engine | routing | replay) need build ;;
      system) need build database servers examples packaging web browser ;;
      *) need build database servers examples ;;
    esac
    configure "$preset"
    groups=$(test_groups "$preset") || die "CMake failed; './dev build' shows why"
    grep -qxFe "$group" <<<"$groups" || die "no test group '$group'; there are: ${groups//$'\n'/ }"
    targets+=("tests_$group")
  done
  build "$preset" "${targets[@]}"
}

# run_built_tests PRESET [GROUP...]
run_built_tests() {
  local IFS='|' filter=()
  (($# == 1)) || filter=(--label-regex "^(${*:2})\$")
  ctest --preset "$1" --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --no-tests=error "${filter[@]}"
}

run_tests() {
  build_tests default "$@"
  run_built_tests default "$@"
}

run_benchmarks() {
  need build
  build default bin/railhead-bench
  build/bin/railhead-bench "$@"
}

run_scale_benchmark() {
  need build
  build default bin/railhead-scale-bench
  build/bin/railhead-scale-bench
}

run_archive_benchmark() {
  need build database
  build default bin/railhead-archive-bench
  build/bin/railhead-archive-bench
}

run_load_benchmark() {
  need build database
  build default bin/railhead-load-bench
  tests/load/load_bench.sh "$@"
}
