package differential

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"go.yaml.in/yaml/v4"
)

//go:embed testdata/kinds.yaml
var kindsFile []byte

const (
	configMapType = "kubernetes:core/v1:ConfigMap"
	releaseType   = "kubernetes:helm.sh/v3:Release"
	roleType      = "aws:iam/role:Role"
)

type object = map[string]any

// A kind is a resource type and a template of its inputs.
type kind struct {
	Type tokens.Type
	// Naming is "auto" or "fixed" if the type supports only auto-naming or only an explicit name.
	Naming string
	Inputs object
}

var loadKinds = sync.OnceValue(func() []*kind {
	var all []*kind
	if err := yaml.Unmarshal(kindsFile, &all); err != nil {
		panic(err)
	}
	for _, k := range all {
		if k.isKubernetesObject() {
			k.addObjectHeader()
		}
	}
	return all
})

func findKind(token tokens.Type) *kind {
	return loadKinds()[slices.IndexFunc(loadKinds(), func(k *kind) bool { return k.Type == token })]
}

func (k *kind) isProvider() bool  { return providers.IsProviderType(k.Type) }
func (k *kind) isComponent() bool { return k.getPackage() == "test" }
func (k *kind) isOrdinary() bool  { return !k.isProvider() && !k.isComponent() }

func (k *kind) isKubernetesObject() bool {
	return k.Type.Package() == "kubernetes" && k.Type != releaseType
}

func (k *kind) getPackage() string {
	if k.isProvider() {
		return string(k.Type.Name())
	}
	return string(k.Type.Package())
}

func (k *kind) addObjectHeader() {
	metadata := object{
		"name": "$name", "labels": object{"owner": "$mutable"},
		// Without a kubelet nothing becomes ready, and a same-name replacement conflicts with the old field manager.
		"annotations": object{"pulumi.com/skipAwait": "true", "pulumi.com/patchForce": "true"},
	}
	overrides, _ := k.Inputs["metadata"].(object)
	maps.Copy(metadata, overrides)
	inputs := object{"apiVersion": strings.TrimPrefix(string(k.Type.Module().Name()), "core/"), "kind": string(k.Type.Name())}
	maps.Copy(inputs, k.Inputs)
	inputs["metadata"] = metadata
	k.Inputs = inputs
}

// findPaths returns the property paths that contain one of placeholders, in the syntax of ignoreChanges.
func (k *kind) findPaths(placeholders ...string) []string {
	var paths []string
	var walk func(value any, path resource.PropertyPath)
	walk = func(value any, path resource.PropertyPath) {
		switch value := value.(type) {
		case object:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				walk(value[key], append(slices.Clone(path), key))
			}
		case []any:
			for i, element := range value {
				walk(element, append(slices.Clone(path), i))
			}
		case string:
			if slices.ContainsFunc(placeholders, func(p string) bool { return strings.Contains(value, p) }) {
				paths = append(paths, path.String())
			}
		}
	}
	walk(k.Inputs, nil)
	return paths
}

func (k *kind) getMutablePaths() []string   { return k.findPaths("$mutable", "$asset", "$kubeconfig") }
func (k *kind) getImmutablePaths() []string { return k.findPaths("$immutable", "$kubeconfig") }
