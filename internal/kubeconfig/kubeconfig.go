// Package kubeconfig loads the kubeconfig of a Kubernetes provider.
package kubeconfig

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/holdfast-policy/holdfast/props"
)

// Load accepts what the provider does: a path, what [Parse] accepts, or no value for the ambient kubeconfig.
func Load(input property.Value) (*api.Config, error) {
	if input.IsNull() || input.IsString() && input.AsString() == "" {
		return NewAmbientRules().Load()
	}
	if !input.IsString() {
		return Parse(input)
	}
	path := input.AsString()
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return Parse(input)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return clientcmd.Load(text)
}

// Parse accepts YAML or JSON text, or an object. It reads no file.
func Parse(input property.Value) (*api.Config, error) {
	if input.IsString() {
		return clientcmd.Load([]byte(input.AsString()))
	}
	text, err := props.EncodeJSON(input)
	if err != nil {
		return nil, err
	}
	return clientcmd.Load(text)
}

// NewAmbientRules finds the kubeconfig of a provider that is given none.
func NewAmbientRules() *clientcmd.ClientConfigLoadingRules {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.MigrationRules = nil // They would write files.
	return rules
}
