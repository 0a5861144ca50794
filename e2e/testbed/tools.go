package testbed

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
)

// A Tool is a program that is built from one of the pinned modules under tools/.
type Tool struct {
	// Name is the executable's file name. A plugin's is pulumi-KIND-NAME.
	Name    string
	Version string
	// Module is the module's directory in the repository.
	Module string
	// Package is an import path, or a directory of the module that starts with "./".
	Package string
	// VersionVariable, if any, is set to Version by the linker.
	VersionVariable string
	// Assets are files of required modules that the tool reads from its own directory.
	Assets []Asset
}

// An Asset is a file in a Go module.
type Asset struct{ Module, Path string }

const kubernetesModule = "github.com/pulumi/pulumi-kubernetes/provider/v4"

var (
	// Pulumi is the CLI.
	Pulumi = Tool{
		Name: "pulumi", Version: "3.281.0",
		Module: "tools/pulumi", Package: "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi",
		VersionVariable: "github.com/pulumi/pulumi/sdk/v3/go/common/version.Version",
	}

	yamlHost = Tool{
		Name: "pulumi-language-yaml", Version: "1.41.1",
		Module: "tools/pulumi", Package: "github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml",
	}

	// dynamicBridge is the plugin behind `pulumi package add terraform-provider`. Its version is the default of a source build.
	dynamicBridge = Tool{
		Name: "pulumi-resource-terraform-provider", Version: "0.0.0-dev",
		Module: "tools/pulumi", Package: "github.com/pulumi/pulumi-terraform-bridge/v3/dynamic",
	}

	// A linter panics on code that is newer than the Go that built it, so it is always built from source.
	linter = Tool{
		Name: "golangci-lint", Version: "2.16.0",
		Module: "tools/lint", Package: "github.com/golangci/golangci-lint/v2/cmd/golangci-lint",
	}

	faultyProvider = Tool{Name: "faultyprovider", Version: "0", Module: ".", Package: "./e2e/testbed/faultyprovider"}

	// providers are the resource plugins by name. Every workspace has kubernetes; AddProvider gives it the others.
	providers = map[string]Tool{
		"kubernetes": {
			Name: "pulumi-resource-kubernetes", Version: "4.24.0",
			Module: "tools/providers", Package: "./kubernetes",
			VersionVariable: kubernetesModule + "/pkg/version.Version",
			Assets:          []Asset{{kubernetesModule, "cmd/pulumi-resource-kubernetes/schema.json"}},
		},
		// It emulates the version that it is installed as.
		"aws": {Name: "pulumi-resource-aws", Version: "0", Module: "tools/pulumi", Package: "./bridged"},
	}
)

// DownloadModules fetches the modules of the tools that every workspace has, so that it can overlap another build.
// A failure recurs in the tool's own build.
func DownloadModules(ctx context.Context) {
	repositoryRoot, err := FindRepositoryRoot()
	if err != nil {
		return
	}
	for _, tool := range []Tool{Pulumi, yamlHost, providers["kubernetes"]} {
		_, _ = runGo(ctx, filepath.Join(repositoryRoot, tool.Module), "list", "-deps", tool.Package)
	}
}

// ListTools returns the CLI, its plugins and the linter.
func ListTools() []Tool {
	return slices.AppendSeq([]Tool{Pulumi, yamlHost, dynamicBridge, linter}, maps.Values(providers))
}
