# shellcheck shell=bash
# Running PostgreSQL's own programs, for ./dev and for the tests.

# Prints the folder of the newest installed server, or of the given major version.
postgres_bin() {
  local found
  found=$(compgen -G "/usr/lib/postgresql/${1:-*}/bin/initdb" | sort -V | tail -n 1) || true
  found=${found:-$(command -v initdb)} || {
    echo "PostgreSQL's server programs are not installed." >&2
    return 1
  }
  dirname "$found"
}

# PostgreSQL refuses to run as root, so root borrows the account that its package made.
as_postgres_owner() {
  if ((EUID == 0)); then
    (cd / && exec setpriv --reuid=postgres --regid=postgres --init-groups "$@")
  else
    "$@"
  fi
}

give_to_postgres_owner() {
  if ((EUID == 0)); then chown postgres: "$@"; fi
}
