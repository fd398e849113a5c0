#!/bin/bash
# Holds today's programs to every release that record.sh kept.
cd "$(dirname "$0")/../.." || exit
# shellcheck source=tests/releases/common.sh
source tests/releases/common.sh

# Prints each answer of the release that is no longer given.
changed_answers() {
  local line question
  while read -r line; do
    mapfile -d '' question < <(jq --join-output '.question[] | ., "\u0000"' <<<"$line")
    answer_to "${question[@]}" >"$scratch/answer.json" || echo 'null' >"$scratch/answer.json"
    jq .answer <<<"$line" |
      jq --raw-output --slurpfile new "$scratch/answer.json" --from-file tests/releases/differences.jq |
      awk -v question="${question[*]}" '{ print question ": " $0 }'
  done
}

# Fails with the lines of its input, if there are any.
expect_none() { awk -v what="$1" '{ print what ": " $0 } END { exit NR > 0 }' >&2; }

finish_with_bots() {
  local id=$1 seat
  for seat in 0 1 2; do
    rpc operator SeatService/ReplacePlayer \
      "{\"gameId\": \"$id\", \"requestId\": \"bot-$seat\", \"seat\": $seat, \"bot\": \"greedy\"}" >/dev/null
  done
}

check_release() {
  local release=$1 name id unfinished
  API=$release/api.binpb
  echo "--- $release: its stored data opens to the same state"
  ./dev down
  ./dev restore "$release/database.dump" --replace
  ./dev up >/dev/null
  for name in Ana Ben Cy; do enter SignIn "$name"; done
  zcat "$release/answers.jsonl.gz" | changed_answers | expect_none Changed

  echo "--- and so it does once the statistics are derived again from the logs"
  cli results rebuild >/dev/null
  zcat "$release/answers.jsonl.gz" | grep '^{"question":\["cli"' | changed_answers | expect_none Changed

  echo "--- its API and its names are all still there"
  "$BUF" breaking protos --against "$API"
  surface | LC_ALL=C comm -23 "$release/names.txt" - | expect_none "Gone or changed"

  echo "--- its unfinished games go on to their ends"
  unfinished=$(cli games --json --limit 100 | jq --exit-status --raw-output '.games[] | select(.imported and (.finishTime | not)).id')
  for id in $unfinished; do finish_with_bots "$id"; done
  for id in $unfinished; do eventually is_in_history "$id"; done
}

for release in tests/releases/*/; do check_release "${release%/}"; done

echo "--- the checks notice changed data and a changed field"
psql "$(<"$RAILHEAD_DEV_DIR/database-url")" --no-psqlrc --quiet \
  --command "UPDATE game.messages SET text = 'Good luck'"
if zcat "$release/answers.jsonl.gz" | grep ListMessages | changed_answers | expect_none Planted 2>"$scratch/said"; then false; fi
grep -q 'became "Good luck"' "$scratch/said"
cp -r protos "$scratch/"
sed -i 's/int64 from_sequence = /string from_sequence = /' "$scratch/protos/railhead/v1/game.proto"
[[ $("$BUF" breaking "$scratch/protos" --against "$API" || true) == *from_sequence* ]]
