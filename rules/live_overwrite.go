package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/overwrite"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/props"
)

// checkLiveEntries is the part of authoritative-overwrite about entries that no resource of the stack has set.
func checkLiveEntries(p *Pass, c *forecast.Change) {
	entry := catalog.Lookup(c.Type)
	for _, row := range entry.ListLiveRows() {
		// An unchanged resource must cost no request.
		if !c.IsTargeted() || c.Provider == nil || row.Live.Source == catalog.FromRead && c.Old != nil && !p.Stack.IsRefreshEnabled() && !c.Edited() {
			continue
		}
		// All entries of an object that this update creates are defaults, such as its creator's role.
		newObject := findings.Fact{Name: "new-object " + row.ID, URN: c.URN}
		if p.builder.HasPreviewFact(newObject) {
			continue
		}
		foreign, err := overwrite.LiveSet{Row: row, Stack: p.Stack, Owner: &c.Resource, Declared: c, Stored: c.Old}.FindForeign()
		if c.Old == nil && row.Live.Defaults != "" && !foreign.IsObjectFound {
			p.builder.RecordFact(newObject)
		}
		// A replacement starts from no state, so its provider has nothing to compare.
		if len(foreign.Entries) == 0 && err == nil || !writesSet(c, row) || row.Live.Source == catalog.FromState && c.Verified().Op == forecast.Replace {
			continue
		}
		finding := Finding{URN: c.URN, Subject: c.Subject(), Cause: "it writes them as a whole"}
		if finding.Fix = []string{"declare those entries in it too, or have their owner remove them first."}; foreign.IsUnknown {
			finding.Certainty = Might
		}
		reportForeignEntries(p, finding, format.Resource(c.URN), row, foreign, err)
	}
}

func clearsLiveEntries(s *forecast.Stored) bool {
	return loss.CanLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).ListLiveRows(), (*catalog.Overwrite).ClearsLiveOnDelete)
}

func checkClearedLiveEntries(p *Pass) {
	if p.Stack.IsApplied() {
		return
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return clearsLiveEntries(s) && !configuresDeletedObject(s) }) {
		for _, row := range sliceutil.Filter(catalog.Lookup(removed.Type).ListLiveRows(), (*catalog.Overwrite).ClearsLiveOnDelete) {
			foreign, err := overwrite.LiveSet{Row: row, Stack: p.Stack, Owner: &removed.Resource, Stored: removed}.FindForeign()
			if len(foreign.Entries) > 0 || err != nil {
				finding := p.builder.NewDeletion(removed)
				finding.Cause, finding.Fix = p.builder.FormatRemovalCause(), []string{"deploy it with retainOnDelete: true first, and remove it in the next update."}
				reportForeignEntries(p, finding, "Deleting "+format.Resource(removed.URN), row, foreign, err)
			}
		}
	}
}

// configuresDeletedObject reports whether an input names a resource that is deleted too, and takes the set with it.
func configuresDeletedObject(setting *forecast.Stored) bool {
	inputs := setting.Inputs()
	return slices.ContainsFunc(setting.Dependencies(), func(s *forecast.Stored) bool {
		return s.IsRemoved() && loss.CanLose(s) && slices.ContainsFunc(slices.Collect(inputs.Keys()), func(key string) bool {
			name := props.Text(inputs, key)
			return name != "" && (name == string(s.ID) || name == props.Text(s.Outputs(), "name"))
		})
	})
}

// reportForeignEntries only advises after a failed read, since nothing shows that any entry is at stake.
func reportForeignEntries(p *Pass, finding Finding, subject string, row *catalog.Overwrite, foreign overwrite.Foreign, err error) {
	if errors.Is(err, forecast.ErrNoLiveAccess) {
		return
	} else if err != nil {
		p.Report(Finding{
			URN: finding.URN, Certainty: Advice, ErrorOutput: forecast.GetErrorOutput(err),
			Headline: fmt.Sprintf("Holdfast could not read %s, which %s replaces: %v", row.Setting, format.Resource(finding.URN), err),
			Fix:      []string{"check that no other owner has an entry there."},
		})
		return
	}
	verb := "will"
	if finding.Certainty == Might {
		verb = "might"
	} else if row.Advisory {
		finding.Certainty = Advice
	}
	finding.Headline = fmt.Sprintf("%s %s remove from %s %s that this stack never declared", subject, verb, row.Setting, format.Count(len(foreign.Entries), "live item"))
	if !foreign.Entries[0].IsSecret() {
		finding.Details = []string{"Removed: " + format.List(sliceutil.Map(foreign.Entries, func(entry property.Value) string { return strconv.Quote(entry.AsString()) })) + "."}
	}
	finding.Changes = sliceutil.Map(foreign.Entries, func(entry property.Value) forecast.Field {
		return forecast.Field{Path: findings.RemovedEntryPath, Old: entry}
	})
	p.Report(finding)
}
