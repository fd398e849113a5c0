# shellcheck shell=bash
# Background processes that outlive ./dev. Each has a record in $STATE/run and a log in $STATE/logs.

# Keeps two runs of ./dev from starting or stopping things at once.
lock_state() {
  mkdir -p "$STATE"
  [[ -O $STATE ]] || die "$STATE belongs to $(stat -c %U "$STATE"); run $COMMAND as that user"
  mkdir -p "$STATE/run" "$STATE/logs"
  chmod 700 "$STATE/run"
  exec 9>"$STATE/run/lock"
  flock 9
}

# recorded NAME KEY
recorded() { sed -n "s/^$2=//p" "$STATE/run/$1" 2>/dev/null || true; }

# Pids are reused, but never with the same boot and start time. Prints nothing for a dead process.
identity_of() {
  local stat fields
  stat=$(cat "/proc/$1/stat" 2>/dev/null) || return 0
  read -ra fields <<<"${stat##*) }"
  [[ ${fields[0]} == Z ]] || echo "$(</proc/sys/kernel/random/boot_id)/${fields[19]}"
}

is_running() {
  local identity
  identity=$(recorded "$1" identity)
  [[ -n $identity && $identity == "$(identity_of "$(recorded "$1" pid)")" ]]
}

port_is_busy() {
  grep -qsE "^ *[0-9]+: [0-9A-F]+:$(printf %04X "$1") [0-9A-F:]+ 0A " /proc/net/tcp /proc/net/tcp6
}

# choose_address NAME KEY USUAL_PORT: the address that the process has, or else a free one.
choose_address() {
  if is_running "$1"; then
    recorded "$1" "$2"
    return
  fi
  local port=$3
  # Steps of 100 keep each process's port apart from the others'.
  while port_is_busy "$port"; do port=$((port + 100)); done
  echo "127.0.0.1:$port"
}

# keep_running NAME READY_CHECK KEY=VALUE... -- COMMAND...
# Starts the command and waits until `READY_CHECK NAME` passes. A process that already runs with the
# same command and values is left alone.
keep_running() {
  local name=$1 ready=$2 values=() recipe
  shift 2
  while [[ $1 != -- ]]; do
    values+=("$1")
    shift
  done
  shift
  recipe=$(printf '%s\n' "${values[@]}" "$@" | cksum)
  if ! is_running "$name" || [[ $(recorded "$name" recipe) != "$recipe" ]]; then
    stop_process "$name"
    say "Starting $name"
    rm -f "$STATE/run/$name.ready"
    [[ ! -e $STATE/logs/$name.log ]] || mv "$STATE/logs/$name.log" "$STATE/logs/$name.previous.log"
    (
      cd /
      exec setsid "$@"
    ) 9>&- </dev/null &>"$STATE/logs/$name.log" &
    printf '%s\n' "pid=$!" "identity=$(identity_of $!)" "recipe=$recipe" "${values[@]}" \
      >"$STATE/run/$name"
  fi
  await_ready "$name" "$ready"
}

await_ready() {
  local name=$1 ready=$2 deadline=$((SECONDS + 120))
  while is_running "$name" && ((SECONDS < deadline)); do
    if "$ready" "$name"; then return; fi
    sleep 0.1
  done
  tail -n 10 "$STATE/logs/$name.log" >&2
  die "$name did not start; its log is $STATE/logs/$name.log, and '$COMMAND down' stops the rest"
}

# ends_within NAME SECONDS
ends_within() {
  local deadline=$((SECONDS + $2))
  while is_running "$1"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.1
  done
}

stop_process() {
  local name=$1 pid signal
  if is_running "$name"; then
    say "Stopping $name"
    pid=$(recorded "$name" pid)
    signal=$(recorded "$name" stop_signal)
    kill -s "${signal:-TERM}" "$pid" || true
    ends_within "$name" 30 || kill -s KILL "$pid" || true
    ends_within "$name" 10 || die "$name (pid $pid) will not stop"
  fi
  rm -f "$STATE/run/$name"
}
