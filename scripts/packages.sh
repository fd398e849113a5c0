# shellcheck shell=bash
# The Debian 12 packages that each job needs.

readonly BUILD_PACKAGES=(
  g++ cmake ninja-build ccache mold pkgconf
  libgrpc++-dev protobuf-compiler-grpc libprotobuf-dev protobuf-compiler
  libpqxx-dev prometheus-cpp-dev nlohmann-json3-dev libspdlog-dev libfmt-dev libcli11-dev
  libsodium-dev libicu-dev libcurl4-openssl-dev libssl-dev libtcmalloc-minimal4
  libboost1.81-dev libgtest-dev libgmock-dev libbenchmark-dev
)
readonly SERVER_PACKAGES=(prometheus ca-certificates curl openssl)
readonly EXAMPLE_PACKAGES=(python3-grpcio python3-protobuf)
readonly PACKAGING_PACKAGES=(dpkg-dev file jq)
readonly LINT_PACKAGES=(clang-format-19 clang-tidy-22 shellcheck jq)
readonly CLANG_PACKAGES=(clang-22 libclang-rt-22-dev llvm-22)

# need JOB...: installs what is missing for the jobs named below.
need() {
  local job wanted=()
  for job in "$@"; do
    case $job in
      build) wanted+=("${BUILD_PACKAGES[@]}") ;;
      database) postgres_bin &>/dev/null || wanted+=(postgresql) ;;
      servers) wanted+=("${SERVER_PACKAGES[@]}") ;;
      examples) wanted+=("${EXAMPLE_PACKAGES[@]}") ;;
      packaging) wanted+=("${PACKAGING_PACKAGES[@]}") ;;
      lint) wanted+=("${LINT_PACKAGES[@]}") ;;
      clang) wanted+=("${CLANG_PACKAGES[@]}") ;;
      web) command -v node >/dev/null && command -v npm >/dev/null || wanted+=(nodejs npm ca-certificates) ;;
      browser) [[ -n ${RAILHEAD_TEST_CHROMIUM:-} ]] || wanted+=(chromium fonts-liberation) ;;
    esac
  done
  install_missing "${wanted[@]}"
}

install_missing() {
  (($# > 0)) || return 0
  if ! command -v dpkg-query >/dev/null; then
    say "This is not Debian, so assuming that you have the equivalents of: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "Installing ${missing[*]}"
  if ((EUID == 0)); then
    scripts/install_packages.sh "${missing[@]}" >&2
  elif command -v sudo >/dev/null; then
    sudo scripts/install_packages.sh "${missing[@]}" >&2
  else
    die "there is no sudo; as root, run: $PWD/scripts/install_packages.sh ${missing[*]}"
  fi
}
