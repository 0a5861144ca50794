package loss

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Index caches what is known of the stored resources, under any [Types].
type Index struct {
	stack           *forecast.Stack
	kube            *kube.Index
	owners          *ownership.Index
	storedRows      map[storedRowKey]*catalog.Stateful
	storedManifests map[*forecast.Stored][]kube.Manifest
}

// NewIndex returns an empty index.
func NewIndex(stack *forecast.Stack, kubeIndex *kube.Index, owners *ownership.Index) *Index {
	return &Index{stack, kubeIndex, owners, map[storedRowKey]*catalog.Stateful{}, map[*forecast.Stored][]kube.Manifest{}}
}

// Finder finds losses under the options of one rule.
type Finder struct {
	*Index
	Types
}

// CanLose reports whether Pulumi would delete the live object with the resource.
func CanLose(s *forecast.Stored) bool { return s.IsManaged() && !s.Retained() }

// IsStateful reports whether deleting a stored resource could be a loss that blocks. It reads only the state, so it
// includes every resource whose live object may have a condition that the state lacks.
func (f Finder) IsStateful(s *forecast.Stored) bool { return f.MayLose(s, false) }

// MayLose is [Finder.IsStateful], with advisory losses if includesAdvisory is set.
func (f Finder) MayLose(s *forecast.Stored, includesAdvisory bool) bool {
	hasRow := func(entry *catalog.Entry, id string) bool {
		return entry != nil && slices.ContainsFunc(entry.Stateful, func(row *catalog.Stateful) bool {
			return row.Selects(id) && (includesAdvisory || !row.Advisory)
		})
	}
	if !CanLose(s) {
		return false
	}
	if slices.ContainsFunc(f.listViewLosses(s), func(x Loss) bool { return includesAdvisory || !x.Advisory }) {
		return true
	}
	entry := f.findStatefulEntry(s.Type)
	if s.Type == kube.ReleaseType && entry == nil {
		// The state does not name the items of a List, so only Helm's record tells all that a Release has.
		return !f.IsIgnored(s) && (includesAdvisory || slices.ContainsFunc(f.ListStoredManifests(s), func(m kube.Manifest) bool { return hasRow(f.findStatefulEntry(m.Type()), m.Path()) }))
	}
	if !hasRow(entry, string(s.ID)) || kube.IsPatch(&s.Resource) {
		return false
	}
	if isCustomResource(s) {
		return true
	}
	row := f.findStoredRow(s, entry)
	return row != nil && (includesAdvisory || !row.Advisory)
}

func isCustomResource(s *forecast.Stored) bool {
	object, isObject := kube.GetStoredObject(s)
	return isObject && object.IsCustom() && s.Type != kube.ReleaseType
}

// findStoredRow is memoized, because each guard asks for each resource.
func (x *Index) findStoredRow(s *forecast.Stored, entry *catalog.Entry) *catalog.Stateful {
	key := storedRowKey{s, entry}
	row, isCached := x.storedRows[key]
	if !isCached {
		instance := catalog.NewStoredInstance(s)
		instance.Entry = entry
		row = instance.FindStateful()
		x.storedRows[key] = row
	}
	return row
}

type storedRowKey struct {
	stored *forecast.Stored
	entry  *catalog.Entry
}

// ListStoredManifests returns the objects in a Release's outputs, without their bodies.
func (x *Index) ListStoredManifests(release *forecast.Stored) []kube.Manifest {
	manifests, isCached := x.storedManifests[release]
	if !isCached {
		manifests = kube.ListStoredManifests(release)
		x.storedManifests[release] = manifests
	}
	return manifests
}

// ListLosses returns what deleting a stored resource destroys. It can read the cluster, so call it only for a resource
// that is about to be deleted.
func (f Finder) ListLosses(s *forecast.Stored) List {
	if !f.MayLose(s, true) {
		return nil
	}
	instance := catalog.NewStoredInstance(s)
	if instance.Entry = f.findStatefulEntry(s.Type); instance.Entry == nil && s.Type != kube.ReleaseType {
		return f.listViewLosses(s)
	} else if instance.Entry == nil {
		return f.ListDroppedLosses(s, f.kube.ListUninstalled(s, f.SelectStateful()))
	}
	object, isObject := kube.GetStoredObject(s)
	manifest := kube.NewManifest(s.Type, object)
	// Controllers and people add the finalizers and annotations that decide what an operator deletes.
	if isCustomResource(s) && instance.HasConditions() && s.Provider != nil {
		body := props.Merge(s.Outputs(), s.Inputs())
		instance.GetInputs = func() property.Map { return body }
		var live property.Map
		var isFound bool
		// A failed read matters only if the state alone would let the deletion pass.
		if row := instance.FindStateful(); row == nil || row.Advisory {
			live, isFound = f.kube.RequireLive(&s.Resource, manifest)
		} else {
			live, isFound, _ = f.kube.ReadLive(s.Provider, manifest)
		}
		if isFound {
			body = live
		}
	}
	row := instance.FindStateful()
	if row == nil || instance.TestHarmless(s.Provider, row.HarmlessIf) == expression.True {
		return nil
	}
	found := Loss{Stateful: row, instance: instance}
	if !isObject || row.Evidence == "" {
		return List{found}
	}
	manifest.Body = s.Inputs()
	return f.applyEvidence(found, deletion{manifest, s})
}

