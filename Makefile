# Every build uses these settings, here and in e2e/testbed, so that they all share compiled packages.
export CGO_ENABLED := 0
export GOFLAGS := $(strip $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false)

MODULES := . tools/providers tools/pulumi packaging/launcher/go
VERSION := $(shell sed -n 's/^version: *//p' PulumiPolicy.yaml | tr -d '\r')

PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
LAUNCHER := go
BUNDLE := bundle

.PHONY: build bundle dist test lint unit e2e differential demo bench docs
.NOTPARALLEL:

build:
	go build -ldflags "-s -w" -o holdfast .

# The directory to publish. For example: make bundle LAUNCHER=node PLATFORMS="linux/amd64 darwin/arm64"
bundle:
	go run ./packaging/bundle -launcher "$(LAUNCHER)" -platforms "$(PLATFORMS)" -out "$(BUNDLE)"

# To GoReleaser, a snapshot is a release that has no git tag.
dist:
	goreleaser=$$(go run ./e2e/toolpath goreleaser) && \
	HOLDFAST_VERSION=$(VERSION) "$$goreleaser" release --snapshot --clean $(ARGS)

test: lint unit e2e

lint:
	linter=$$(go run ./e2e/toolpath golangci-lint) && \
	for module in $(MODULES); do \
		(cd $$module && export GOFLAGS="$$GOFLAGS $$(cat goflags 2>/dev/null)" && go vet ./... && "$$linter" run --config "$(CURDIR)/.golangci.yml" ./...) || exit 1; \
	done
	cd packaging/launcher/go && GOOS=windows go vet .
	actionlint=$$(go run ./e2e/toolpath actionlint) && "$$actionlint" examples/github-actions/*.yml

# The race detector needs cgo.
unit:
	CGO_ENABLED=1 go test -race -short ./...

# Go's test cache cannot see the programs that these tests run, hence -count=1.
# The tools come first, because go test would hide their build progress.
e2e:
	go run ./e2e/toolpath pulumi pulumi-language-yaml pulumi-resource-kubernetes pulumi-resource-terraform-provider kubectl moto_server
	go test -count=1 -timeout=60m -p=1 -parallel=3 ./e2e/... ./packaging/... ./internal/pulumicli $(ARGS)

# The long runs: the forecast against the engine, and the pack against the cluster's objects.
# For example: make differential ARGS="-changes 10000 -seed 7"
differential:
	go test ./e2e/differential -count=1 -timeout=3h -v -run 'TestForecastAgrees|TestNoUpdateLoses' -changes 2000 -unguarded 96 -release-edits $(ARGS)

demo:
	go run ./e2e/demo

# For example: make bench ARGS="-repeats 9 -scenarios unchanged-20"
bench:
	go run ./e2e/bench $(ARGS)

docs:
	go test ./policy-pack -run TestTheReferenceIsFresh -update
