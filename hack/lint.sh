#!/usr/bin/env bash
# Runs the pinned golangci-lint, installing it into the user's cache on first use.
set -euo pipefail

version=2.12.2
prefix="${DRAGOMAN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dragoman}/golangci-lint-$version"

if [[ ! -x "$prefix/bin/golangci-lint" ]]; then
  echo "installing golangci-lint $version into $prefix" >&2
  if ! { command -v micromamba >/dev/null && micromamba create -q -y -p "$prefix" -c conda-forge "golangci-lint=$version"; }; then
    GOBIN="$prefix/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
  fi
fi

# Cached findings hold absolute paths. Those from a checkout that is gone come back
# without their nolint comments and generated-file headers, so each checkout has its own cache.
GOLANGCI_LINT_CACHE="$(cd "$(dirname "$0")/.." && pwd)/bin/.lint-cache"
export GOLANGCI_LINT_CACHE
exec "$prefix/bin/golangci-lint" run --allow-serial-runners "$@"
