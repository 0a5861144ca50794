// Package ownership knows which resources and Helm Releases hold each live object, and which objects contain others.
package ownership

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Claim is a resource's ownership of a live object.
type Claim struct {
	// Object's Name is, for a cloud type, its identifying inputs. They may be secret.
	Object   kube.Object
	Provider *forecast.Provider
	Cloud    *catalog.Adoption
}

func getDeclaredClaim(c *forecast.Change) (Claim, bool) {
	return buildClaim(&c.Resource, func() (kube.Object, bool) { return kube.GetDeclaredObject(c) })
}

// GetStoredClaim returns the claim of a stored resource, if it has one.
func GetStoredClaim(s *forecast.Stored) (Claim, bool) {
	if !s.IsManaged() {
		return Claim{}, false
	}
	return buildClaim(&s.Resource, func() (kube.Object, bool) { return kube.GetStoredObject(s) })
}

func buildClaim(r *forecast.Resource, getObject func() (kube.Object, bool)) (Claim, bool) {
	if r.Provider == nil || kube.IsPatch(r) {
		return Claim{}, false
	}
	if kube.IsKubernetesType(r.Type) {
		object, ok := getObject()
		return Claim{Object: object, Provider: r.Provider}, ok
	}
	entry := catalog.Lookup(r.Type)
	cloud := entry.Adoption
	if cloud == nil {
		return Claim{}, false
	}
	var identity []property.Value
	inputs := entry.Normalize(r.Inputs())
	for i, key := range slices.Concat(cloud.Identity, cloud.Optional) {
		value := inputs.Get(key)
		if value.HasComputed() || value.IsNull() && i < len(cloud.Identity) {
			return Claim{}, false
		}
		identity = append(identity, value)
	}
	name, err := props.EncodeJSON(property.New(identity))
	return Claim{kube.Object{Kind: string(cloud.Types[0]), Name: string(name)}, r.Provider, cloud}, err == nil
}

// FormatObject names the object that r claims, without showing a secret.
func (c Claim) FormatObject(r *forecast.Resource) string {
	switch {
	case c.Cloud != nil:
		return fmt.Sprintf("the same %s (by %s)", format.Kind(r.Type), format.List(c.Cloud.Identity))
	case HasSecretName(r):
		return "the same " + c.Object.Kind
	}
	return format.Object(c.Object)
}

// HasSecretName reports whether the name or the namespace of a resource's object is a secret.
func HasSecretName(r *forecast.Resource) bool {
	return slices.ContainsFunc([]string{"name", "namespace"}, func(key string) bool {
		return props.At(r.Inputs(), "metadata", key).IsSecret() || r.Inputs().Get(key).IsSecret()
	})
}

// listLiveIdentities returns the identities that the API server may have given a declared object. It drops the
// namespace of a cluster-scoped one, and fills it in where the provider could not.
func (c Claim) listLiveIdentities() []kube.Object {
	if c.Cloud != nil || kube.IsRenderOnly(c.Provider) {
		return []kube.Object{c.Object}
	}
	other := c.Object
	other.Namespace = format.TextIf(c.Object.Namespace == "", "default")
	return []kube.Object{c.Object, other}
}
