# shellcheck shell=bash
# `up`, `down` and `status`, for ./dev and railhead-local. Each sets the paths, and defines
# prepare_stack and prepare_database, which see to it that the programs are there.

readonly MAX_SOLVERS=16

# The optimiser's replicas: optimiser, optimiser-2 and so on. One that died still counts.
solver_names() {
  local number
  echo optimiser
  for ((number = 2; number <= MAX_SOLVERS; number++)); do
    if [[ -e $STATE/run/optimiser-$number ]]; then echo "optimiser-$number"; fi
  done
}

service_names() { echo gateway && echo game && solver_names && echo statistics; }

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

settings_of() { env | sed -n "/^RAILHEAD_${1^^}_ADDRESS=/d; /^RAILHEAD_${1^^}_/p" | sort | cksum; }

# run_service NAME LISTEN METRICS KEY=VALUE... -- [FLAG...]
# It is restarted when its program, database, key or variables have changed. The database's URL
# travels in the environment, where other users cannot read its password.
run_service() {
  local name=$1 listen=$2 metrics=$3 program=$PROGRAMS/railhead-${1%-*} values=()
  shift 3
  while [[ $1 != -- ]]; do
    values+=("$1")
    shift
  done
  keep_running "$name" service_is_ready "listen=$listen" "metrics=$metrics" \
    "built=$(stat -c %y "$program")" "database=$(cksum <<<"$RAILHEAD_DATABASE_URL")" \
    "key=$(cksum <"$STATE/service-key")" "settings=$(settings_of "${name%-*}")" "${values[@]}" -- \
    "$program" --listen "$listen" --metrics "$metrics" --ready-file "$STATE/run/$name.ready" \
    --service-key-file "$STATE/service-key" "${@:2}"
}

# start_service NAME USUAL_PORT USUAL_METRICS_PORT [FLAG...]
start_service() {
  run_service "$1" "$(choose_address "$1" listen "$2")" "$(choose_address "$1" metrics "$3")" -- "${@:4}"
}

# start_gateway SHARE: on loopback if that is empty.
start_gateway() {
  local share=$1 listen scheme=http certificate='' flags=()
  listen=$(choose_address gateway listen 18600)
  if [[ $share =~ :[0-9]+$ ]]; then listen=$share; else listen=${share:-127.0.0.1}:${listen##*:}; fi
  if [[ -n ${RAILHEAD_GATEWAY_TLS_CERTIFICATE:-} ]]; then
    scheme=https
    # A renewed certificate restarts it.
    certificate=$(cksum <"$RAILHEAD_GATEWAY_TLS_CERTIFICATE")
  elif [[ -n $share ]]; then
    flags=(--allow-insecure-remote)
  fi
  run_service gateway "$listen" "$(choose_address gateway metrics 18610)" "share=$share" \
    "scheme=$scheme" "certificate=$certificate" \
    "client=$(find "$CLIENT" -type f -exec cksum {} + | sort | cksum)" -- \
    --client "$CLIENT" --game "$(recorded game listen)" \
    --statistics "$(recorded statistics listen)" "${flags[@]}"
}

gateway_link() {
  local listen scheme
  listen=$(recorded gateway listen)
  scheme=$(recorded gateway scheme)
  case $listen in
    0.0.0.0:* | '[::]':*) echo "$scheme://$(uname -n):${listen##*:}" ;;
    *) echo "$scheme://$listen" ;;
  esac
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
  cp "$ASSETS"/deploy/prometheus/{prometheus,alerts}.yml "$home/"
  for service in $(service_names); do
    targets+=("{\"targets\": [\"$(recorded "$service" metrics)\"], \"labels\": {\"service\": \"${service%-*}\"}}")
  done
  (IFS=, && echo "[${targets[*]}]") >"$home/targets.new"
  mv "$home/targets.new" "$home/targets.json"
  address=$(choose_address prometheus listen 18690)
  keep_running prometheus prometheus_is_ready "listen=$address" \
    "config=$(cksum "$home"/*.yml | cksum)" -- \
    prometheus --config.file "$home/prometheus.yml" --storage.tsdb.path "$home/data" \
    --storage.tsdb.retention.size 1GB --web.listen-address "$address" \
    --web.user-assets "$ASSETS/dashboards"
}

