# shellcheck shell=bash
# `./dev up`, `down` and `status`.

readonly MAX_SOLVERS=16

# The optimiser's replicas: optimiser, optimiser-2 and so on. One that died still counts.
solver_names() {
  local number
  echo optimiser
  for ((number = 2; number <= MAX_SOLVERS; number++)); do
    if [[ -e $STATE/run/optimiser-$number ]]; then echo "optimiser-$number"; fi
  done
}

service_names() { echo game && solver_names && echo statistics; }

solver_addresses() {
  local name
  for name in $(solver_names); do recorded "$name" listen; done | paste -sd ,
}

service_is_ready() { [[ -e $STATE/run/$1.ready ]]; }

# The secret that the services and the host's command line share. To replace it, delete the file.
make_service_key() {
  [[ ! -s $STATE/service-key ]] || return 0
  (umask 077 && head -c 32 /dev/urandom | basenc --base64url >"$STATE/service-key")
}

# start_service NAME USUAL_PORT USUAL_METRICS_PORT [FLAG...]
# It is restarted when its program, database or key has changed. The database's URL travels in the
# environment, where other users cannot read its password.
start_service() {
  local name=$1 program=$PWD/build/bin/railhead-${1%-*} listen metrics
  listen=$(choose_address "$name" listen "$2")
  metrics=$(choose_address "$name" metrics "$3")
  keep_running "$name" service_is_ready "listen=$listen" "metrics=$metrics" \
    "built=$(stat -c %y "$program")" "database=$(cksum <<<"$RAILHEAD_DATABASE_URL")" \
    "key=$(cksum <"$STATE/service-key")" -- \
    "$program" --listen "$listen" --metrics "$metrics" --ready-file "$STATE/run/$name.ready" \
    --service-key-file "$STATE/service-key" "${@:4}"
}

# start_solvers COUNT: they share the cores.
start_solvers() {
  local count=$1 number flags=()
  if ((count > 1)) && [[ -z ${RAILHEAD_OPTIMISER_THREADS:-} ]]; then
    flags=(--threads $((($(nproc) + count - 1) / count)))
  fi
  start_service optimiser 18602 18612 "${flags[@]}"
  for ((number = 2; number <= MAX_SOLVERS; number++)); do
    if ((number <= count)); then
      start_service "optimiser-$number" $((18640 + number)) $((18660 + number)) "${flags[@]}"
    else
      stop_process "optimiser-$number"
    fi
  done
}

prometheus_is_ready() {
  curl --silent --fail --noproxy '*' --max-time 5 --output /dev/null \
    "http://$(recorded prometheus listen)/-/ready"
}

start_prometheus() {
  local home=$STATE/prometheus service targets=() address
  mkdir -p "$home"
  cp deploy/prometheus.yml "$home/"
  for service in $(service_names); do
    targets+=("{\"targets\": [\"$(recorded "$service" metrics)\"], \"labels\": {\"service\": \"${service%-*}\"}}")
  done
  (IFS=, && echo "[${targets[*]}]") >"$home/targets.new"
  mv "$home/targets.new" "$home/targets.json"
  address=$(choose_address prometheus listen 18690)
  keep_running prometheus prometheus_is_ready "listen=$address" \
    "config=$(cksum <deploy/prometheus.yml)" -- \
    prometheus --config.file "$home/prometheus.yml" --storage.tsdb.path "$home/data" \
    --storage.tsdb.retention.size 1GB --web.listen-address "$address"
}

write_addresses() {
  local name
  {
    for name in game statistics prometheus; do echo "$name=$(recorded "$name" listen)"; done
    echo "optimiser=$(solver_addresses)"
    echo "service-key-file=$STATE/service-key"
  } >"$STATE/addresses.new"
  mv "$STATE/addresses.new" "$STATE/addresses"
}

# The CLI, aimed at these services whatever the caller's variables say.
railhead() (
  unset RAILHEAD_{GAME,OPTIMISER,STATISTICS}_ADDRESS RAILHEAD_TOKEN
  RAILHEAD_ADDRESSES_FILE=$STATE/addresses build/bin/railhead "$@"
)

play_demo_game() {
  local games
  games=$(railhead games --limit 1 --json)
  [[ $games == *'"games":[]'* ]] || return 0
  say "Playing a demo game"
  railhead play --title 18MEX --players 4 --bots 4 --seed 1 --quiet
}

# stack_up [SOLVERS]: without a number, it keeps as many as it has.
stack_up() {
  local solvers=${1-$(solver_names | wc -l)}
  if [[ ! $solvers =~ ^[1-9][0-9]?$ ]] || ((solvers > MAX_SOLVERS)); then
    die "--solvers takes a number from 1 to $MAX_SOLVERS, not '$solvers'"
  fi
  if [[ -n ${RAILHEAD_DATABASE_URL:-} ]]; then need build servers; else need build servers database; fi
  build_programs
  lock_state
  local own_database=${RAILHEAD_DATABASE_URL:-}
  if [[ -z $own_database ]]; then start_private_database; fi
  RAILHEAD_DATABASE_URL=${own_database:-$(<"$STATE/database-url")}
  export RAILHEAD_DATABASE_URL

  make_service_key
  start_solvers "$solvers"
  start_service statistics 18603 18613
  start_service game 18601 18611 --optimiser "$(solver_addresses)" \
    --statistics "$(recorded statistics listen)"
  start_prometheus
  write_addresses
  play_demo_game

  echo
  stack_status
  cat <<'EOF'

Try:   build/bin/railhead history
       build/bin/railhead play --title 18MEX --players 4 --bots 3
Stop:  ./dev down
EOF
}

stack_down() {
  local name
  if [[ -d $STATE ]]; then
    lock_state
    for name in $(service_names) prometheus postgres; do stop_process "$name"; done
    rm -f "$STATE/addresses"
  fi
  say "Railhead is down"
}

whereabouts() {
  local listen
  listen=$(recorded "$1" listen)
  case $1 in
    postgres) echo "$listen  URL in $STATE/database-url" ;;
    prometheus) echo "http://$listen" ;;
    *) echo "$listen  metrics at http://$(recorded "$1" metrics)/metrics" ;;
  esac
}

# Fails unless everything runs.
stack_status() {
  local name names result=0
  mapfile -t names < <(service_names && echo prometheus)
  # With a database of the user's own, the private one was never started.
  if [[ -e $STATE/run/postgres ]]; then names+=(postgres); fi
  for name in "${names[@]}"; do
    if is_running "$name"; then
      printf '%-11s running  %s\n' "$name" "$(whereabouts "$name")"
    else
      printf '%-11s stopped\n' "$name"
      result=1
    fi
  done
  if [[ -d $STATE ]]; then echo "Data and logs are in $STATE"; fi
  return "$result"
}
