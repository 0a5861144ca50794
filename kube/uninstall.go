package kube

import (
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Filter selects objects by their identity, before anything is read from the cluster.
type Filter func(Manifest) bool

func (f Filter) selectManifests(manifests []Manifest) []Manifest {
	return slices.DeleteFunc(slices.Clone(manifests), func(m Manifest) bool { return !f(m) })
}

// ListUninstalled returns the selected objects that uninstalling a Release deletes, with their live bodies. At the end of an
// update it returns those that are gone.
func (x *Index) ListUninstalled(s *forecast.Stored, filter Filter) []Manifest {
	installed := filter.selectManifests(ListStoredManifests(s))
	if len(installed) == 0 || s.Provider == nil {
		return nil
	}
	if x.stack.Mode == forecast.Deploy && x.stack.IsFinished() {
		return slices.DeleteFunc(installed, func(m Manifest) bool {
			live, isFound, err := x.ReadLive(s.Provider, m.Type(), m.Path())
			return err != nil || isFound && !props.IsSet(live, "metadata", "deletionTimestamp")
		})
	}
	last := x.readHistory(s).last
	if last != nil {
		installed = filter.selectManifests(last.Manifests)
	}
	// An uninstall reads the annotation from the recorded manifest, not from the live object.
	deleted := x.listLive(s, slices.DeleteFunc(installed, Manifest.HasResourcePolicy))
	if last == nil {
		return slices.DeleteFunc(deleted, Manifest.HasResourcePolicy)
	}
	return deleted
}

// HasResourcePolicy reports whether an uninstall spares the object, which it does whatever the policy's value.
func (m Manifest) HasResourcePolicy() bool { return !m.getAnnotation(policyAnnotation).IsNull() }

// listLive returns the objects that exist, with their live bodies. One that cannot be read keeps its recorded body; if it
// has none, the forecast fails.
func (x *Index) listLive(s *forecast.Stored, manifests []Manifest) []Manifest {
	var existing []Manifest
	for _, manifest := range manifests {
		live, isFound, err := x.ReadLive(s.Provider, manifest.Type(), manifest.Path())
		switch {
		case isFound:
			manifest.Body = live
			existing = append(existing, manifest)
		case err != nil && manifest.Body.Len() > 0:
			existing = append(existing, manifest)
		case err != nil:
			x.stack.RecordFailure(forecast.Failure{Kind: forecast.ProviderFailed, Provider: s.Provider, Err: err}, &s.Resource)
		}
	}
	return existing
}
