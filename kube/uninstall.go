package kube

import (
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
)

// Filter selects objects by their identity, before anything is read from the cluster.
type Filter func(Manifest) bool

func (f Filter) selectManifests(manifests []Manifest) []Manifest {
	return slices.DeleteFunc(slices.Clone(manifests), func(m Manifest) bool { return !f(m) })
}

func (x *Index) readRevision(provider *forecast.Provider, release Object, isUpgrade bool) ([]Manifest, error) {
	client, err := x.getClient(provider)
	if err != nil {
		return nil, err
	}
	manifests, err := client.ReadRevision(release, isUpgrade)
	return qualifyManifests(manifests, release.Namespace), err
}

// listInstalled returns the selected objects of a Release. If Helm's record cannot be read, they are those that the
// state names, and have no bodies.
func (x *Index) listInstalled(s *forecast.Stored, filter Filter, isUpgrade bool) (_ []Manifest, isRecorded bool) {
	release, _ := GetStoredObject(s)
	manifests, err := x.readRevision(s.Provider, release, isUpgrade)
	if err != nil {
		manifests = ListStoredManifests(s)
	}
	return filter.selectManifests(manifests), err == nil
}

// ListUninstalled returns the selected objects that uninstalling a Release deletes, with their live bodies. At the end of an
// update it returns those that are gone.
func (x *Index) ListUninstalled(s *forecast.Stored, filter Filter) []Manifest {
	if x.stack.IsApplied() {
		return slices.DeleteFunc(filter.selectManifests(ListStoredManifests(s)), func(m Manifest) bool {
			live, isFound, _ := x.ReadLive(s.Provider, m)
			return isFound && !IsTerminating(live)
		})
	}
	installed, isRecorded := x.listInstalled(s, filter, false)
	deleted := x.listExisting(s.Provider, slices.DeleteFunc(installed, func(m Manifest) bool { return m.IsKeptByUninstall }))
	return slices.DeleteFunc(deleted, func(m Manifest) bool { return !isRecorded && m.IsKeptByUpgrade() })
}
