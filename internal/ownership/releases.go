package ownership

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// Releases maps objects to the Helm Releases that contain them. They have no resources of their own.
type Releases struct {
	kube      *kube.Index
	installed map[kube.Object][]*forecast.Stored
	// rendered holds the Releases that are new or changed in this run.
	rendered   map[kube.Object][]*forecast.Change
	isRendered map[*forecast.Change]bool
}

// GetReleases indexes the stored Releases on first use.
func (x *Index) GetReleases() *Releases {
	if x.releases != nil {
		return x.releases
	}
	x.releases = &Releases{
		kube: x.kube, installed: map[kube.Object][]*forecast.Stored{},
		rendered: map[kube.Object][]*forecast.Change{}, isRendered: map[*forecast.Change]bool{},
	}
	for _, s := range x.stack.Stored() {
		if s.Type != kube.ReleaseType || !s.IsManaged() {
			continue
		}
		release, _ := kube.GetStoredObject(s)
		for _, object := range kube.ListInstalled(s.Outputs(), release.Namespace) {
			x.releases.installed[object] = append(x.releases.installed[object], s)
		}
	}
	return x.releases
}

// AddRelease records what a new or changed Release renders.
func (x *Releases) AddRelease(c *forecast.Change, manifests []kube.Manifest) {
	x.isRendered[c] = true
	for _, manifest := range manifests {
		if !slices.Contains(x.rendered[manifest.Object], c) {
			x.rendered[manifest.Object] = append(x.rendered[manifest.Object], c)
		}
	}
}

// IsEmpty reports whether no Release has an object.
func (x *Releases) IsEmpty() bool { return len(x.installed)+len(x.rendered) == 0 }

// HasInstalled reports whether the object is among those of the stored Release.
func (x *Releases) HasInstalled(s *forecast.Stored, object kube.Object) bool {
	return slices.Contains(x.installed[object], s)
}

// ListOwners returns the Releases that have the object or are about to, leaving out stored ones that accept rejects.
func (x *Releases) ListOwners(declared Claim, accept func(*forecast.Stored) bool) []resource.URN {
	var owners []resource.URN
	for _, s := range x.installed[declared.Object] {
		// For one that was upgraded earlier in this run, its new render counts instead.
		isUpgraded := x.isRendered[s.Successor] && s.Successor.Outcome().Op != forecast.Replace
		if !isUpgraded && accept(s) && x.kube.IsSameCluster(declared.Provider, s.Provider) && !s.IsDeleted() {
			owners = append(owners, s.URN)
		}
	}
	for _, c := range x.rendered[declared.Object] {
		if x.kube.IsSameCluster(declared.Provider, c.Provider) {
			owners = append(owners, c.URN)
		}
	}
	return owners
}

// ListInstallers returns the stored Releases that have installed the object.
func (x *Releases) ListInstallers(provider *forecast.Provider, object kube.Object) []*forecast.Stored {
	return sliceutil.Filter(x.installed[object], func(s *forecast.Stored) bool { return x.kube.IsSameCluster(provider, s.Provider) })
}
