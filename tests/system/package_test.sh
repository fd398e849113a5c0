#!/bin/bash
# Uses the Debian packages and `./dev install` as a host would, each in a folder of its own.
# With --from-clone, they come from a clone of the last commit, which is deleted before their use.
set -euo pipefail
cd "$(dirname "$0")/../.."
chromium=${RAILHEAD_TEST_CHROMIUM:-chromium}
unset "${!RAILHEAD_@}" "${!PG@}"

scratch=$(mktemp -d /tmp/railhead-package.XXXXXX)
chmod 755 "$scratch"
root=$scratch/root
prefix=$scratch/prefix
checkout=$PWD
cluster_script=$PWD/tests/support/postgres_cluster.sh
export RAILHEAD_LOCAL_DIR=$scratch/local
unit_pids=()

clean_up() {
  [[ ! -d $prefix ]] || "$prefix/bin/railhead-local" down
  ((${#unit_pids[@]} == 0)) || kill "${unit_pids[@]}" || true
  rm -rf "$scratch"
}
trap clean_up EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR

fetch() { curl --silent --fail --noproxy '*' "$@"; }

# eventually TEXT COMMAND...: until the command prints that text.
eventually() {
  local deadline=$((SECONDS + 90)) output
  until output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]]; do
    ((SECONDS < deadline)) || { echo "No '$1' from ${*:2}: $output" >&2 && return 1; }
    sleep 0.2
  done
}

# hosts_a_game CLI LINK: only a game that has ended reaches the history.
hosts_a_game() {
  "$1" play --title 1849 --players 3 --bots 3 --seed 2 --quiet
  eventually '"1849"' "$1" history --json
  local script
  script=$(fetch "$2" | grep -om 1 'assets/[^"]*\.js')
  fetch --output /dev/null "$2/$script"
  head -c 5 /dev/zero | fetch --header 'Content-Type: application/grpc-web' --data-binary @- \
    --output "$scratch/answer" "$2/railhead.v1.GameService/ListGames"
  grep -qa 1849 "$scratch/answer"
}

if [[ ${1:-} == --from-clone ]]; then
  git clone --quiet "file://$PWD" "$scratch/clone"
  checkout=$scratch/clone
fi
packages=$("$checkout/dev" package)
for package in $packages; do dpkg-deb --extract "$package" "$root"; done
dpkg-deb --control "$checkout"/build/packages/railhead_*.deb "$scratch/control"
"$checkout/dev" install "$scratch/before-a-move"
mv "$scratch/before-a-move" "$prefix"
rm -rf "$scratch/clone"
cd "$scratch"

echo "--- nothing leads back to the checkout"
if grep -rlIF "$checkout/" "$root" "$prefix"; then false; fi
[[ -z $(find "$root" "$prefix" -type l -lname '/*') ]]
[[ -s $root/usr/share/railhead/protos/railhead/v1/game.proto ]]
grep -q '^Depends:.*libgrpc' control/control

# The test gets a loopback address of its own, on which the usual ports are free.
host=127.$((RANDOM % 200 + 10)).$((RANDOM % 250)).1
units=$root/usr/lib/systemd/system
sed -i -E "s#=/(usr/bin/railhead|usr/share|etc/railhead|var/lib)#=$root/\1#; s/127\.0\.0\.1/$host/" \
  "$units"/* "$root"/etc/railhead/addresses "$root"/usr/share/railhead/deploy/prometheus/targets.json

if command -v systemd-analyze >/dev/null; then
  echo "--- systemd has no complaint about the units"
  complaints=$(systemd-analyze verify --man=no "$units"/* 2>&1)
  if grep railhead <<<"$complaints"; then false; fi
fi

# exec_unit NAME: the variables and the command of a unit, without systemd.
exec_unit() {
  local unit
  unit=$(sed -z 's/\\\n//g' "$units/railhead-$1.service")
  set -a
  eval "$(sed -n 's/^Environment=//p; s/^EnvironmentFile=/source /p' <<<"$unit")"
  set +u
  eval "exec $(sed -n 's/^ExecStart=//p' <<<"$unit")"
}

echo "--- the commands of the units host a game, and Prometheus watches them"
coproc "$cluster_script"
read -r PGHOST <&"${COPROC[0]}"
export PGHOST PGUSER=railhead
(exec_unit database)
(exec_unit database)
head -c 32 /dev/urandom | base64 >"$root/etc/railhead/service-key"
services=(gateway game optimiser statistics)
for number in "${!services[@]}"; do
  printf "RAILHEAD_${services[number]^^}_%s\n" {LISTEN,ADDRESS}="$host:1860$number" "METRICS=$host:1861$number"
done >>"$root/etc/railhead/railhead.env"
for name in "${services[@]}" prometheus; do
  (exec_unit "$name") &>"$name.log" &
  unit_pids+=($!)
done
for name in "${services[@]}"; do eventually serving cat "$name.log"; done
hosts_a_game "$root/usr/bin/railhead" "http://$host:18600"
eventually '"4"' fetch "http://$host:18690/api/v1/query?query=sum(up)"
eventually ServiceDown fetch "http://$host:18690/api/v1/rules"

echo "--- the page of charts draws the dashboards' queries"
charts() {
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --no-proxy-server --user-data-dir="$scratch/chromium")
  ((EUID != 0)) || flags+=(--no-sandbox)
  "$chromium" "${flags[@]}" --virtual-time-budget=5000 --dump-dom "http://$host:18690/user/"
}
eventually '>statistics <strong>1</strong>' charts
kill "${unit_pids[@]}"
wait "${unit_pids[@]}"
unit_pids=()
unset PGHOST PGUSER

echo "--- an installation in a folder hosts a game, even after a move"
link=$("$prefix/bin/railhead-local" up | sed -n 's/^Play: *//p')
RAILHEAD_ADDRESSES_FILE=$RAILHEAD_LOCAL_DIR/addresses hosts_a_game "$prefix/bin/railhead" "$link"
prometheus=$(sed -n 's/^prometheus=//p' "$RAILHEAD_LOCAL_DIR/addresses")
eventually ServiceDown fetch "http://$prometheus/api/v1/rules"
eventually 'Railhead charts' fetch "http://$prometheus/user/"

echo "--- another CMake project links the engine"
cmake -S "$root/usr/share/doc/railhead/docs/examples/engine" -B example -G Ninja \
  -DCMAKE_PREFIX_PATH="$root/usr" >/dev/null
cmake --build example
[[ $(example/self_play | grep -c ' ended after ') == 5 ]]
