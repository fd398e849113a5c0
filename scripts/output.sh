# shellcheck shell=bash
# Progress and failure go to standard error, which leaves standard output to results.

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s: %s\n' "$COMMAND" "$*" >&2
  exit 1
}

refuse_usage() {
  echo "$COMMAND: cannot make sense of: $*" >&2
  usage >&2
  exit 2
}
