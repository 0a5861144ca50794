package schemas

import (
	"iter"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/catalog"
)

// A resolver finds the schemas of one package's types, and loads each index on first use.
type resolver struct {
	t           *testing.T
	packageName string
	indexes     map[string]*index
}

func newResolver(t *testing.T, packageName string) *resolver {
	t.Helper()
	if testing.Short() {
		t.Skip("downloads SDKs and providers")
	}
	return &resolver{t, packageName, map[string]*index{}}
}

func (r *resolver) loadOnce(key string, load func() (*index, error)) *index {
	if r.indexes[key] == nil {
		x, err := load()
		require.NoError(r.t, err)
		r.indexes[key] = x
	}
	return r.indexes[key]
}

// listIndexes yields the sources that can declare typ, newest first. It yields none for an API group that has no source.
func (r *resolver) listIndexes(typ tokens.Type) iter.Seq[*index] {
	return func(yield func(*index) bool) {
		for _, version := range sdkVersions[r.packageName] {
			x := r.loadOnce(version, func() (*index, error) { return loadSDK(r.t.Context(), r.packageName, version) })
			if r.packageName == "kubernetes" && !x.hasGroup(getGroup(typ)) {
				if x = r.loadOnce(crdDirectoryVariable, loadCRDs); !x.hasGroup(getGroup(typ)) {
					return
				}
			}
			if !yield(x) {
				return
			}
		}
	}
}

func (r *resolver) hasSource(typ tokens.Type) bool {
	for range r.listIndexes(typ) {
		return true
	}
	return false
}

// listViews yields each version of typ, newest first.
func (r *resolver) listViews(typ tokens.Type) iter.Seq[resourceView] {
	return func(yield func(resourceView) bool) {
		for x := range r.listIndexes(typ) {
			for _, schema := range x.findResources(typ) {
				if !yield(resourceView{index: x, schema: schema}) {
					return
				}
			}
		}
	}
}

func (r *resolver) findNewestView(typ tokens.Type) (resourceView, bool) {
	for view := range r.listViews(typ) {
		return view, true
	}
	return resourceView{}, false
}

// loadTerraformIndex returns nil if the package's Terraform provider cannot be installed.
func (r *resolver) loadTerraformIndex() *index {
	provider, isAvailable := terraformProviders[r.packageName]
	if !isAvailable {
		return nil
	}
	return r.loadOnce(provider.name, func() (*index, error) { return provider.loadIndex(r.t.Context()) })
}

// findResources returns the schema of typ, or of every kind in the group if its kind is *.
func (x *index) findResources(typ tokens.Type) []resourceSchema {
	if schema, exists := x.Resources[typ]; exists {
		return []resourceSchema{schema}
	}
	var schemas []resourceSchema
	if prefix, isWildcard := strings.CutSuffix(string(typ), "*"); isWildcard {
		for candidate, schema := range x.Resources {
			if strings.HasPrefix(string(candidate), prefix) {
				schemas = append(schemas, schema)
			}
		}
	}
	return schemas
}

func (x *index) hasGroup(group string) bool {
	return len(x.findResources(catalog.GetKubernetesType(group, "*"))) > 0
}

// getGroup returns the API group of a canonical Kubernetes type.
func getGroup(typ tokens.Type) string { return typ.Module().Name().String() }
