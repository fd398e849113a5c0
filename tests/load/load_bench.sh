#!/bin/bash
# Runs railhead-load-bench against a scratch PostgreSQL that is set up as that of `./dev up`: on
# loopback, with a password, and with fsync on.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/postgres.sh
source scripts/postgres.sh

bin=$(postgres_bin)
# Not /tmp, which may be in memory, where fsync costs nothing.
home=$(mktemp -d /var/tmp/railhead-load.XXXXXX)
unset "${!PG@}"

control() { as_postgres_owner "$bin/pg_ctl" --silent -D "$home/data" "$@" </dev/null &>/dev/null; }
trap 'control stop --mode immediate || true; rm -rf "$home"' EXIT
trap 'exit 1' INT TERM

password=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
echo "$password" >"$home/password"
give_to_postgres_owner "$home" "$home/password"
# A thousand logins by SCRAM would take longer than the run that they are for.
as_postgres_owner "$bin/initdb" -D "$home/data" --username railhead --pwfile "$home/password" \
  --auth md5 --encoding UTF8 --locale C.UTF-8 >/dev/null

# pgbench opens a connection for each game.
ulimit -n "$(ulimit -Hn)"
for port in {18732..18741} ''; do
  [[ -n $port ]] || { cat "$home/log" >&2 && exit 1; }
  settings="-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=1100"
  if control start --log "$home/log" -o "$settings"; then break; fi
done

PGPASSWORD=$password PATH=$bin:$PATH \
  build/bin/railhead-load-bench "postgresql://railhead@127.0.0.1:$port/postgres" "$@"
