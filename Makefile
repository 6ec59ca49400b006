.DEFAULT_GOAL := help

# Flags for `make run`, such as ARGS='--rules rules/'.
ARGS ?=
# How long `make fuzz` runs each target.
FUZZTIME ?= 30s

.PHONY: help
help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

.PHONY: build
build: ## Build bin/dragoman.
	go build -o bin/dragoman ./cmd/dragoman

.PHONY: run
run: build ## Serve the built-in catalog with no cluster, and print a request to try.
	exec bin/dragoman serve $(ARGS)

.PHONY: demo
demo: ## Run a Karmada fleet on loopback with sample workloads, until Ctrl-C.
	go build -o bin/demo ./test/demo
	exec bin/demo

# Some tests run the binary or read the docs, which Go's test cache does not see.
.PHONY: test
test: ## Run the unit, conformance and API server tests.
	go test -count=1 -timeout 20m ./...

.PHONY: e2e
e2e: ## Run the tests on a real Karmada fleet. The first run builds Karmada and Kueue.
	go test -tags e2e -count=1 -timeout 40m ./test/e2e

.PHONY: test-race
test-race: ## Reload rules under load, with the race detector on.
	go test -race -count=1 ./internal/ruleset

.PHONY: fuzz
fuzz: ## Run each fuzz target for FUZZTIME. Their seeds are part of `make test`.
	hack/fuzz.sh $(FUZZTIME)

.PHONY: check-catalog
check-catalog: build ## Check the catalog against the CRDs in a folder: CRDS=DIR.
	$(if $(CRDS),,$(error name a folder of CRDs: make check-catalog CRDS=DIR))
	bin/dragoman test --crd "$(CRDS)" interpreter/catalog

.PHONY: bench
bench: ## Measure the webhook against Karmada's handler, the floor and Lua.
	go test ./test/bench/speed -run '^$$' -bench 'Against|Growth|Concurrent' -benchtime 1x -timeout 30m
	go test ./test/bench/speed -run '^$$' -bench Operation

.PHONY: bench-pools
bench-pools: ## Measure the agent at 1,000 and 10,000 claims. Needs Linux.
	go test ./test/bench/pools -run '^$$' -bench . -benchtime 1x -timeout 30m

.PHONY: lint
lint: ## Run golangci-lint on all code, tests too.
	hack/lint.sh ./...

.PHONY: vet
vet: ## Type-check all code, the fleet tests too.
	go vet -tags e2e ./...

.PHONY: generate
generate: ## Rewrite the generated code, CRDs and reference pages.
	hack/generate.sh

.PHONY: verify
verify: ## Fail if anything that `make generate` writes is stale.
	hack/verify.sh

.PHONY: dist
dist: ## Build release archives, the packaged chart and checksums in dist/.
	hack/dist.sh
