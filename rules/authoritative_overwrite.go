package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/overwrite"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/props"
)

// AuthoritativeOverwrite stops one resource from erasing what another has added to the same live object.
var AuthoritativeOverwrite = &Rule{
	Name:    "authoritative-overwrite",
	Summary: "A resource will remove what another resource or another owner has set.",
	Fires: "A resource that writes a whole set, such as inline rules, an IAM policy or an IAM binding, is created or has that set " +
		"updated, and lacks an entry that another resource has added; or one of two such resources is deleted, with an entry that " +
		"the other still declares. The same holds for [live entries](how-it-works.md#the-live-cloud) that the stack never declared. A conflict that this update does not act on is advisory. The [catalog](catalog.md) lists the pairs.",
	Silent:    "The set includes the other resource's entries, or that resource is removed with them, or they are about different objects.",
	Fix:       "Manage the set in one way only: all in the one resource, or each entry as a resource of its own.",
	Level:     apitype.Mandatory,
	Severity:  apitype.PolicySeverityHigh,
	YieldsTo:  []*Rule{ObjectCollision},
	AppliesTo: func(typ tokens.Type) bool { return len(catalog.Lookup(typ).Owns) > 0 },
	// Only a preview tells in time whether the other resource is being removed.
	NeedsPreview: func(p *Pass) bool {
		return len(p.getStoredMembers()) > 0 || slices.ContainsFunc(p.Stack.Stored(), func(s *forecast.Stored) bool { return clearsOnDelete(s) || clearsLiveEntries(s) })
	},
	Resource: prestartLiveRead,
	BeforeStep: func(p *Pass, c *forecast.Change) {
		checkOwner(p, c)
		checkLiveEntries(p, c)
	},
	Stack: func(p *Pass) {
		checkOverwrites(p)
		checkClearedLiveEntries(p)
	},
}

// isLeaving reports whether a stored member gives up its entries in this update.
func isLeaving(p *Pass, m overwrite.Member) bool {
	fact, successor := findings.Fact{Name: "leaving-member", URN: m.URN}, m.Stored.Successor
	if !p.builder.HasPreviewFact(fact) && !m.Stored.IsRemoved() && (successor == nil || !successor.Edited() || overwrite.KeepsEntries(successor, m)) {
		return false
	}
	p.builder.RecordFact(fact)
	return true
}

func clearsOnDelete(s *forecast.Stored) bool {
	return loss.CanLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).Owns, func(row *catalog.Overwrite) bool { return row.ClearsOnDelete })
}

func checkOverwrites(p *Pass) {
	owners, ownedRows := []*forecast.Change(nil), map[*catalog.Overwrite]bool{}
	for _, c := range p.Stack.Changes() {
		for i, row := range catalog.Lookup(c.Type).Owns {
			if ownedRows[row] = true; i == 0 && c.Provider != nil {
				owners = append(owners, c)
			}
		}
	}
	cleared := listDeletions(p, clearsOnDelete)
	declared := overwrite.Index{}
	for _, c := range p.Stack.Changes() {
		if rows := catalog.Lookup(c.Type).Joins; len(rows) > 0 && (len(cleared) > 0 || slices.ContainsFunc(rows, func(row *catalog.Overwrite) bool { return ownedRows[row] })) {
			declared.AddMember(catalog.NewDeclaredInstance(c), &c.Resource, nil)
		}
	}
	for _, c := range owners {
		if !p.overwritingOwners[c] {
			checkStandingConflict(p, c, declared)
		}
		checkRemovedMembers(p, c)
		checkMovedOwner(p, c, declared)
	}
	for _, removed := range cleared {
		checkRemovedOwner(p, removed, declared)
	}
}

// checkOwner reports the stored members that the owner's step removes.
func checkOwner(p *Pass, c *forecast.Change) {
	if !c.IsTargeted() {
		return
	}
	p.getStoredMembers().VisitSets(catalog.NewDeclaredInstance(c), &c.Resource, func(row *catalog.Overwrite, managed catalog.ManagedEntries, members []overwrite.Member) {
		err := managed.Err
		lost := sliceutil.Filter(members, func(m overwrite.Member) bool {
			isLost := !isLeaving(p, m) && (managed.IsUnknown || cmp.Or(managed.Err, m.Err) != nil || managed.Removes(m.ManagedEntries))
			if isLost {
				err = cmp.Or(err, m.Err)
			}
			return isLost
		})
		if len(lost) == 0 || !writesSet(c, row) {
			return
		}
		finding := newOverwriteFinding(row, c.URN, lost)
		finding.Subject = c.Subject().WithScope(finding.Affected...)
		effect := fmt.Sprintf("remove what %s set", format.Resources(finding.Affected))
		finding.Cause = "it writes " + row.Setting + " as a whole"
		finding.Details = []string{"Some providers remove it only in the first update after a refresh."}
		certainty := Will
		switch finding.Headline = format.Resource(c.URN) + " will " + effect; {
		case err != nil:
			certainty, finding.Headline = Unchecked, "Holdfast could not check whether "+finding.Headline
			finding.Cause = fmt.Sprintf("it could not read %s: %v", row.Setting, err)
		case !row.Advisory && (managed.IsUnknown || c.Verified().Doubt != forecast.Certain):
			certainty, finding.Headline = Might, format.Resource(c.URN)+" might "+effect
		}
		if !row.Advisory {
			finding.Certainty = certainty
		}
		p.overwritingOwners[c] = true
		p.Report(finding)
	})
}

