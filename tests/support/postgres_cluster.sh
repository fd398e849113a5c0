#!/bin/bash
# A throw-away PostgreSQL cluster that lives as long as this script's standard input is open, so
# that it goes away even when the test that holds the other end is killed.
# Its arguments are settings, as NAME=VALUE. Prints its socket's folder, then answers each line
# "crash", "kill" or "start" with "done".
set -euo pipefail
# shellcheck source=scripts/postgres.sh
source "$(dirname "$0")/../../scripts/postgres.sh"

bin=$(postgres_bin)
# Not $TMPDIR: the postgres account must reach it, and a socket's path must be short.
home=$(mktemp -d /tmp/railhead-postgres.XXXXXX)
unset "${!PG@}"

control() { as_postgres_owner "$bin/pg_ctl" --silent -D "$home/data" "$@" </dev/null >&2; }
settings=(listen_addresses= "unix_socket_directories=$home" max_connections=200 "$@")
start() { control start --log "$home/log" -o "${settings[*]/#/-c }"; }
crash() { control stop --mode immediate; }

is_alive() { grep -qsE '^State:\s+[^ZX[:space:]]' "/proc/$1/status"; }

kill_server() {
  local postmaster pid pids
  read -r postmaster <"$home/data/postmaster.pid"
  # Stopped, it can neither start another child nor reap one, so the list stays true.
  kill -STOP "$postmaster"
  while grep -qE '^State:\s+[RSD]' "/proc/$postmaster/status"; do sleep 0.01; done
  mapfile -t pids < <(grep -lsE "^PPid:\s+$postmaster\$" /proc/[0-9]*/status | cut -d/ -f3)
  pids+=("$postmaster")
  kill -KILL "${pids[@]}"
  for pid in "${pids[@]}"; do
    while is_alive "$pid"; do sleep 0.01; done
  done
  # A container may never reap it, and PostgreSQL would take the zombie for a running server.
  rm -f "$home/data/postmaster.pid" "$home"/.s.PGSQL.*.lock
}

clean_up() {
  # Only a new server frees the shared memory of one that was killed.
  if [[ ${command_done:-} == kill ]]; then start || true; fi
  crash 2>/dev/null || true
  rm -rf "$home"
}

trap clean_up EXIT
trap 'exit 1' PIPE TERM

give_to_postgres_owner "$home"
as_postgres_owner "$bin/initdb" -D "$home/data" --username railhead --auth trust --no-sync \
  --encoding UTF8 --locale C >/dev/null
start
echo "$home"
while read -r command; do
  case $command in
    crash) crash ;;
    kill) kill_server ;;
    start) start ;;
  esac
  command_done=$command
  echo "done"
done
