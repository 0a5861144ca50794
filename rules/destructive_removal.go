package rules

import (
	"path"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/props"
)

// setting is one kind of setting of one live object.
type setting struct {
	typ    tokens.Type
	target string
}

// checkRemovedSettings is about a resource whose deletion turns off a setting of another, such as a bucket's versioning.
func checkRemovedSettings(p *Pass) {
	hasRows := func(s *forecast.Stored) bool {
		return slices.ContainsFunc(catalog.Lookup(s.Type).Updates, func(row *catalog.Update) bool { return row.AppliesTo(forecast.Delete) })
	}
	getDeletedNames := sync.OnceValue(func() map[string]bool { return listDeletedNames(p) })
	getNewSettings := sync.OnceValue(func() map[setting]bool { return indexNewSettings(p) })
	for _, removed := range listDeletions(p, hasRows) {
		instance := getStoredInstance(removed)
		matches := filterSlice(instance.MatchUpdates(forecast.Delete, property.Map{}), func(match catalog.UpdateMatch) bool {
			target := props.Text(instance.Normalize(removed.Inputs()), match.Target)
			return !removed.IsPendingDeletion() && !getDeletedNames()[target] && !getNewSettings()[setting{instance.Type, target}]
		})
		if len(matches) > 0 {
			finding := newDeletionFinding(p, removed)
			finding.Cause = "the program no longer declares it"
			finding.Fix = []string{"put it back. To stop managing it and keep its effect, deploy it with retainOnDelete: true first."}
			reportMatches(p, finding, "Deleting "+formatResource(removed.URN), matches)
		}
	}
}

// listDeletedNames returns the IDs, ARNs and names of the resources that are deleted or replaced.
func listDeletedNames(p *Pass) map[string]bool {
	deleted := slices.Clone(p.Stack.Removed())
	for _, c := range p.Stack.Changes() {
		if c.Old != nil && c.Old.IsGuarded() && c.Outcome().Op == forecast.Replace {
			deleted = append(deleted, c.Old)
		}
	}
	names := map[string]bool{}
	for _, s := range filterSlice(deleted, canLose) {
		// The ID of a setting is often that of its target, which one of its inputs then has too.
		isSetting := len(catalog.Lookup(s.Type).Stateful) == 0 && slices.ContainsFunc(slices.Collect(s.Inputs().Keys()), func(key string) bool {
			return key != "name" && props.Text(s.Inputs(), key) == string(s.ID)
		})
		for _, name := range removeEmpty([]string{textIf(!isSetting, string(s.ID)), props.Text(s.Outputs(), "arn"), props.Text(s.Outputs(), "name")}) {
			names[name], names[path.Base(name)] = true, true
		}
	}
	return names
}

// indexNewSettings finds the settings of the new resources, one of which may succeed a removed one.
func indexNewSettings(p *Pass) map[setting]bool {
	settings := map[setting]bool{}
	for _, c := range p.Stack.Changes() {
		entry := catalog.Lookup(c.Type)
		for _, row := range entry.Updates {
			if row.AppliesTo(forecast.Delete) && c.Old == nil {
				settings[setting{entry.Type, props.Text(entry.Normalize(c.Inputs()), row.Target)}] = true
			}
		}
	}
	return settings
}
