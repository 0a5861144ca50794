// Command holdfast is a Pulumi policy pack that stops the updates that destroy things.
package main

import (
	_ "embed"

	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/analyzer"
	pack "github.com/holdfast-policy/holdfast/policy-pack"
)

// manifest is the one source of the version.
//
//go:embed PulumiPolicy.yaml
var manifest []byte

func main() {
	var metadata struct{ Version, Description string }
	if err := yaml.Unmarshal(manifest, &metadata); err != nil {
		panic(err)
	}
	analyzer.Main(analyzer.Pack{Name: pack.Name, Version: metadata.Version, Description: metadata.Description, Rules: pack.Rules})
}
