#!/bin/bash
# A throw-away PostgreSQL cluster that lives as long as this script's standard input is open, so
# that it goes away even when the test that holds the other end is killed.
# Prints its socket's folder, then answers each line "crash" or "start" with "done".
set -euo pipefail
# shellcheck source=scripts/postgres.sh
source "$(dirname "$0")/../../scripts/postgres.sh"

bin=$(postgres_bin)
# Not $TMPDIR: the postgres account must reach it, and a socket's path must be short.
home=$(mktemp -d /tmp/railhead-postgres.XXXXXX)
unset "${!PG@}"

control() { as_postgres_owner "$bin/pg_ctl" --silent -D "$home/data" "$@" </dev/null >&2; }
start() {
  control start --log "$home/log" \
    -o "-c listen_addresses= -c unix_socket_directories=$home -c fsync=off -c max_connections=200"
}
crash() { control stop --mode immediate; }

trap 'crash 2>/dev/null || true; rm -rf "$home"' EXIT
trap 'exit 1' PIPE TERM

give_to_postgres_owner "$home"
as_postgres_owner "$bin/initdb" -D "$home/data" --username railhead --auth trust --no-sync \
  --encoding UTF8 --locale C >/dev/null
start
echo "$home"
while read -r command; do
  case $command in
    crash) crash ;;
    start) start ;;
  esac
  echo "done"
done