write_addresses() {
  local name
  {
    for name in gateway game statistics prometheus; do echo "$name=$(recorded "$name" listen)"; done
    echo "optimiser=$(solver_addresses)"
    echo "service-key-file=$STATE/service-key"
  } >"$STATE/addresses.new"
  mv "$STATE/addresses.new" "$STATE/addresses"
}

# The CLI, aimed at these services whatever the caller's variables say.
railhead() (
  unset RAILHEAD_{GAME,OPTIMISER,STATISTICS}_ADDRESS RAILHEAD_TOKEN
  RAILHEAD_ADDRESSES_FILE=$STATE/addresses "$PROGRAMS/railhead" "$@"
)

play_demo_game() {
  local games
  games=$(railhead games --limit 1 --json)
  [[ $games == *'"games":[]'* ]] || return 0
  say "Playing a demo game"
  railhead play --title 18MEX --players 4 --bots 4 --seed 1 --quiet
}

# A later `up` that forgets the variables must not turn a shared gateway's encryption off.
keep_tls() {
  [[ $(recorded gateway scheme) != https || -n ${RAILHEAD_GATEWAY_TLS_CERTIFICATE:-} ]] ||
    die "the gateway is shared with TLS: set RAILHEAD_GATEWAY_TLS_CERTIFICATE again, or first run '$COMMAND down'"
}

# stack_up up [--solvers N] [--share IP[:PORT]]
stack_up() {
  local words=("$@") solvers share
  solvers=$(solver_names | wc -l)
  share=$(recorded gateway share)
  shift
  while (($# > 0)); do
    (($# >= 2)) || refuse_usage "${words[@]}"
    case $1 in
      --solvers) solvers=$2 ;;
      --share) share=$2 ;;
      *) refuse_usage "${words[@]}" ;;
    esac
    shift 2
  done
  if [[ ! $share =~ ^(([0-9]+(\.[0-9]+){3}|\[[0-9a-fA-F:]+\])(:[1-9][0-9]{0,4})?)?$ ]]; then
    die "--share takes an IP address of this machine, such as 192.168.1.20 or 0.0.0.0:8080, not '$share'"
  fi
  if [[ ! $solvers =~ ^[1-9][0-9]?$ ]] || ((solvers > MAX_SOLVERS)); then
    die "--solvers takes a number from 1 to $MAX_SOLVERS, not '$solvers'"
  fi
  [[ -z $share ]] || keep_tls
  [[ -n ${RAILHEAD_DATABASE_URL:-} ]] || prepare_database
  prepare_stack
  start_stack "$solvers" "$share"
}

# start_stack SOLVERS SHARE
start_stack() {
  local solvers=$1 share=$2
  lock_state
  local own_database=${RAILHEAD_DATABASE_URL:-}
  if [[ -z $own_database ]]; then start_private_database; fi
  RAILHEAD_DATABASE_URL=${own_database:-$(<"$STATE/database-url")}
  export RAILHEAD_DATABASE_URL

  make_service_key
  start_solvers "$solvers"
  # These two call each other, so one address is chosen before either starts.
  local game
  game=$(choose_address game listen 18601)
  start_service statistics 18603 18613 --game "$game"
  run_service game "$game" "$(choose_address game metrics 18611)" -- \
    --optimiser "$(solver_addresses)" --statistics "$(recorded statistics listen)"
  start_gateway "$share"
  start_prometheus
  write_addresses
  play_demo_game

  echo
  stack_status
  local reach="Only this machine can reach it; '$COMMAND up --share IP' lets friends in."
  if [[ -n $share ]]; then
    reach="It is shared WITHOUT ENCRYPTION: see docs/tls.md."
    [[ $(recorded gateway scheme) == http ]] || reach="It is shared. Use the name in the certificate."
  fi
  cat <<EOF

Play:  $(gateway_link)
       $reach
Watch: http://$(recorded prometheus listen)/user/
Try:   $CLI history
       $CLI play --title 18MEX --players 4 --bots 3
Admin: register in the browser, then: $CLI account promote YOUR_NAME
Stop:  $COMMAND down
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
