package kube

import (
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
)

// programIndex holds the declared resources by their kind.
type programIndex struct {
	byKind      map[string][]*forecast.Change
	changeCount int
}

// ListDeclared returns the objects of these kinds that the program so far puts on a provider's cluster: its own
// resources, and the objects and hooks of each Release that is new or changed.
func (x *Index) ListDeclared(provider *forecast.Provider, kinds ...string) (manifests []Manifest) {
	for _, kind := range kinds {
		for _, c := range x.ListChanges(kind) {
			if object, isNamed := GetDeclaredObject(c); isNamed && x.IsSameCluster(provider, c.Provider) {
				manifest := NewManifest(c.Type, object.qualify("default"))
				manifest.Body = c.Inputs()
				manifests = append(manifests, manifest)
			}
		}
	}
	for _, c := range x.ListChanges("Release") {
		if c.Type == ReleaseType && c.Edited() && x.IsSameCluster(provider, c.Provider) {
			rendering := x.RenderRelease(c)
			manifests = append(manifests, Filter(func(m Manifest) bool { return slices.Contains(kinds, m.Kind) }).selectManifests(slices.Concat(rendering.Manifests, rendering.Hooks))...)
		}
	}
	return manifests
}

// ListChanges returns the resources of a kind that are declared so far.
func (x *Index) ListChanges(kind string) []*forecast.Change {
	for _, c := range x.stack.Changes()[x.program.changeCount:] {
		if _, declaredKind, isKubernetes := splitToken(c.Type); isKubernetes && c.Provider != nil && (c.IsTargeted() || c.Old != nil) {
			x.program.byKind[declaredKind] = append(x.program.byKind[declaredKind], c)
		}
		x.program.changeCount++
	}
	return x.program.byKind[kind]
}
