# Run by `make dist`, which takes HOLDFAST_VERSION from PulumiPolicy.yaml. No git tag is needed, and nothing is uploaded.
version: 2
project_name: holdfast

snapshot:
  version_template: "{{ .Env.HOLDFAST_VERSION }}"

builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]

archives:
  - name_template: "holdfast_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - policy-pack/advisory.json
      - policy-pack/mandatory.json

checksum:
  name_template: checksums.txt
  algorithm: sha256

changelog:
  disable: true

release:
  disable: true
