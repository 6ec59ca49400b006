#!/usr/bin/env bash
# Runs every fuzz target in turn, for the given time each.
set -euo pipefail
cd "$(dirname "$0")/.."

grep -rEo --include='*_test.go' '^func Fuzz[A-Za-z]*' . | while IFS=: read -r file declaration; do
  go test "$(dirname "$file")" -run '^$' -fuzz "^${declaration#func }\$" -fuzztime "${1:-30s}"
done
