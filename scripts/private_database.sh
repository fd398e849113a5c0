# shellcheck shell=bash
# The PostgreSQL cluster that `./dev up` keeps for one checkout.

readonly DATABASE_HOME=$STATE/postgres
readonly PASSWORD_FILE=$STATE/postgres-password

make_database_home() {
  [[ ! -d $DATABASE_HOME ]] || return 0
  if as_postgres_owner test -x "$STATE"; then
    mkdir -m 700 "$DATABASE_HOME"
  else
    # The postgres account cannot enter root's home.
    install -d -m 755 /var/lib/railhead
    ln -sfn "$(mktemp -d /var/lib/railhead/dev.XXXXXX)" "$DATABASE_HOME"
  fi
  give_to_postgres_owner "$DATABASE_HOME/"
}

# Every user of the machine can reach a loopback port, hence the password. The cluster takes its
# final name only when it is complete, so an interrupted run leaves nothing half made.
create_cluster() {
  local home=$1 bin
  bin=$(postgres_bin)
  say "Creating a database in $home"
  (umask 077 && od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$PASSWORD_FILE")
  rm -rf "$home/draft"
  install -m 600 "$PASSWORD_FILE" "$home/password"
  give_to_postgres_owner "$home/password"
  as_postgres_owner "$bin/initdb" -D "$home/draft" --username railhead --pwfile "$home/password" \
    --auth scram-sha-256 --encoding UTF8 --locale C.UTF-8 >/dev/null
  rm "$home/password"
  as_postgres_owner "$bin/postgres" --single -D "$home/draft" -c exit_on_error=on postgres \
    <<<'CREATE DATABASE railhead' >"$STATE/logs/postgres.log" 2>&1
  mv "$home/draft" "$home/data"
}

database_is_ready() {
  local address
  address=$(recorded postgres listen)
  "$(postgres_bin)/pg_isready" --quiet --host "${address%:*}" --port "${address#*:}" \
    --username railhead
}

start_private_database() {
  local home address bin
  make_database_home
  home=$(realpath "$DATABASE_HOME")
  [[ -d $home/data ]] || create_cluster "$home"
  bin=$(postgres_bin "$(<"$home/data/PG_VERSION")")
  address=$(choose_address postgres listen 18632)
  # On SIGTERM it would wait for every client, even a forgotten psql.
  keep_running postgres database_is_ready "listen=$address" stop_signal=INT -- \
    "${AS_POSTGRES_OWNER[@]}" "$bin/postgres" -D "$home/data" -p "${address#*:}" \
    -c listen_addresses=127.0.0.1 -c unix_socket_directories=
  (umask 077 && echo "postgresql://railhead:$(<"$PASSWORD_FILE")@$address/railhead" \
    >"$STATE/database-url")
}
