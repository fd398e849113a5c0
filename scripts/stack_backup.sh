# shellcheck shell=bash
# `backup` and `restore`, on the database that `up` uses.

# stack_database backup|restore ARGUMENT...
stack_database() {
  prepare_database
  local url=${RAILHEAD_DATABASE_URL:-}
  if [[ -z $url ]]; then
    [[ $1 == restore || -d $DATABASE_HOME/data ]] || die "there is no database in $STATE"
    lock_state
    if ! is_running postgres; then
      trap 'stop_process postgres' EXIT
      start_private_database
    fi
    url=$(<"$STATE/database-url")
  fi
  RAILHEAD_DATABASE_URL=$url RAILHEAD_STOP_COMMAND="$COMMAND down" \
    env --chdir="$CALLED_FROM" "$ASSETS/scripts/railhead-database" "$@"
}
