# shellcheck shell=bash
# Static checks. All of them run, so that one pass shows every finding.

readonly USER_CACHE=${XDG_CACHE_HOME:-${HOME:-$PWD}/.cache}/railhead

sources_named() { find engine services tests -name node_modules -prune -o -name "$1" -print | sort; }

lint_format() {
  { sources_named '*.h' && sources_named '*.cc'; } | xargs -d '\n' clang-format-19 --dry-run --Werror
}

lint_shell() {
  # ./dev is checked together with the files that it sources, which share its variables.
  shellcheck --external-sources --check-sourced dev &&
    { grep -l '^#!' .ci/run scripts/* deploy/debian/* && sources_named '*.sh'; } |
    xargs -d '\n' shellcheck --external-sources
}

lint_protos() {
  install_web_packages && "$WEB/node_modules/.bin/buf" lint protos
}

lint_tidy() {
  local generated
  build default build.ninja || return
  mapfile -t generated < <(ninja -C build -t targets all | sed -n 's/^\([^/].*\.h\): CUSTOM_COMMAND$/\1/p')
  build default "${generated[@]}" || return
  sources_named '*.cc' | xargs -d '\n' scripts/tidy.sh "$USER_CACHE/tidy"
}

lint() {
  need build lint web
  local check failed=()
  for check in format shell protos web tidy; do
    say "Lint: $check"
    "lint_$check" || failed+=("$check")
  done
  ((${#failed[@]} == 0)) || die "lint failed: ${failed[*]}"
  say "Lint passed"
}
