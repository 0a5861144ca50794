package main

import (
	"context"
	"encoding/json" // The apitype structs rely on v1's omitempty.
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/props"
)

// A syntheticStack is imported directly into a backend, because deploying 10,000 resources takes the engine too long.
// Each of its Deployments depends on the one before.
type syntheticStack struct {
	resources int
	// depth is the length of its chains of parents.
	depth int
	// padding is the size of an annotation on each resource.
	padding int
	// serverChanged gives the provider another server in the preview.
	serverChanged bool
}

const (
	deploymentType = "kubernetes:apps/v1:Deployment"
	providerType   = "pulumi:providers:kubernetes"
	deployment     = `{"apiVersion": "apps/v1", "kind": "Deployment",
		"metadata": {"name": %[1]q, "namespace": "default", "labels": {"app": %[1]q}, "annotations": {"notes": %[2]q}},
		"spec": {"replicas": 2, "selector": {"matchLabels": {"app": %[1]q}}, "template": {"metadata": {"labels": {"app": %[1]q}},
			"spec": {"containers": [{"name": "server", "image": "server:1.4.2", "ports": [{"containerPort": 8080}],
				"envFrom": [{"configMapRef": {"name": %[1]q}}], "readinessProbe": {"httpGet": {"path": "/ready", "port": 8080}},
				"resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "256Mi"}}}]}}}}`
	// The provider only diffs these, and never connects.
	kubeconfig = `{"current-context": "c", "contexts": [{"name": "c", "context": {"cluster": "c"}}],
		"clusters": [{"name": "c", "cluster": {"server": "https://%s:1"}}]}`
)

func (s syntheticStack) buildStateEntries(server string) ([]apitype.ResourceV3, error) {
	newURN := func(parent, typ tokens.Type, name string) resource.URN {
		return resource.NewURN("dev", "bench", parent, typ, name)
	}
	root := apitype.ResourceV3{URN: newURN("", resource.RootStackType, "bench-dev"), Type: resource.RootStackType}
	provider := apitype.ResourceV3{
		URN: newURN("", providerType, "cluster"), Type: providerType, Custom: true, ID: "id", Parent: root.URN,
		Inputs: map[string]any{"kubeconfig": fmt.Sprintf(kubeconfig, server)},
	}
	if !s.serverChanged {
		provider.Inputs["clusterIdentifier"] = "bench"
	}
	provider.Outputs = provider.Inputs
	entries := []apitype.ResourceV3{root, provider}
	for i := range s.resources {
		name, previous := fmt.Sprint("app", i), entries[len(entries)-1].URN
		entry := apitype.ResourceV3{
			URN: newURN("", deploymentType, name), Type: deploymentType, Custom: true, ID: resource.ID("default/" + name),
			Parent: root.URN, Provider: string(provider.URN) + "::id", Dependencies: []resource.URN{previous},
		}
		if i%s.depth > 0 {
			entry.URN, entry.Parent = newURN(previous.QualifiedType(), deploymentType, name), previous
		}
		if err := json.Unmarshal(fmt.Appendf(nil, deployment, name, strings.Repeat("n", s.padding)), &entry.Inputs); err != nil {
			return nil, err
		}
		entry.Outputs = entry.Inputs
		entries = append(entries, entry)
	}
	return entries, nil
}

// createWorkspace returns a workspace that contains the stack, and the size of its export in MiB.
func (s syntheticStack) createWorkspace(ctx context.Context, root string) (*testbed.Workspace, float64, error) {
	workspace, err := newWorkspace(ctx, root)
	if err != nil {
		return nil, 0, err
	}
	entries, err := s.buildStateEntries("127.0.0.1")
	if err != nil {
		return nil, 0, err
	}
	state, err := json.Marshal(map[string]any{"version": 3, "deployment": apitype.DeploymentV3{Resources: entries}})
	if err != nil {
		return nil, 0, err
	}
	for name, content := range map[string][]byte{"Pulumi.yaml": []byte(projectFile), "state.json": state} {
		if err := os.WriteFile(filepath.Join(workspace.ProjectDirectory, name), content, 0o600); err != nil {
			return nil, 0, err
		}
	}
	var export string
	for _, command := range []string{"stack init dev", "stack import --file state.json", "stack export"} {
		if export, err = testbed.RunCommand(workspace.NewPulumiCommand(ctx, strings.Fields(command)...)); err != nil {
			return nil, 0, err
		}
	}
	return workspace, float64(len(export)) / (1 << 20), nil
}

// buildAnalyzerResources returns the resources that the engine would send to a pack.
func (s syntheticStack) buildAnalyzerResources() ([]plugin.AnalyzerStackResource, error) {
	entries, err := s.buildStateEntries(map[bool]string{false: "127.0.0.1", true: "localhost"}[s.serverChanged])
	var resources []plugin.AnalyzerStackResource
	for _, entry := range entries {
		r := plugin.AnalyzerResource{
			URN: entry.URN, Type: entry.Type, Name: entry.URN.Name(), Properties: props.ConvertJSON(entry.Inputs).AsMap(),
			Options: plugin.AnalyzerResourceOptions{Parent: entry.Parent},
		}
		if entry.Provider != "" {
			provider := resources[1]
			r.Provider = &plugin.AnalyzerProviderResource{URN: provider.URN, Type: provider.Type, Name: provider.Name, Properties: provider.Properties}
		}
		resources = append(resources, plugin.AnalyzerStackResource{AnalyzerResource: r, Parent: entry.Parent, Dependencies: entry.Dependencies})
	}
	return resources, err
}
