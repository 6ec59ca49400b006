#!/usr/bin/env bash
# Builds a release: a static archive for each platform, the packaged chart, and their checksums.
#
#   PLATFORMS  the OS/architecture pairs to build (default: Linux and macOS, amd64 and arm64)
#   VERSION    the release's version (default: the chart's appVersion)
#   DIST       the folder to write (default: dist, in the checkout)
#   HELM       the helm program (default: the one on PATH, or else the one that the tests pin)
set -euo pipefail

dist="${DIST:-$(dirname "$0")/../dist}"
[[ "$dist" == /* ]] || dist="$PWD/$dist"
cd "$(dirname "$0")/.."

chart=artifacts/charts/dragoman
platforms="${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64}"
version="${VERSION:-$(sed -n 's/^appVersion: *//p' "$chart/Chart.yaml")}"
version="${version#v}"

fail() {
  echo "error: $*" >&2
  exit 1
}

[[ "$version" =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] || fail "VERSION is \"$version\": expected one such as 1.2.3 or 1.2.3-rc.1"
for platform in $platforms; do
  [[ "$platform" =~ ^(linux|darwin)/(amd64|arm64)$ ]] || fail "PLATFORMS has \"$platform\": expected linux or darwin, a slash, and amd64 or arm64"
done

commit=""
if [[ -e .git ]] && commit="$(git rev-parse HEAD)" && [[ -n "$(git status --porcelain)" ]]; then
  commit+="-modified"
fi

# Nothing reaches the output folder until all of it is built.
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
mkdir "$work/out"

helm="${HELM:-$(command -v helm || go run ./test/harness/helmpath)}"
"$helm" package "$chart" --version "$version" --app-version "$version" --destination "$work/out" >/dev/null

# An archive unpacked by root would otherwise belong to whoever has the builder's user ID.
if tar --version | grep -q GNU; then
  as_root=(--owner=0 --group=0 --numeric-owner)
else
  as_root=(--uid 0 --gid 0 --numeric-owner)
fi

for platform in $platforms; do
  name="dragoman_${version}_${platform/\//_}"
  echo "building $name" >&2
  mkdir "$work/$name"
  CGO_ENABLED=0 GOOS="${platform%/*}" GOARCH="${platform#*/}" go build -trimpath -buildvcs=false \
    -ldflags="-s -w -X main.releaseVersion=$version -X main.releaseCommit=$commit" -o "$work/$name/dragoman" ./cmd/dragoman
  for extra in README.md LICENSE docs artifacts/examples; do
    [[ ! -e "$extra" ]] || cp -R "$extra" "$work/$name/"
  done
  COPYFILE_DISABLE=1 tar "${as_root[@]}" -C "$work" -czf "$work/out/$name.tar.gz" "$name"
  rm -r "${work:?}/$name"
done

sha256=(sha256sum)
command -v sha256sum >/dev/null || sha256=(shasum -a 256)
(cd "$work/out" && "${sha256[@]}" dragoman* >checksums.txt)

mkdir -p "$dist"
mv "$work"/out/* "$dist/"
cat "$dist/checksums.txt"
