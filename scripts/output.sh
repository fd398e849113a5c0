# shellcheck shell=bash
# Progress and failure go to standard error, which leaves standard output to results.

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf './dev: %s\n' "$*" >&2
  exit 1
}
