#!/bin/bash
# Runs `./dev up` and `./dev down` for real, on two stacks with their own folders and ports.
set -euo pipefail
cd "$(dirname "$0")/../.."
unset "${!RAILHEAD_@}"

scratch=$(mktemp -d /tmp/railhead-dev.XXXXXX)
# Lets the postgres account in, so that root's data stays here too.
chmod 755 "$scratch"
bystander=

dev() { RAILHEAD_DEV_DIR=$scratch/$1 ./dev "${@:2}"; }
railhead() { RAILHEAD_ADDRESSES_FILE=$scratch/$1/addresses build/bin/railhead "${@:2}"; }
pid_of() { sed -n 's/^pid=//p' "$scratch/$1/run/$2"; }
pids_of() { sed -n 's/^pid=//p' "$scratch/$1"/run/*; }
is_alive() { grep -qs '^State:\s*[^Z[:space:]]' "/proc/$1/status"; }

clean_up() {
  dev second down
  dev first down
  [[ -z $bystander ]] || kill "$bystander"
  rm -rf "$scratch"
}
trap clean_up EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR

echo "--- up stores a demo game"
dev first up
dev first status
games=$(railhead first games --json)
[[ $games == *18MEX* ]]
until [[ $(railhead first history --json) == *18MEX* ]]; do
  ((SECONDS < 600))
  sleep 0.1
done

echo "--- the link that it prints leads to the client, and through the gateway to the games"
link=$(dev first up | sed -n 's/^Play: *//p')
fetch() { curl --silent --fail --noproxy '*' "$@"; }
[[ $link == http://127.0.0.1:* && $(fetch "$link") == *"<title>Railhead"* ]]
head -c 5 /dev/zero >"$scratch/empty-request"
fetch --header 'Content-Type: application/grpc-web' --data-binary "@$scratch/empty-request" \
  --output "$scratch/answer" "$link/railhead.v1.GameService/ListGames"
grep -qa 18MEX "$scratch/answer"

echo "--- --share moves the gateway, and only the gateway, until down"
if dev first up --share 'no address'; then false; fi
game_pid=$(pid_of first game)
dev first up --share 127.0.0.2
dev first up
[[ $(fetch "${link/127.0.0.1/127.0.0.2}") == *"<title>Railhead"* ]]
[[ $(pid_of first game) == "$game_pid" ]]

echo "--- with a certificate the gateway speaks TLS, and does not drop it by accident"
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=Railhead \
  -addext subjectAltName=IP:127.0.0.2 -out "$scratch/tls.pem" -keyout "$scratch/tls.key" 2>/dev/null
export RAILHEAD_GATEWAY_TLS_CERTIFICATE=$scratch/tls.pem RAILHEAD_GATEWAY_TLS_KEY=$scratch/tls.key
link=$(dev first up | sed -n 's/^Play: *//p')
[[ $link == https://* && $(fetch --cacert "$scratch/tls.pem" "$link") == *"<title>Railhead"* ]]
[[ $(RAILHEAD_GATEWAY_TLS_CERTIFICATE='' dev first up 2>&1 || true) == *"shared with TLS"* ]]

echo "--- a second up changes nothing"
pids=$(pids_of first)
dev first up
[[ $(pids_of first) == "$pids" ]]
[[ $(railhead first games --json) == "$games" ]]

echo "--- up restarts only what died"
database_pid=$(pid_of first postgres)
game_pid=$(pid_of first game)
kill -KILL "$game_pid"
while is_alive "$game_pid"; do sleep 0.1; done
[[ $(dev first status || echo failed) == *"game        stopped"*failed ]]
dev first up
[[ $(pid_of first postgres) == "$database_pid" ]]

echo "--- --solvers adds replicas, which the game service is told of and Prometheus scrapes"
if dev first up --solvers 0; then false; fi
dev first up --solvers 3
solvers=$(sed -n 's/^optimiser=//p' "$scratch/first/addresses")
[[ $solvers == *,*,* ]]
grep -qaF "$solvers" "/proc/$(pid_of first game)/cmdline"
solvers_scraped() {
  curl --silent --noproxy '*' --get --data-urlencode 'query=sum(up{service="optimiser"})' \
    "http://$(sed -n 's/^prometheus=//p' "$scratch/first/addresses")/api/v1/query"
}
until [[ $(solvers_scraped) == *'"3"'* ]]; do
  ((SECONDS < 600))
  sleep 0.5
done

echo "--- up keeps their number unless it is told another"
third_pid=$(pid_of first optimiser-3)
dev first up
is_alive "$third_pid"
dev first up --solvers 2
if is_alive "$third_pid"; then false; fi
second_pid=$(pid_of first optimiser-2)

echo "--- another stack finds free ports, and takes an existing database"
RAILHEAD_DATABASE_URL=$(<"$scratch/first/database-url") dev second up
[[ ! -e $scratch/second/postgres ]]
[[ -z $(sort "$scratch"/{first,second}/addresses | uniq -d) ]]
[[ $(railhead second games --json) == "$games" ]]

echo "--- down stops its own processes, and not one that was given an old pid"
pids=$(pids_of second)
dev second down
for pid in $pids; do if is_alive "$pid"; then false; fi; done
sleep 600 &
bystander=$!
sed "s/^pid=.*/pid=$bystander/" "$scratch/first/run/game" >"$scratch/second/run/game"
dev second down
is_alive "$bystander"
dev first status

echo "--- the data outlives down"
dev first down
if is_alive "$database_pid" || is_alive "$second_pid"; then false; fi
unset RAILHEAD_GATEWAY_TLS_{CERTIFICATE,KEY}
[[ $(dev first up) == *"Play:  http://127.0.0.1:"* ]]
[[ $(railhead first games --json) == "$games" ]]
