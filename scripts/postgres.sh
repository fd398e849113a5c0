# shellcheck shell=bash
# Running PostgreSQL's own programs, for ./dev and for the tests.

# A prefix for them. PostgreSQL refuses to run as root, so root borrows its package's account.
AS_POSTGRES_OWNER=()
if ((EUID == 0)); then
  AS_POSTGRES_OWNER=(env --chdir=/ setpriv --reuid=postgres --regid=postgres --init-groups)
fi

as_postgres_owner() { "${AS_POSTGRES_OWNER[@]}" "$@"; }

give_to_postgres_owner() {
  if ((EUID == 0)); then chown postgres: "$@"; fi
}

# postgres_bin [MAJOR_VERSION]: prints the folder of that server, or of the newest.
# shellcheck disable=SC2120
postgres_bin() {
  local found
  found=$(compgen -G "/usr/lib/postgresql/${1:-*}/bin/initdb" | sort -V | tail -n 1) || true
  found=${found:-$(command -v initdb)} || {
    echo "PostgreSQL's server programs are not installed." >&2
    return 1
  }
  dirname "$found"
}
