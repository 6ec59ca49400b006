# From the root of the repository: docker build -f artifacts/Dockerfile -t dragoman:0.1.0 .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETOS TARGETARCH
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags='-s -w' -o /dragoman ./cmd/dragoman

FROM scratch
# For a hub whose certificate comes from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# With no cluster and no --cert-dir, the server writes its certificate under /tmp.
COPY --from=build --chown=65532:65532 /var/tmp /tmp
COPY --from=build /dragoman /dragoman
USER 65532:65532
ENTRYPOINT ["/dragoman"]
