package kube

import "github.com/blang/semver"

// VersionRange is a range of provider versions, from From up to but not including Fixed.
type VersionRange struct{ From, Fixed semver.Version }

// Defect is the ranges of provider versions that have one defect.
type Defect []VersionRange

// Known defects of the Kubernetes provider.
var (
	// PatchUnderParent mistakes a Patch that has a parent for the whole object.
	PatchUnderParent = Defect{newVersionRange("3.29.1", "4.5.6"), newVersionRange("4.6.0", "4.6.1")}
	// EveryPatch takes over the fields that kubectl set when it updates any Patch.
	EveryPatch = Defect{newVersionRange("4.0.0", "4.5.2")}
	// CustomResourcePatch mistakes a Patch of a custom resource for the whole object.
	CustomResourcePatch = Defect{newVersionRange("3.29.1", "4.16.0")}
	// AdoptingCreate takes over an existing object in each create. Later versions do so only with upsertExistingObjects.
	AdoptingCreate = Defect{newVersionRange("4.0.0", "4.29.0")}
	// NoClusterIdentifier lacks the clusterIdentifier input.
	NoClusterIdentifier = Defect{newVersionRange("0.0.0", "4.16.0")}
)

func newVersionRange(from, fixed string) VersionRange {
	return VersionRange{semver.MustParse(from), semver.MustParse(fixed)}
}

// FindFix returns the nearest version that fixes the defect, if the given version has it.
// A pre-release counts as the release that it leads to.
func (d Defect) FindFix(version semver.Version) (fixed semver.Version, affected bool) {
	version.Pre = nil
	for _, s := range d {
		if version.GTE(s.From) && version.LT(s.Fixed) {
			return s.Fixed, true
		}
	}
	return semver.Version{}, false
}
