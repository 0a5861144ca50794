package kube

import (
	"errors"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Upgrade is what upgrading a Release does to the objects that it has installed.
type Upgrade struct {
	Changes []ObjectChange
	// Unchecked are the installed objects if the dry run could not be made, for Err.
	Unchecked []Manifest
	Err       error
}

// ObjectChange is the deletion or update of one installed object.
type ObjectChange struct {
	// Manifest has the live body for a deletion, and the recorded one for an update.
	Manifest
	Op forecast.Operation
	// New is the rendered body of an update.
	New property.Map
	// IsHook is set for a hook's object, which Helm deletes before it runs the hook again.
	IsHook bool
}

// IsUpgraded reports whether a resource is a Release that is updated in place.
func IsUpgraded(c *forecast.Change) bool {
	// Only a guarded Release is asked about when its inputs are unchanged.
	return c.Type == ReleaseType && c.Provider != nil && isUpgrade(c) && c.Old.Provider != nil &&
		(c.Edited() || c.Old.IsGuarded() || c.Old.HasInitErrors()) && c.Outcome().Op == forecast.Update
}

// ForecastUpgrade compares a Release's selected objects with its dry run. It is empty unless the Release is updated
// in place, with inputs that are known, and Helm does not refuse that.
func (x *Index) ForecastUpgrade(c *forecast.Change, filter Filter) (upgrade Upgrade) {
	if !IsUpgraded(c) {
		return Upgrade{}
	}
	rendering := x.RenderRelease(c)
	if !rendering.IsRendered && (rendering.Err == nil || errors.Is(rendering.Err, ErrRefused)) {
		return Upgrade{}
	}
	installed, isRecorded := x.listInstalled(c.Old, filter, true)
	if !isRecorded || !rendering.IsRendered {
		installed = x.listExisting(c.Provider, installed)
	}
	if !rendering.IsRendered {
		return Upgrade{Unchecked: installed, Err: rendering.Err}
	}
	rendered := rendering.IndexManifests()
	var dropped []Manifest
	for _, manifest := range installed {
		if body, isKept := rendered[manifest.Object]; isKept {
			upgrade.Changes = append(upgrade.Changes, ObjectChange{Manifest: manifest, Op: forecast.Update, New: body})
		} else {
			dropped = append(dropped, manifest)
		}
	}
	for _, live := range slices.DeleteFunc(x.listExisting(c.Provider, dropped), Manifest.IsKeptByUpgrade) {
		upgrade.Changes = append(upgrade.Changes, ObjectChange{Manifest: live, Op: forecast.Delete})
	}
	for _, live := range x.listExisting(c.Provider, filter.selectManifests(rendering.Hooks)) {
		upgrade.Changes = append(upgrade.Changes, ObjectChange{Manifest: live, Op: forecast.Delete, IsHook: true})
	}
	return upgrade
}

// ListDeleted returns the objects that the upgrade deletes.
func (u Upgrade) ListDeleted() (deleted []Manifest) {
	for _, change := range u.Changes {
		if change.Op == forecast.Delete {
			deleted = append(deleted, change.Manifest)
		}
	}
	return deleted
}

// IsKeptByUpgrade is for a live object, from which an upgrade reads the annotation. It takes only this exact value.
func (m Manifest) IsKeptByUpgrade() bool {
	return props.Text(m.Body, "metadata", "annotations", policyAnnotation) == "keep"
}
