# shellcheck shell=bash
# What record.sh and releases_test.sh share: a scratch Railhead, and ways to ask it things. Both run
# from the project's root, and set API to a descriptor of the protos that their calls are to speak.
set -euo pipefail
set -o errtrace
shopt -s inherit_errexit
unset "${!RAILHEAD_@}" "${!PG@}"
trap 'echo "FAILED at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR

readonly PASSWORD='open sesame' BUF=services/web/node_modules/.bin/buf
scratch=$(mktemp -d /tmp/railhead-release.XXXXXX)
# Lets the postgres account in.
chmod 755 "$scratch"
export RAILHEAD_DEV_DIR=$scratch/stack RAILHEAD_ADDRESSES_FILE=$scratch/stack/addresses
trap './dev down; rm -rf "$scratch"' EXIT

cli() { build/bin/railhead "$@"; }

# rpc WHO SERVICE/METHOD REQUEST: through the gateway, as the operator or an account that signed in.
rpc() {
  local token=()
  case $1 in
    nobody) ;;
    operator) token=(--header "Authorization: Bearer $(<"$RAILHEAD_DEV_DIR/service-key")") ;;
    *) token=(--header "Authorization: Bearer $(<"$scratch/$1.token")") ;;
  esac
  no_proxy='*' "$BUF" curl --schema "$API" --protocol grpcweb "${token[@]}" --data "$3" \
    "http://$(sed -n 's/^gateway=//p' "$RAILHEAD_ADDRESSES_FILE")/railhead.v1.$2"
}

# enter Register|SignIn NAME
enter() {
  rpc nobody "AccountService/$1" "{\"name\": \"$2\", \"password\": \"$PASSWORD\"}" |
    jq --exit-status --raw-output .token >"$scratch/$2.token"
}

# answer_to rpc|cli ARGUMENT...: one line of JSON, without the time of day and without wording.
answer_to() {
  "$@" </dev/null | jq --compact-output --slurp '
    walk(if type != "object" then . elif has("sheets") or has("columns") then del(.title, .note)
         else del(.serverTime, .description, .heading) end)'
}

# eventually COMMAND...
eventually() {
  local deadline=$((SECONDS + 300))
  until "$@"; do
    ((SECONDS < deadline))
    sleep 0.2
  done
}

is_in_history() { [[ $(cli history --json --limit 100) == *"$1"* ]]; }

# flags_of NAME COMMAND...: a line for each flag and variable, of every subcommand too.
flags_of() {
  local help word
  help=$("${@:2}" --help)
  grep -oP '(?<![\w-])--[a-z][a-z0-9-]*|RAILHEAD_[A-Z_]+' <<<"$help" | sed "s/^/$1 /"
  grep -oP '^  \K[a-z][a-z-]*(?=  )' <<<"$help" | while read -r word; do
    flags_of "$1 $word" "${@:2}" "$word"
  done || ((PIPESTATUS[0] == 1 && PIPESTATUS[1] == 0))
}

# The names that scripts, bookmarks and dashboards rely on, and the migrations, which never change.
surface() {
  local program
  {
    for program in railhead railhead-{game,gateway,optimiser,statistics}; do
      flags_of "$program" "build/bin/$program"
    done
    grep -oP '"\K/railhead\.v1\.[^"]+' services/gateway/methods.cc | sed 's/^/gateway /'
    grep -rhoP '<Route path="\K[^"]+' services/web/src | sed 's/^/page /'
    grep -rhoP --include '*.cc' '"\Krailhead_[a-z_]+(?=")' services/{game,gateway,optimiser,runtime,statistics} |
      sed 's/^/metric /'
    sha256sum services/*/migrations/*.sql
  } | LC_ALL=C sort --unique
}
