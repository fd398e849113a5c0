#!/bin/bash
# tidy.sh CACHE FILE...: runs clang-tidy on the files, except where the same text, headers, flags and
# checks have passed before. Run it from the project's root.
#
# Most of the time goes on reading headers, so files are first checked as one text, a batch at a
# time. Where that fails, the files at fault are checked alone, and only those findings count.
set -euo pipefail
shopt -s inherit_errexit
export CACHE=$1
shift
WORK=$(mktemp -d "$PWD/build/tidy.XXXXXX")
export WORK
trap 'rm -rf "$WORK"' EXIT
readonly JOBS=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# tidy FLAGS FILE [OPTION...]
tidy() {
  # The flags are those of g++, whose std::stable_sort uses a function that clang deprecates.
  eval 'clang-tidy-22 --quiet "${@:3}" "$2" --' "$1" -Wno-unknown-warning-option -Wno-deprecated-declarations
}

# The build's commands for these files, without g++'s precompiled header.
write_commands() {
  jq --arg root "$PWD/" '
    INDEX(.file) as $known | $ARGS.positional
    | map($known[$root + .] // error("\(.): no CMake target compiles this file")
          | .command |= sub(" -include [^ ]*cmake_pch.hxx"; ""))' \
    build/compile_commands.json --args "$@" >"$WORK/commands.json"
}

# Prints FINGERPRINT, FILE and FLAGS for each file that has not passed. Paths play no part in a
# fingerprint, so that every clone shares the cache.
pending_files() {
  local checks file flags hashes fingerprint
  checks=$(clang-tidy-22 --version && cat .clang-tidy && declare -f tidy)
  clang-scan-deps-22 -j "$JOBS" -format experimental-full -compilation-database "$WORK/commands.json" |
    jq '[."translation-units"[].commands[] | {(."input-file"): ."file-deps"}] | add' >"$WORK/reads.json"
  jq --raw-output '[.[][]] | unique[]' "$WORK/reads.json" | xargs -d '\n' sha256sum >"$WORK/hashes"
  jq --raw-output --arg root "$PWD/" --slurpfile reads "$WORK/reads.json" --rawfile lines "$WORK/hashes" '
    ($lines / "\n" | map({key: .[66:], value: .[:16]}) | from_entries) as $hashes
    | .[] | [(.file | ltrimstr($root)), (.command | sub("^[^ ]+ +"; "") | sub(" -o .*"; "")),
             ($reads[0][.file] | map($hashes[.]) | join(""))] | join("\t")' "$WORK/commands.json" |
    while IFS=$'\t' read -r file flags hashes; do
      fingerprint=$(sha256sum <<<"$checks $file ${flags//"$PWD"/} $hashes")
      [[ -e $CACHE/${fingerprint%% *} ]] || printf '%s\t%s\t%s\n' "${fingerprint%% *}" "$file" "$flags"
    done
}

# Deals those lines into files $WORK/batch-N. A batch's sources have equal flags, and seem to define
# no name twice.
make_batches() {
  awk -F '\t' -v prefix="$WORK/batch-" '
    function fits(batch,  name) {
      if (flags[batch] != $3 || size[batch] == 24) return 0
      for (name in names) if ((batch, name) in taken) return 0
      return 1
    }
    {
      split("", names)
      while ((getline line <$2) > 0) {
        if (line ~ /^(namespace|using [a-z_:]+::|TEST|INSTANTIATE|template)/ || line !~ /^[A-Za-z]/) continue
        if (match(line, / [A-Za-z_0-9]+(\(| =| \{| : |\{|\[| final)/)) {
          name = substr(line, RSTART + 1, RLENGTH - 1)
          sub(/[^A-Za-z_0-9].*/, "", name)
          names[name]
        }
      }
      close($2)
      for (batch = 1; batch <= count && !fits(batch); batch++) continue
      if (batch > count) flags[++count] = $3
      size[batch]++
      for (name in names) taken[batch, name]
      print >(prefix batch)
    }'
}

mark_passed() { cut -f 1 | (cd "$CACHE" && xargs touch); }

check_alone() {
  local line file flags findings status=0
  while read -r line; do
    IFS=$'\t' read -r _ file flags <<<"$line"
    echo "clang-tidy $file" >&2
    if findings=$(tidy "$flags" "$file" 2>&1); then mark_passed <<<"$line"; else echo "$findings" && status=1; fi
  done
  return "$status"
}

check_batch() {
  local batch=$1 findings status=0
  while (($(wc -l <"$batch") > 1)); do
    echo "clang-tidy $(cut -f 2 "$batch" | paste -sd ' ')" >&2
    cut -f 2 "$batch" | xargs -d '\n' awk -v starts="$batch.starts" 'FNR == 1 { print NR >starts } 1' >"$batch.cc"
    # clang-format removes a file's repeated includes.
    if findings=$(tidy "$(head -n 1 "$batch" | cut -f 3)" "$batch.cc" --checks=-readability-duplicate-include 2>&1); then
      mark_passed <"$batch"
      return "$status"
    fi
    # The places in the batch of the files that the findings lie in. A header's concern them all.
    sed -n "s/.*${batch##*/}\.cc:\([0-9]*\):[0-9]*: error.*/\1/p" <<<"$findings" |
      awk 'NR == FNR { start[count = NR] = $1; next }
           { for (place = count; start[place] > $1; place--) continue; print place }' "$batch.starts" - |
      sort -u >"$batch.faulty"
    [[ -s $batch.faulty ]] || break
    sed 's/$/p/' "$batch.faulty" | sed -n -f - "$batch" | check_alone || status=1
    sed 's/$/d/' "$batch.faulty" | sed -i -f - "$batch"
  done
  check_alone <"$batch" && return "$status"
}

mkdir -p "$CACHE"
write_commands "$@"
pending_files | make_batches
export -f tidy mark_passed check_alone check_batch
# shellcheck disable=SC2016
find "$WORK" -name 'batch-*' -printf '%s %p\n' | sort -rn | cut -d ' ' -f 2- |
  xargs -d '\n' --no-run-if-empty -n 1 -P "$JOBS" bash -c 'check_batch "$0"'
