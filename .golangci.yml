version: "2"

run:
  tests: true
  relative-path-mode: cfg
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - predeclared
    - revive
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # Imports point one way: props <- forecast <- kube <- findings <- rules <- internal/driver <- analyzer.
    depguard:
      rules:
        props:
          files: ["**/props/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/holdfast-policy/holdfast, desc: props is the lowest layer}
        forecast:
          files: ["**/forecast/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/blang/semver
            - github.com/holdfast-policy/holdfast/props
            - github.com/pulumi/pulumi/sdk/v3/go/common/apitype
            - github.com/pulumi/pulumi/sdk/v3/go/common/providers
            - github.com/pulumi/pulumi/sdk/v3/go/common/resource$
            - github.com/pulumi/pulumi/sdk/v3/go/common/tokens
            - github.com/pulumi/pulumi/sdk/v3/go/property$
        kube:
          files: ["**/kube/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/holdfast-policy/holdfast/props, github.com/holdfast-policy/holdfast/forecast]
          deny:
            - {pkg: github.com/holdfast-policy/holdfast, desc: kube imports only props and forecast}
        rules:
          files:
            - "**/rules/*.go"
            - "**/findings/*.go"
            - "**/internal/{format,loss,ownership,overwrite}/*.go"
            - "!$test"
          list-mode: lax
          allow:
            - github.com/holdfast-policy/holdfast/props
            - github.com/holdfast-policy/holdfast/forecast
            - github.com/holdfast-policy/holdfast/kube
            - github.com/holdfast-policy/holdfast/internal/catalog
            - github.com/holdfast-policy/holdfast/internal/expression
            - github.com/holdfast-policy/holdfast/findings
            - github.com/holdfast-policy/holdfast/internal/format
            - github.com/holdfast-policy/holdfast/internal/glob
            - github.com/holdfast-policy/holdfast/internal/loss
            - github.com/holdfast-policy/holdfast/internal/overwrite
            - github.com/holdfast-policy/holdfast/internal/ownership
            - github.com/holdfast-policy/holdfast/internal/sliceutil
            - github.com/holdfast-policy/holdfast/internal/terminal
          deny:
            - {pkg: github.com/holdfast-policy/holdfast, desc: rules import nothing that does I/O or enforces}
        catalog:
          files: ["**/internal/catalog/*.go", "**/internal/expression/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/holdfast-policy/holdfast/props
            - github.com/holdfast-policy/holdfast/forecast
            - github.com/holdfast-policy/holdfast/kube
            - github.com/holdfast-policy/holdfast/internal/expression
          deny:
            - {pkg: github.com/holdfast-policy/holdfast, desc: the catalog is below the rules}
        driver:
          files: ["**/internal/driver/*.go", "**/internal/enforcement/*.go", "**/internal/config/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/holdfast-policy/holdfast/props
            - github.com/holdfast-policy/holdfast/forecast
            - github.com/holdfast-policy/holdfast/kube
            - github.com/holdfast-policy/holdfast/rules
            - github.com/holdfast-policy/holdfast/findings
            - github.com/holdfast-policy/holdfast/internal/cache
            - github.com/holdfast-policy/holdfast/internal/display
            - github.com/holdfast-policy/holdfast/internal/format
            - github.com/holdfast-policy/holdfast/internal/glob
            - github.com/holdfast-policy/holdfast/internal/sliceutil
            - github.com/holdfast-policy/holdfast/internal/config
            - github.com/holdfast-policy/holdfast/internal/enforcement
            - github.com/holdfast-policy/holdfast/internal/terminal
          deny:
            - {pkg: github.com/holdfast-policy/holdfast, desc: the driver reaches its sources through interfaces}
        no-io:
          files:
            - "**/props/*.go"
            - "**/forecast/*.go"
            - "**/kube/*.go"
            - "**/rules/*.go"
            - "**/findings/*.go"
            - "**/internal/{format,loss,ownership,overwrite}/*.go"
            - "**/internal/driver/*.go"
            - "**/internal/enforcement/*.go"
            - "**/internal/config/*.go"
            - "!$test"
          list-mode: lax
          allow: [net/url]
          deny:
            - {pkg: os, desc: I/O belongs to a source under internal}
            - {pkg: io, desc: I/O belongs to a source under internal}
            - {pkg: net, desc: I/O belongs to a source under internal}
            - {pkg: syscall, desc: I/O belongs to a source under internal}
            - {pkg: github.com/pulumi/pulumi/pkg, desc: I/O belongs to a source under internal}
            - {pkg: google.golang.org, desc: the protocol belongs to analyzer}
            - {pkg: github.com/pulumi/pulumi/sdk/v3/proto, desc: the protocol belongs to analyzer}
        internal:
          files: ["**/internal/**/*.go"]
          list-mode: lax
          deny:
            - {pkg: github.com/holdfast-policy/holdfast/analyzer, desc: analyzer is the top layer}
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofumpt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/holdfast-policy/holdfast
