package rules

import (
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/props"
)

// target is one name of a live object, under its canonical type.
type target struct {
	typ  tokens.Type
	name string
}

// getTargets returns what a setting's inputs can refer to. It is empty if the row has no target, or that is unknown.
func getTargets(entry *catalog.Entry, row *catalog.Update, inputs property.Map) []target {
	name := props.Text(entry.Normalize(inputs), row.Target)
	if name == "" {
		return nil
	}
	if len(row.TargetTypes) == 0 {
		return []target{{name: name}}
	}
	return sliceutil.Map(row.TargetTypes, func(typ tokens.Type) target { return target{typ, name} })
}

// indexTargets returns the IDs, ARNs and names of the resources. A row with no target types refers to a whole ID or link.
func indexTargets(resources []*forecast.Stored) map[target]bool {
	targets := map[target]bool{}
	for _, s := range resources {
		outputs, typ := s.Outputs(), catalog.Lookup(s.Type).Type
		targets[target{name: string(s.ID)}], targets[target{name: props.Text(outputs, "selfLink")}] = true, true
		for _, name := range []string{string(s.ID), props.Text(outputs, "arn"), props.Text(outputs, "name"), props.Text(outputs, "selfLink")} {
			targets[target{typ, name}], targets[target{typ, path.Base(name)}] = true, true
		}
	}
	return targets
}

func containsAny(targets map[target]bool, candidates []target) bool {
	return slices.ContainsFunc(candidates, func(candidate target) bool { return targets[candidate] })
}

func hasRemovalRows(s *forecast.Stored) bool {
	return slices.ContainsFunc(catalog.Lookup(s.Type).Updates, func(row *catalog.Update) bool { return row.AppliesTo(forecast.Delete) })
}

// matchRemoval returns what deleting a setting turns off on an object that stays, among the rows that accept selects.
func matchRemoval(p *Pass, setting *forecast.Stored, accept func(*catalog.Update) bool) []catalog.UpdateMatch {
	instance := catalog.NewStoredInstance(setting)
	return sliceutil.Filter(instance.MatchUpdates(forecast.Delete, property.Map{}), func(match catalog.UpdateMatch) bool {
		if !accept(match.Update) {
			return false
		}
		// An update reaches a setting before it knows which resources the program has dropped.
		fact := findings.Fact{Name: "deleted-target " + match.ID, URN: setting.URN}
		if !p.builder.HasPreviewFact(fact) && !containsAny(p.getDeletedTargets(), getTargets(instance.Entry, match.Update, setting.Inputs())) {
			return true
		}
		p.builder.RecordFact(fact)
		return false
	})
}

// getDeletedTargets indexes the resources that are known to be deleted or replaced so far.
func (c *Context) getDeletedTargets() map[target]bool {
	if c.deletedTargets == nil {
		c.deletedTargets = map[target]bool{}
	}
	var deleted []*forecast.Stored
	for _, change := range c.stack.Changes()[c.scannedChangeCount:] {
		if c.scannedChangeCount++; change.Old != nil && change.MayChange() && change.Outcome().Op == forecast.Replace {
			deleted = append(deleted, change.Old)
		}
	}
	deleted, c.scannedRemovalCount = append(deleted, c.stack.Removed()[c.scannedRemovalCount:]...), len(c.stack.Removed())
	maps.Copy(c.deletedTargets, indexTargets(sliceutil.Filter(deleted, loss.CanLose)))
	return c.deletedTargets
}

// checkRemovedSettings is about a resource whose deletion turns off a setting of another, such as a bucket's versioning.
func checkRemovedSettings(p *Pass) {
	getNewSettings := sync.OnceValue(func() map[target]bool { return indexNewSettings(p) })
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return hasRemovalRows(s) && !s.IsPendingDeletion() }) {
		matches := matchRemoval(p, removed, func(row *catalog.Update) bool {
			entry := catalog.Lookup(removed.Type)
			return !getNewSettings()[target{entry.Type, props.Text(entry.Normalize(removed.Inputs()), row.Target)}]
		})
		if len(matches) > 0 {
			finding := p.builder.NewDeletion(removed)
			finding.Cause = p.builder.FormatRemovalCause()
			finding.Fix = []string{"put it back. To stop managing it and keep its effect, deploy it with retainOnDelete: true first."}
			firstIndex := len(p.Findings)
			reportMatches(p, finding, "Deleting "+format.Resource(removed.URN), matches)
			for i := firstIndex; i < len(p.Findings); i++ {
				p.Findings[i] = p.builder.AddRename(p.Findings[i], p.builder.FindRename(removed))
			}
		}
	}
}

// checkMovedSetting is about a setting that is replaced by one for another object. That deletes the old one too.
func checkMovedSetting(p *Pass, c *forecast.Change) {
	if c.Old == nil || !hasRemovalRows(c.Old) || !loss.CanLose(c.Old) || !c.Edited() {
		return
	}
	entry, isKnown := catalog.Lookup(c.Type), true
	matches := matchRemoval(p, c.Old, func(row *catalog.Update) bool {
		before, after := entry.Normalize(c.Old.Inputs()).Get(row.Target), entry.Normalize(c.Inputs()).Get(row.Target)
		isKnown = isKnown && !after.HasComputed()
		return !props.HaveEqualContent(after, before)
	})
	if len(matches) == 0 || !c.Outcome().MayReplace() || c.Outcome().Gone() {
		return
	}
	finding := findings.NewReplacement(c, "")
	finding.Fix = []string{"keep this resource as it was, and add another for the new object. To move it and keep its effect on the " +
		"old one, deploy it with retainOnDelete: true first."}
	if !isKnown {
		finding.Certainty = Might
	}
	reportMatches(p, finding, "Replacing "+format.Resource(c.URN), matches)
}

// indexNewSettings finds the targets of the new settings, under the setting's own type. One may succeed a removed one.
func indexNewSettings(p *Pass) map[target]bool {
	settings := map[target]bool{}
	for _, c := range p.Stack.Changes() {
		entry := catalog.Lookup(c.Type)
		for _, row := range entry.Updates {
			if row.AppliesTo(forecast.Delete) && c.Old == nil && props.Text(entry.Normalize(c.Inputs()), row.Target) != "" {
				settings[target{entry.Type, props.Text(entry.Normalize(c.Inputs()), row.Target)}] = true
			}
		}
	}
	return settings
}
