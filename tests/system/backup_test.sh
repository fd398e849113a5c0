#!/bin/bash
# Backs up one running Railhead, and restores it in another folder.
set -euo pipefail
cd "$(dirname "$0")/../.."
unset "${!RAILHEAD_@}" "${!PG@}"

scratch=$(mktemp -d /tmp/railhead-backup.XXXXXX)
chmod 755 "$scratch"
checkout=$PWD
service_pids=()
PATH=$scratch/prefix/bin:$PATH

# Both commands work on the same folders.
dev() { RAILHEAD_DEV_DIR=$scratch/$1 "$checkout/dev" "${@:2}"; }
stack() { RAILHEAD_LOCAL_DIR=$scratch/$1 railhead-local "${@:2}"; }
cli() { RAILHEAD_ADDRESSES_FILE=$scratch/$1/addresses railhead "${@:2}"; }

clean_up() {
  ((${#service_pids[@]} == 0)) || kill "${service_pids[@]}" || true
  dev old down &
  dev new down
  wait
  rm -rf "$scratch"
}
trap clean_up EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
shopt -s inherit_errexit

# refuses TEXT COMMAND...
refuses() {
  if "${@:2}" 2>refusal; then echo "Not refused: ${*:2}" >&2 && return 1; fi
  grep -qFe "$1" refusal || { cat refusal >&2 && return 1; }
}

all_that_players_see() {
  local games id
  games=$(cli "$1" games --json)
  echo "$games"
  grep -oP '"id":"\K[^"]+' <<<"$games" | while read -r id; do cli "$1" export "$id"; done
  cli "$1" history --json
  cli "$1" leaderboard --min-games 1 --json
  cli "$1" players show Ana --json
  cli "$1" league standings cup --json
  cli "$1" league trail cup --json
  psql "$(<"$1/database-url")" --no-psqlrc --csv --command 'TABLE analytics.ratings ORDER BY 1, 2'
}

./dev install "$scratch/prefix"
cd "$scratch"

echo "--- a backup is taken while the services run"
refuses 'there is no database' dev old backup first.dump
stack old up >/dev/null
until [[ $(cli old history --json) == *18MEX* ]]; do
  ((SECONDS < 600))
  sleep 0.1
done
cli old play --title 1867 --players 3 --bots 2 --seed 1 <<<q >/dev/null
printf '%s\n' id,date,title,p1,s1,p2,s2 1,2025-09-13,1867,Ana,6204,Zoë,5117 >club.csv
cli old results import club.csv --rated
cli old league create cup
cli old league season cup --title 18MEX --rated --division Top=Ana,Ben,Cy,Di
cli old league draw cup
cli old league result cup 1 Ana=5230 Ben=4870 Cy=3110 Di=2000
before=$(all_that_players_see old)
[[ $before == *'"actions"'*Zoë* && $before == *5230* ]]
dev old backup first.dump
[[ $(stat -c %a first.dump) == 600 ]]
refuses 'overwrites nothing' dev old backup first.dump

echo "--- a new host gets the same games, ratings and standings"
dev new restore first.dump
stack new up >/dev/null
diff <(echo "$before") <(all_that_players_see new)

echo "--- and goes on from there"
cli new play --title 1849 --players 3 --bots 3 --seed 2 --quiet
cli new league result cup 2 Ana=1000 Ben=4870 Cy=3110 Di=2000
until [[ $(cli new history --json) == *'"1849"'* ]]; do
  ((SECONDS < 600))
  sleep 0.1
done
later=$(all_that_players_see new)
[[ $later != "$before" ]]

echo "--- a restore that is refused, or that fails midway, changes nothing"
refuses 'in use by railhead-game' stack new restore first.dump --replace
stack new down
refuses 'add --replace' stack new restore first.dump
refuses 'is not a backup' stack new restore club.csv --replace
pg_dump "$(<old/database-url)" --format custom --schema game --file partial.dump
refuses 'lacks the schema statistics' stack new restore partial.dump --replace
head -c -100 first.dump >cut.dump
refuses 'nothing was restored' stack new restore cut.dump --replace
stack new up >/dev/null
diff <(echo "$later") <(all_that_players_see new)

echo "--- --replace goes back to the backup, and leaves the database stopped as it was"
stack new down
stack new restore first.dump --replace
[[ ! -e new/run/postgres ]]
stack new up >/dev/null
diff <(echo "$before") <(all_that_players_see new)

echo "--- a database that the services have only prepared needs no --replace"
url=$(<old/database-url)
psql "$url" --no-psqlrc --quiet --command "CREATE ROLE keeper LOGIN PASSWORD 'a@b'" \
  --command 'CREATE DATABASE fresh OWNER keeper'
url=${url#*@}
export RAILHEAD_DATABASE_URL=postgresql://keeper:a%40b@${url%/*}/fresh
address_of() { sed -n "s/^$1=//p" old/addresses; }
flags=(--trust-callers --listen 127.0.0.1:0 --metrics 127.0.0.1:0)
railhead-game "${flags[@]}" --ready-file game.ready \
  --optimiser "$(address_of optimiser)" --statistics "$(address_of statistics)" &
service_pids=($!)
railhead-statistics "${flags[@]}" --ready-file statistics.ready &
service_pids+=($!)
until [[ -e game.ready && -e statistics.ready ]]; do
  ((SECONDS < 600))
  sleep 0.1
done
kill "${service_pids[@]}"
wait "${service_pids[@]}"
service_pids=()
railhead-database restore first.dump
[[ $(psql "$RAILHEAD_DATABASE_URL" --no-psqlrc -Atc 'SELECT count(*) FROM game.games') == 2 ]]
