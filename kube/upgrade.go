package kube

import (
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Upgrade is what upgrading a Release does to the objects that it has installed.
type Upgrade struct {
	Changes []ObjectChange
	// Unchecked are the installed objects of a chart that could not be rendered, for SkipReason.
	Unchecked               []Manifest
	SkipReason, ErrorOutput string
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
	// Doubt completes "because", and is "" if the render is exact enough to tell that the operation happens.
	Doubt string

	rendering *Rendering
}

// Why a render can differ from the upgrade.
const (
	doubtCluster      = "its template reads the cluster or tests for an upgrade, which a render ahead cannot do"
	doubtPostRenderer = "a post-renderer can change anything"
)

// ForecastUpgrade compares a Release's selected objects with its new render. It is empty unless the Release is updated
// in place, with inputs that are known.
func (x *Index) ForecastUpgrade(c *forecast.Change, filter Filter) Upgrade {
	// Only a guarded Release is asked about when its inputs are unchanged.
	if c.Provider == nil || !c.IsTargeted() || !isUpgrade(c) || c.Old.Provider == nil || !c.Edited() && (!c.Old.IsGuarded() || c.Outcome().Op != forecast.Update) {
		return Upgrade{}
	}
	release, _ := GetStoredObject(c.Old)
	rendering, installed := x.RenderRelease(c), filter.selectManifests(ListStoredManifests(c.Old))
	hooks := slices.DeleteFunc(filter.selectManifests(qualifyManifests(rendering.hooks, release.Namespace)), func(m Manifest) bool { return !isDeletedByUpgradeHook(m) })
	if len(installed)+len(hooks) == 0 || rendering.HasUnknowns || c.Outcome().Op != forecast.Update {
		return Upgrade{}
	}
	if !rendering.isRendered {
		return Upgrade{Unchecked: x.listLive(c.Old, installed), SkipReason: rendering.SkipReason, ErrorOutput: rendering.ErrorOutput}
	}
	if current := x.readHistory(c.Old).current; current != nil {
		installed = filter.selectManifests(current.Manifests)
	} else {
		installed = x.listLive(c.Old, installed)
	}
	var upgrade Upgrade
	rendered := rendering.indexManifests(release.Namespace)
	for _, manifest := range installed {
		body, isKept := rendered[manifest.Object]
		if isKept {
			upgrade.Changes = append(upgrade.Changes, ObjectChange{Manifest: manifest, Op: forecast.Update, New: body, rendering: rendering})
		}
		if doubt, mayBeDropped := x.assessDeletion(c, manifest, installed, isKept); mayBeDropped {
			for _, live := range x.listLive(c.Old, []Manifest{manifest}) {
				if !live.IsKeptByUpgrade() {
					upgrade.Changes = append(upgrade.Changes, ObjectChange{Manifest: live, Op: forecast.Delete, Doubt: doubt})
				}
			}
		}
	}
	if !props.IsTrue(c.Inputs(), "disableWebhooks") {
		for _, live := range x.listLive(c.Old, hooks) {
			change := ObjectChange{Manifest: live, Op: forecast.Delete, IsHook: true}
			if slices.ContainsFunc(rendering.listInexact(live), InexactDocument.hasInexactIdentity) {
				change.Doubt = doubtCluster
			}
			upgrade.Changes = append(upgrade.Changes, change)
		}
	}
	return upgrade
}

// assessDeletion decides whether an installed object may be missing from the real upgrade, and how certain that is.
func (x *Index) assessDeletion(c *forecast.Change, manifest Manifest, installed []Manifest, isKept bool) (doubt string, mayBeDropped bool) {
	rendering := x.RenderRelease(c)
	documents := rendering.listInexact(manifest)
	if isKept {
		return doubtCluster, slices.ContainsFunc(documents, func(d InexactDocument) bool { return d.HasInexactIdentity && d.Kind != "" && d.isSourceOf(manifest) })
	}
	if slices.ContainsFunc(documents, InexactDocument.hasInexactIdentity) {
		return doubtCluster, true
	}
	if !props.IsSet(c.Inputs(), "postrender") {
		return "", true
	}
	// An object that the chart itself made before is not the post-renderer's.
	release, _ := GetStoredObject(c.Old)
	if _, wasRendered := x.renderBaseline(c).indexManifests(release.Namespace)[manifest.Object]; wasRendered {
		return "", true
	}
	countKind := func(manifests []Manifest) int {
		return len(Filter(func(m Manifest) bool { return m.Kind == manifest.Kind }).selectManifests(manifests))
	}
	return doubtPostRenderer, countKind(rendering.Manifests) < countKind(installed)
}

// renderBaseline renders the stored inputs, once. A local chart is rendered as it is now.
func (x *Index) renderBaseline(c *forecast.Change) *Rendering {
	rendering := x.RenderRelease(c)
	if rendering.baseline == nil {
		rendering.baseline = x.renderValues(c, c.Old.Inputs(), x.getInstalledValues(c.Old))
	}
	return rendering.baseline
}

func (x *Index) getInstalledValues(s *forecast.Stored) property.Map {
	if current := x.readHistory(s).current; current != nil {
		return current.Values
	}
	return props.GetObject(s.Inputs(), "values")
}

// FindFieldDoubt returns why the rendered values of these keys may not be those of the upgrade, or "".
func (c ObjectChange) FindFieldDoubt(keys []string) string {
	if c.rendering.SkipReason != "" {
		return doubtPostRenderer
	}
	for _, document := range c.rendering.listInexact(c.Manifest) {
		if document.HasInexactIdentity || slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(document.Keys, key) }) {
			return doubtCluster
		}
	}
	return ""
}