// MayBlockDeletion is [Finder.IsStateful], or a type for which the cluster can show a loss that blocks.
func (f Finder) MayBlockDeletion(s *forecast.Stored) bool {
	if !f.MayLose(s, true) {
		return false
	}
	if s.Type == kube.SecretType && !f.IsStateful(s) {
		keys := slices.Concat(slices.Collect(props.GetObject(s.Inputs(), "data").Keys()), slices.Collect(props.GetObject(s.Inputs(), "stringData").Keys()))
		return slices.ContainsFunc(keys, props.IsConfidentialKey)
	}
	return s.Type == kube.ReleaseType || s.Type == kube.ServiceType || f.IsStateful(s)
}

// ListDroppedLosses returns what deleting objects of a Release destroys, by the evidence of the cluster.
func (f Finder) ListDroppedLosses(release *forecast.Stored, manifests []kube.Manifest) (found List) {
	for _, x := range f.ListObjectLosses(manifests) {
		found = append(found, f.applyEvidence(x, deletion{*x.Manifest, release})...)
	}
	return found
}

// listViewLosses returns what goes with the resources inside a Terraform module.
func (f Finder) listViewLosses(s *forecast.Stored) (found List) {
	for _, view := range s.Views() {
		instance := catalog.NewStoredInstance(view)
		if instance.Entry = f.findStatefulEntry(view.Type); instance.Entry == nil || f.IsIgnored(s) {
			continue
		}
		if row := f.findStoredRow(view, instance.Entry); row != nil {
			found = append(found, Loss{Stateful: row, instance: instance, view: view})
		}
	}
	return found
}

// SelectStateful selects the objects of a Release that have a stateful row.
func (f Finder) SelectStateful() kube.Filter {
	return func(m kube.Manifest) bool {
		entry := f.findStatefulEntry(m.Type())
		return entry != nil && slices.ContainsFunc(entry.Stateful, func(row *catalog.Stateful) bool { return row.Selects(m.Path()) })
	}
}

// ListObjectLosses returns what deleting objects of a Release destroys, by the catalog. A row that blocks applies to an
// object that has no body, whatever its condition.
func (f Finder) ListObjectLosses(manifests []kube.Manifest) (found List) {
	for _, manifest := range manifests {
		instance := catalog.NewManifestInstance(manifest)
		if instance.Entry = f.findStatefulEntry(manifest.Type()); instance.Entry == nil {
			continue
		}
		row := instance.FindStateful()
		if index := slices.IndexFunc(instance.Stateful, func(row *catalog.Stateful) bool { return row.Selects(manifest.Path()) && !row.Advisory }); index >= 0 && manifest.Body.Len() == 0 {
			row = instance.Stateful[index]
		}
		if row != nil {
			found = append(found, Loss{Stateful: row, instance: instance, Manifest: &manifest})
		}
	}
	return found
}

// ListDeclaredLosses returns what destroying a declared resource would lose.
func (f Finder) ListDeclaredLosses(c *forecast.Change) List {
	instance := catalog.NewDeclaredInstance(c)
	switch instance.Entry = f.findStatefulEntry(c.Type); {
	case instance.Entry != nil:
		if row := instance.FindStateful(); row != nil && !kube.IsPatch(&c.Resource) {
			return List{{Stateful: row, instance: instance}}
		}
	case c.Type != kube.ReleaseType || !f.stack.HasState():
	case c.Edited():
		return f.ListObjectLosses(sliceutil.Filter(f.kube.RenderRelease(c).Manifests, func(m kube.Manifest) bool { return !m.IsKeptByUninstall }))
	case !f.stack.IsApplied():
		return f.ListLosses(c.Old)
	}
	return nil
}
