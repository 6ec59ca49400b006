.DEFAULT_GOAL := help

.PHONY: help
help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-14s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

.PHONY: build
build: ## Build bin/dragoman.
	go build -o bin/dragoman ./cmd/dragoman

.PHONY: test
test: ## Run the unit, conformance and API server tests.
	go test -timeout 20m ./...

.PHONY: lint
lint: ## Run golangci-lint on all code.
	hack/lint.sh ./...

.PHONY: vet
vet: ## Type-check all code, the fleet tests too.
	go vet -tags e2e ./...

.PHONY: generate
generate: ## Rewrite the generated code and CRDs.
	hack/generate.sh