func (r *Rendering) indexManifests(namespace string) map[Object]property.Map {
	bodies := map[Object]property.Map{}
	for _, manifest := range r.Manifests {
		bodies[manifest.qualify(namespace)] = manifest.Body
	}
	return bodies
}

// listInexact returns the inexact documents that could make the object.
func (r *Rendering) listInexact(m Manifest) []InexactDocument {
	if r.chart.ListInexact == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.chart.ListInexact()), func(d InexactDocument) bool {
		if !d.canHaveName(m.Name) || d.Template != "" && m.Template != "" && !d.isInChartOf(m) {
			return true
		}
		// A document of an unknown kind, such as a list of extra objects, counts only for what it made before.
		return d.Kind != m.Kind && (d.Kind != "" || d.Template != "" && m.Template != "" && !d.isSourceOf(m))
	})
}

func (d InexactDocument) hasInexactIdentity() bool { return d.HasInexactIdentity }

func (d InexactDocument) isSourceOf(m Manifest) bool {
	return d.isInChartOf(m) && strings.HasSuffix(m.Template, "/templates/"+d.Template)
}

// isInChartOf ignores the root chart's name, with which a manifest's Template starts.
func (d InexactDocument) isInChartOf(m Manifest) bool {
	_, relativePath, _ := strings.Cut(m.Template, "/")
	return strings.HasPrefix(relativePath, path.Join(d.SubChart, "templates")+"/")
}

func (d InexactDocument) canHaveName(name string) bool {
	return len(d.NamePatterns) == 0 || slices.ContainsFunc(d.NamePatterns, func(pattern string) bool {
		isMatch, _ := path.Match(pattern, name) // Its only metacharacter is *.
		return isMatch
	})
}

// isDeletedByUpgradeHook follows Helm, whose default policy is before-hook-creation, and which deletes no CRD for a hook.
func isDeletedByUpgradeHook(m Manifest) bool {
	hasItem := func(annotation string, items ...string) bool {
		return slices.ContainsFunc(strings.Split(props.Text(m.Body, "metadata", "annotations", annotation), ","), func(item string) bool {
			return slices.Contains(items, strings.ToLower(strings.TrimSpace(item)))
		})
	}
	return m.Kind != "CustomResourceDefinition" && hasItem(hookAnnotation, "pre-upgrade", "post-upgrade") &&
		(m.getAnnotation(hookPolicyAnnotation).IsNull() || hasItem(hookPolicyAnnotation, "before-hook-creation"))
}

// IsKeptByUpgrade is for a live object, from which an upgrade reads the annotation. It takes only this exact value.
func (m Manifest) IsKeptByUpgrade() bool {
	return props.Text(m.Body, "metadata", "annotations", policyAnnotation) == "keep"
}
