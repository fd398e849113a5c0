#!/bin/bash
# Keeps what this version promises in tests/releases/VERSION: its API, its names, a backup with
# something of every kind in it, and its answers about that data.
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/releases/common.sh
source tests/releases/common.sh

./dev up >/dev/null
release=tests/releases/$(cli --version)
[[ ! -e $release ]] || { echo "$release exists; first raise the version in CMakeLists.txt" >&2 && exit 1; }
draft=$scratch/release
mkdir "$draft"
API=$draft/api.binpb
"$BUF" build protos --exclude-source-info --output "$API"

newest_game() { cli games --json --limit 1 | jq --raw-output '.games[0].id'; }

# make_move WHO GAME: the first move on offer.
make_move() {
  local request
  request=$(rpc "$1" GameService/ListOffers "{\"gameId\": \"$2\"}" | jq --arg game "$2" '
    {gameId: $game, requestId: "move-\(.sequence // 0)", expectedSequence: (.sequence // 0),
     action: .offers[0].action}')
  rpc "$1" GameService/SubmitAction "$request" >/dev/null
}

# seated_game NAME SETTINGS: Ana, Ben and Cy, in this order. Prints its id.
seated_game() {
  rpc operator GameService/CreateGame "{\"requestId\": \"$1\", \"title\": \"18MEX\", \"seed\": 1,
    \"players\": [{\"name\": \"Ana\"}, {\"name\": \"Ben\"}, {\"name\": \"Cy\"}],
    \"keepSeatOrder\": true, \"seatAccounts\": true, \"settings\": $2}" | jq --raw-output .game.id
}

echo "--- each title: a game to its end, and an imported one that stops halfway"
for title in 18MEX 1861 1867 1849 1840; do
  cli play --title "$title" --players 4 --bots 4 --bot greedy --seed 7 --quiet >/dev/null
  eventually is_in_history "$(newest_game)"
  cli simulate --title "$title" --players 3 --bot greedy --games 1 --rules 18xx.games \
    --export "$scratch/$title" >/dev/null
  jq '.actions |= .[:length / 2 | floor] | .status = "active" | del(.result, .game_end_reason)' \
    "$scratch/$title"/*.json >"$scratch/half.json"
  cli import "$scratch/half.json" >/dev/null
done

echo "--- accounts, a table, and games with chat, an undo, a standing order, a clock and resignations"
for name in Ana Ben Cy; do enter Register "$name"; done
cli account promote Ana >/dev/null
table=$(rpc Ana LobbyService/CreateTable '{"requestId": "t", "title": "1849", "seats": 4,
  "options": ["bonds"], "settings": {"name": "Zoë <and friends>"}}' | jq --raw-output .table.id)
rpc Ben LobbyService/JoinTable "{\"tableId\": \"$table\"}" >/dev/null
live=$(seated_game live '{"undo": "UNDO_POLICY_OWN_LAST_MOVE", "visibility": "VISIBILITY_PRIVATE"}')
make_move Ana "$live"
rpc Ana SeatService/RequestUndo "{\"gameId\": \"$live\", \"requestId\": \"u\", \"expectedSequence\": 1}" >/dev/null
make_move Ana "$live"
rpc Ben SeatService/PostMessage "{\"gameId\": \"$live\", \"requestId\": \"c\", \"text\": \"¡Buena suerte!\"}" >/dev/null
rpc Cy SeatService/SetStandingOrder "{\"gameId\": \"$live\", \"seenSequence\": 3,
  \"order\": {\"seat\": 2, \"runAndPay\": {}}}" >/dev/null
given_up=$(seated_game clocked '{"rated": true, "clock": {"asynchronous": {"hoursPerTurn": 24}}}')
make_move Ana "$given_up"
rpc Ben SeatService/Resign "{\"gameId\": \"$given_up\", \"requestId\": \"b\", \"seat\": 1}" >/dev/null
rpc Cy SeatService/Resign "{\"gameId\": \"$given_up\", \"requestId\": \"c\", \"seat\": 2}" >/dev/null
eventually is_in_history "$given_up"

echo "--- results, an alias, a league and an experiment"
printf '%s\n' id,date,title,p1,s1,p2,s2,p3,s3 1,2025-09-13,1867,Ana,6204,Zoë,5117,Ben,4000 \
  2,2025-09-20,1830,Annie,3100,Zoë,4200,Cy,4200 >"$scratch/club.csv"
cli results import "$scratch/club.csv" --rated >/dev/null
cli players merge Annie Ana --reason 'Her nickname' >/dev/null
{
  cli league create cup
  cli league season cup --title 18MEX --rated --division Top=Ana,Ben,Cy,Di
  cli league draw cup
  cli league result cup 1 Ana=5230 Ben=4870 Cy=3110 Di=2000
  cli league result cup 1 Ana=4230 Ben=4870 Cy=3110 Di=2000 --reason 'A miscount'
} >/dev/null
echo '{"name": "small", "title": "1840", "players": 4, "bots": "random", "games": 8}' >"$scratch/small.json"
cli experiment run "$scratch/small.json" --store >/dev/null

echo "--- the answers"
keep() {
  answer_to "$@" | jq --compact-output '{question: $ARGS.positional, answer: .}' --args -- "$@"
}
{
  for id in $(cli games --json --limit 100 | jq --raw-output '.games[].id'); do
    keep rpc operator GameService/GetGame "{\"gameId\": \"$id\"}"
    if is_in_history "$id"; then keep cli history "$id" --json; fi
  done
  for id in "$live" "$given_up"; do
    keep rpc Cy GameService/GetGame "{\"gameId\": \"$id\"}"
    keep rpc Ben GameService/WatchGame "{\"gameId\": \"$id\", \"stopWhenCaughtUp\": true}"
  done
  keep rpc Ana SeatService/ListMessages "{\"gameId\": \"$live\"}"
  keep rpc Ana AccountService/GetAccount '{}'
  keep rpc Ana LobbyService/GetTable "{\"tableId\": \"$table\"}"
  keep rpc nobody LeagueService/GetLeague '{"league": "cup"}'
  keep rpc nobody BalanceService/ListExperiments '{}'
  keep cli games --json --limit 100
  keep cli history --json --limit 100
  keep cli leaderboard --min-games 1 --json
  keep cli players show Annie --json
  keep cli league standings cup --json
  keep cli league trail cup --json
} | gzip --best --no-name >"$draft/answers.jsonl.gz"

./dev backup "$draft/database.dump"
chmod 644 "$draft/database.dump"
surface >"$draft/names.txt"
cp tests/releases/engine_client.cc "$draft/"
mv "$draft" "$release"
echo "Recorded $release"
