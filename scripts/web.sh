# shellcheck shell=bash
# The browser client: its packages, build, tests and checks.

readonly WEB=services/web

web_npm() { npm --prefix "$WEB" --silent "$@"; }

# unless_unchanged STAMP_FILE FINGERPRINT COMMAND...
unless_unchanged() {
  [[ ! -e $1 || $(<"$1") != "$2" ]] || return 0
  rm -f "$1"
  "${@:3}" && echo "$2" >"$1"
}

download_web_packages() {
  say "Installing the browser client's packages"
  (cd "$WEB" && npm ci --include=dev --loglevel error >&2)
}

install_web_packages() {
  need web
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' ||
    die "the browser client needs Node.js 18 or later, and $(command -v node) is $(node --version)"
  unless_unchanged "$WEB/node_modules/.stamp" "$(cksum <"$WEB/package-lock.json")" download_web_packages
}

client_fingerprint() {
  find protos "$WEB" \( -name node_modules -o -path "$WEB/dist" -o -path "$WEB/src/gen" \) -prune \
    -o -type f -print0 | sort -z | xargs -0 cksum | cksum
}

bundle_client() {
  say "Building the browser client"
  (cd "$WEB" && npm run --silent build -- --logLevel warn >&2)
}

build_client() {
  install_web_packages
  unless_unchanged "$WEB/dist/.stamp" "$(client_fingerprint)" bundle_client
}

run_web_tests() {
  need database browser
  build_programs
  build_client
  local status=0
  web_npm run generate
  web_npm run test:unit || status=1
  web_npm run test:browser || status=1
  return "$status"
}

lint_web() {
  install_web_packages || return
  local check status=0
  # The first also generates the types that ESLint needs.
  for check in types format:check eslint; do web_npm run "$check" || status=1; done
  return "$status"
}
