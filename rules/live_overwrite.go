package rules

import (
	"errors"
	"fmt"
	"slices"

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
		if !c.IsTargeted() || c.Provider == nil || row.Live.Source == catalog.FromRead && !mayWriteSet(p, c, row) {
			continue
		}
		// All entries of an object that this update creates are defaults, such as its creator's role.
		newObject := findings.Fact{Name: "new-object " + row.ID, URN: c.URN}
		if p.builder.HasPreviewFact(newObject) {
			continue
		}
		foreign, err := overwrite.LiveSet{Row: row, Known: p.stackEntries, Owner: &c.Resource, Declared: c, Stored: c.Old}.FindForeign()
		if c.Old == nil && row.Live.Defaults != nil && !foreign.IsObjectFound {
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

// prestartLiveRead starts the provider's copy for a read that a preview makes at its end.
func prestartLiveRead(_ *Pass, c *forecast.Change) {
	for _, row := range catalog.Lookup(c.Type).ListLiveRows() {
		if row.Live.Source == catalog.FromRead && c.IsTargeted() && (c.Old == nil || editsSet(c, row)) {
			if _, namesObject := catalog.NewDeclaredInstance(c).FindManagedEntries(&row.Owner); namesObject {
				c.Provider.Prestart()
			}
		}
	}
}

func editsSet(c *forecast.Change, row *catalog.Overwrite) bool {
	return c.Edited() && hasSetField(c, row, props.ListChangedKeys(c.Old.Inputs(), c.Inputs()))
}

// mayWriteSet spares an unchanged resource, and an unrelated edit, the requests of [writesSet].
func mayWriteSet(p *Pass, c *forecast.Change, row *catalog.Overwrite) bool {
	return c.Old == nil || p.Stack.IsRefreshEnabled() || editsSet(c, row) || c.MayChange() && c.Outcome().MayReplace()
}

func clearsLiveEntries(s *forecast.Stored) bool {
	return loss.CanLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).ListLiveRows(), (*catalog.Overwrite).ClearsLiveOnDelete)
}

func checkClearedLiveEntries(p *Pass) {
	if p.Stack.IsApplied() {
		return
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return clearsLiveEntries(s) && !configuresDeletedObject(p, s) }) {
		for _, row := range sliceutil.Filter(catalog.Lookup(removed.Type).ListLiveRows(), (*catalog.Overwrite).ClearsLiveOnDelete) {
			foreign, err := overwrite.LiveSet{Row: row, Known: p.stackEntries, Owner: &removed.Resource, Stored: removed}.FindForeign()
			if len(foreign.Entries) > 0 || err != nil {
				finding := p.builder.NewDeletion(removed)
				finding.Cause, finding.Fix = p.builder.FormatRemovalCause(), []string{"deploy it with retainOnDelete: true first, and remove it in the next update."}
				reportForeignEntries(p, finding, "Deleting "+format.Resource(removed.URN), row, foreign, err)
			}
		}
	}
}

// configuresDeletedObject reports whether an input names a resource that is deleted too, and takes the set with it.
func configuresDeletedObject(p *Pass, setting *forecast.Stored) bool {
	var targets []target
	for _, dependency := range setting.Dependencies() {
		// Another setting of the same object has that object's ID.
		if entry := catalog.Lookup(dependency.Type); entry.Adoption == nil || len(entry.Stateful) > 0 {
			for _, value := range setting.Inputs().All() {
				if value.IsString() && value.AsString() != "" {
					targets = append(targets, target{entry.Type, value.AsString()})
				}
			}
		}
	}
	return containsAny(p.getDeletedTargets(), targets)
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
	finding.RemovedEntries = foreign.Entries
	if entries := finding.FormatRemovedEntries(); len(entries) > 0 {
		finding.Details = []string{"Removed: " + format.List(entries) + "."}
	}
	p.Report(finding)
}