// writesSet reports whether the provider writes the set. After a refresh it does so even for unchanged inputs.
func writesSet(c *forecast.Change, row *catalog.Overwrite) bool {
	outcome := c.Verified()
	if outcome.Op != forecast.Update && outcome.Doubt != forecast.UnknownProvider {
		return outcome.Op == forecast.Create || outcome.Op == forecast.Replace
	}
	changed := props.ListChangedKeys(c.Old.Inputs(), c.Inputs())
	for _, field := range outcome.Fields {
		changed = append(changed, strings.FieldsFunc(field.Path+".-", func(r rune) bool { return r == '.' || r == '[' })[0])
	}
	return hasSetField(c, row, changed)
}

func hasSetField(c *forecast.Change, row *catalog.Overwrite, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(row.Fields, catalog.Lookup(c.Type).NormalizeName(name)) })
}

func newOverwriteFinding(row *catalog.Overwrite, urn resource.URN, others []overwrite.Member) Finding {
	finding := Finding{URN: urn, Affected: sliceutil.Map(others, overwrite.Member.GetURN), Fix: []string{row.Fix}}
	if row.Advisory {
		finding.Certainty = Advice
	}
	return finding
}

func checkStandingConflict(p *Pass, c *forecast.Change, declared overwrite.Index) {
	declared.VisitSets(catalog.NewDeclaredInstance(c), &c.Resource, func(row *catalog.Overwrite, managed catalog.ManagedEntries, members []overwrite.Member) {
		members = sliceutil.Filter(members, func(m overwrite.Member) bool {
			return !managed.IsUnknown && !m.IsUnknown && cmp.Or(managed.Err, m.Err) == nil && managed.Removes(m.ManagedEntries)
		})
		if len(members) == 0 {
			return
		}
		finding := newOverwriteFinding(row, c.URN, members)
		finding.Certainty, finding.Headline = Advice, fmt.Sprintf("%s and %s both manage %s", format.Resource(c.URN), format.Resources(finding.Affected), row.Setting)
		finding.Details = []string{"A later update can remove what one of them has set."}
		// Two resources that own one setting are each other's member.
		finding.DeduplicationKey = fmt.Sprint("conflict ", slices.Sorted(slices.Values(append([]resource.URN{c.URN}, finding.Affected...))))
		p.Report(finding)
	})
}

// checkRemovedMembers is about an entry that moves into the owner. The member's deletion comes last, and removes it again.
func checkRemovedMembers(p *Pass, c *forecast.Change) {
	if len(p.Stack.Removed()) == 0 {
		return
	}
	p.getStoredMembers().VisitSets(catalog.NewDeclaredInstance(c), &c.Resource, func(row *catalog.Overwrite, managed catalog.ManagedEntries, members []overwrite.Member) {
		for _, m := range members {
			isShared := slices.ContainsFunc(m.Entries, func(entry string) bool { return slices.Contains(managed.Entries, entry) })
			if isShared && m.Stored.IsRemoved() && !m.Stored.Retained() && !m.Stored.IsMissing() {
				reportSharedEntries(p, row, m.Stored, []overwrite.Member{{Resource: &c.Resource}})
			}
		}
	})
}

func checkRemovedOwner(p *Pass, removed *forecast.Stored, declared overwrite.Index) {
	declared.VisitSets(catalog.NewStoredInstance(removed), &removed.Resource, func(row *catalog.Overwrite, _ catalog.ManagedEntries, members []overwrite.Member) {
		if row.ClearsOnDelete && len(members) > 0 {
			reportSharedEntries(p, row, removed, members)
		}
	})
}

// checkMovedOwner is about an owner that is replaced by one for another object. Deleting the old one empties its set.
func checkMovedOwner(p *Pass, c *forecast.Change, declared overwrite.Index) {
	if c.Old == nil || !c.Edited() || !clearsOnDelete(c.Old) {
		return
	}
	declared.VisitSets(catalog.NewStoredInstance(c.Old), &c.Resource, func(row *catalog.Overwrite, stored catalog.ManagedEntries, members []overwrite.Member) {
		next, _ := catalog.NewDeclaredInstance(c).FindManagedEntries(&row.Owner)
		isMoved := !slices.ContainsFunc(next.Keys, func(key string) bool { return slices.Contains(stored.Keys, key) })
		if !row.ClearsOnDelete || row.Advisory || len(members) == 0 || !isMoved || !c.Outcome().MayReplace() || c.Outcome().Gone() {
			return
		}
		finding := findings.NewReplacement(c, "")
		finding.URN, finding.Affected = c.URN, sliceutil.Map(members, overwrite.Member.GetURN)
		finding.Subject = finding.Subject.WithScope(finding.Affected...)
		finding.Details = []string{fmt.Sprintf("Deleting the old one removes from %s what %s still declares.", row.Setting, format.Resources(finding.Affected))}
		finding.Fix = []string{"deploy it with retainOnDelete: true first, and move it in the next update."}
		p.Report(finding)
	})
}

func reportSharedEntries(p *Pass, row *catalog.Overwrite, removed *forecast.Stored, others []overwrite.Member) {
	finding := p.builder.NewDeletion(removed)
	finding.Affected = sliceutil.Map(others, overwrite.Member.GetURN)
	finding.Subject, finding.DeduplicationKey = finding.Subject.WithScope(finding.Affected...), "shared entries "+string(removed.URN)
	finding.Details = []string{fmt.Sprintf("Deletions come last, so that removes from %s what %s still declares.", row.Setting, format.Resources(finding.Affected))}
	finding.Fix = p.builder.BuildDeletionFix(finding, removed, "deploy it with retainOnDelete: true first, and remove it in the next update.")
	if row.Advisory {
		finding.Certainty = Advice
	}
	p.Report(finding)
}
