#!/bin/bash
# tidy_file.sh CACHE FILE: runs clang-tidy on FILE, unless the same text, headers, flags and checks
# have passed before. Run it from the project's root.
set -euo pipefail
shopt -s inherit_errexit
cache=$1
file=$2
# The build's flags are those of g++, whose std::stable_sort uses a function that clang deprecates.
tidy=(clang-tidy-22 -p build --quiet --extra-arg=-Wno-unknown-warning-option
  --extra-arg=-Wno-deprecated-declarations)

compile=$(jq -r --arg file "$PWD/$file" 'first(.[] | select(.file == $file)).command' \
  build/compile_commands.json)
if [[ -z $compile ]]; then
  echo "$file: no CMake target compiles this file" >&2
  exit 1
fi

# Paths are made relative, so that every clone shares the cache.
fingerprint() {
  clang-tidy-22 --version
  "${tidy[@]}" --dump-config "$file"
  echo "${tidy[*]} ${compile//"$PWD"/}"
  (cd build && eval "${compile% -o *} -M -MT '' ${compile##* -c }") |
    sed 's/^://; s/\\$//' | xargs cat
}

passed=$cache/$(fingerprint | sha256sum | cut -d ' ' -f 1)
[[ ! -e $passed ]] || exit 0
echo "clang-tidy $file" >&2
if ! findings=$("${tidy[@]}" "$file" 2>&1); then
  echo "$findings"
  exit 1
fi
mkdir -p "$cache"
touch "$passed"
