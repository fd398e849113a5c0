# shellcheck shell=bash
# `./dev check-deploy`: all that can be checked of deploy/ without a container engine.

need_deploy_tools() {
  local tool
  for tool in docker-compose etcd kube-apiserver kubectl; do
    command -v "$tool" >/dev/null || die "$tool is not on the PATH. To get all four tools:
  micromamba create -y -p DIR -c conda-forge docker-compose etcd kubernetes-client kubernetes-server"
  done
  need servers
  install_missing jq openssl
}

free_port_from() {
  local port=$1
  while port_is_busy "$port"; do port=$((port + 100)); done
  echo "$port"
}

kube() { kubectl --kubeconfig "$CHECKS/kubeconfig" --cache-dir "$CHECKS/cache" "$@"; }

# An API server with no node behind it: it validates and stores, and runs nothing.
start_api_server() {
  local store peer port token
  store=http://127.0.0.1:$(free_port_from 18671)
  peer=http://127.0.0.1:$(free_port_from 18672)
  port=$(free_port_from 18673)
  token=$(openssl rand -hex 16)
  echo "$token,checker,checker,system:masters" >"$CHECKS/tokens"
  openssl genrsa -out "$CHECKS/accounts.key" 2048 2>/dev/null
  etcd --data-dir "$CHECKS/etcd" --unsafe-no-fsync --listen-client-urls "$store" \
    --advertise-client-urls "$store" --listen-peer-urls "$peer" \
    --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer" &>"$CHECKS/etcd.log" &
  CHECK_PIDS+=($!)
  kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 --secure-port "$port" \
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --cert-dir "$CHECKS" \
    --token-auth-file "$CHECKS/tokens" --authorization-mode RBAC \
    --service-cluster-ip-range 10.0.0.0/24 --service-account-issuer https://railhead.invalid \
    --service-account-key-file "$CHECKS/accounts.key" \
    --service-account-signing-key-file "$CHECKS/accounts.key" &>"$CHECKS/api.log" &
  CHECK_PIDS+=($!)
  cat >"$CHECKS/kubeconfig" <<EOF
{"apiVersion": "v1", "kind": "Config", "current-context": "check",
 "clusters": [{"name": "check", "cluster":
   {"server": "https://127.0.0.1:$port", "certificate-authority": "apiserver.crt"}}],
 "users": [{"name": "check", "user": {"token": "$token"}}],
 "contexts": [{"name": "check", "context": {"cluster": "check", "user": "check"}}]}
EOF
  local deadline=$((SECONDS + 120))
  until kube get --raw /readyz &>/dev/null; do
    if ((SECONDS > deadline)) || ! kill -0 $! 2>/dev/null; then
      tail -n 5 "$CHECKS"/*.log >&2
      die "the Kubernetes API server did not start"
    fi
    sleep 1
  done
}

end_checks() {
  # Nothing of theirs is kept, and the API server is slow to stop.
  ((${#CHECK_PIDS[@]} == 0)) || { kill -KILL "${CHECK_PIDS[@]}" && wait "${CHECK_PIDS[@]}"; } 2>/dev/null || true
  rm -rf "$CHECKS"
}

# Reads lines of a program and its flags and variables. A mistyped variable would be ignored.
check_settings() {
  local program settings setting help checked=0
  while read -r program settings; do
    help=$("$PROGRAMS/$program" --help)
    for setting in $settings; do
      grep -qwFe "${setting%%=*}" <<<"$help" || die "$program has no setting $setting"
    done
    checked=$((checked + 1))
  done
  ((checked == 4)) || die "expected four services, and found $checked"
}

check_compose() {
  DATABASE_PASSWORD=unused GRAFANA_PASSWORD=unused \
    docker-compose --file deploy/compose.yaml --env-file /dev/null config --format json >"$CHECKS/compose.json"
  jq -r '.services[] | select(.command[0] // "" | startswith("railhead-"))
    | .command + (.environment | keys | map(select(startswith("RAILHEAD_")))) | join(" ")' \
    "$CHECKS/compose.json" | check_settings
  jq -r '.services[].volumes[]? | select(.type == "bind").source' "$CHECKS/compose.json" |
    xargs -d '\n' ls -d >/dev/null
}

try_to_apply() { kube apply --dry-run=server --validate=strict --warnings-as-errors --kustomize "$@"; }

# check_platform FOLDER
check_platform() {
  local unmatched
  try_to_apply "$1" --output json >"$CHECKS/objects.json"
  jq -r '.items[].spec.template.spec.containers[]? | select(.command[0] // "" | startswith("railhead-"))
    | .command + [.env[].name | select(startswith("RAILHEAD_"))] - ["RAILHEAD_ADDRESSES_FILE"]
    | join(" ")' "$CHECKS/objects.json" | check_settings
  # The API server takes these on trust.
  unmatched=$(jq -r '[.items[].spec.template | values] as $pods | .items[]
    | select(.kind == "Service" or .kind == "PodDisruptionBudget")
    | (.spec.selector | .matchLabels // .) as $wanted | [.spec.ports[]?.targetPort] as $ports
    | select(any($pods[]; .metadata.labels == .metadata.labels + $wanted
        and $ports - [.spec.containers[].ports[].containerPort] == []) | not)
    | "\(.kind) \(.metadata.name)"' "$CHECKS/objects.json")
  [[ -z $unmatched ]] || die "no pod has the labels and ports of: $unmatched"
}

check_kubernetes() {
  start_api_server
  kube apply --filename deploy/kubernetes/namespace.yaml >/dev/null
  try_to_apply deploy/kubernetes/experiment >/dev/null
  check_platform deploy/kubernetes
  cp -r deploy dashboards "$CHECKS/"
  sed -i 's/^#components:/components:/' "$CHECKS/deploy/kubernetes/kustomization.yaml"
  check_platform "$CHECKS/deploy/kubernetes"
  grep -q tls-certificate "$CHECKS/objects.json" || die "the component tls changed nothing"
}

check_deploy() {
  need_deploy_tools
  build_programs
  CHECKS=$(mktemp -d)
  CHECK_PIDS=()
  trap end_checks EXIT
  say "Checking Prometheus"
  promtool check config deploy/prometheus/containers.yml >/dev/null
  say "Checking Compose"
  check_compose
  say "Checking Kubernetes"
  check_kubernetes
  say "The deployments passed"
}
