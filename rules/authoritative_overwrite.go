package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/props"
)

// AuthoritativeOverwrite stops one resource from erasing what another has added to the same live object.
var AuthoritativeOverwrite = &Rule{
	Name:    "authoritative-overwrite",
	Summary: "A resource will remove what another resource of the stack has set.",
	Fires: "A resource that writes a whole set, such as inline rules, an IAM policy or an IAM binding, is created or has that set " +
		"updated, and lacks an entry that another resource has added; or one of two such resources is deleted, with an entry that " +
		"the other still declares. A conflict that this update does not act on is advisory. The [catalog](catalog.md) lists the pairs.",
	Silent:    "The set includes the other resource's entries, or that resource is removed with them, or they are about different objects.",
	Fix:       "Manage the set in one way only: all in the one resource, or each entry as a resource of its own.",
	Level:     apitype.Mandatory,
	Severity:  apitype.PolicySeverityHigh,
	YieldsTo:  []*Rule{ObjectCollision},
	AppliesTo: func(typ tokens.Type) bool { return len(catalog.Lookup(typ).Owns) > 0 },
	// Only a preview tells in time whether the other resource is being removed.
	NeedsPreview: func(p *Pass) bool {
		return len(p.getStoredMembers()) > 0 || slices.ContainsFunc(p.Stack.Stored(), clearsOnDelete)
	},
	Resource: func(p *Pass, c *forecast.Change) {
		if p.Stack.Mode == forecast.Deploy {
			checkOwner(p, c, func(m member) bool { return !p.Stack.HasPreviewFact(getLeavingFact(m.URN)) })
		}
	},
	Stack: checkOverwrites,
}

// getLeavingFact says that a stored member gives up its entries in this update.
func getLeavingFact(urn resource.URN) forecast.Fact {
	return forecast.Fact{Name: "leaving-member", URN: urn}
}

func clearsOnDelete(s *forecast.Stored) bool {
	return canLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).Owns, func(row *catalog.Overwrite) bool { return row.ClearsOnDelete })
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
	declared := map[memberKey][]member{}
	for _, c := range p.Stack.Changes() {
		if rows := catalog.Lookup(c.Type).Joins; len(rows) > 0 && (len(cleared) > 0 || hasOwners(rows, ownedRows)) {
			addMember(declared, getDeclaredInstance(c), &c.Resource, nil)
		}
	}
	isRemoved := map[*forecast.Stored]bool{}
	for _, removed := range p.Stack.Removed() {
		isRemoved[removed] = true
	}
	isStaying := func(m member) bool {
		isLeaving := isRemoved[m.stored] || m.stored.Successor != nil && m.stored.Successor.Edited() && !keepsEntries(m.stored.Successor, m)
		if isLeaving {
			p.Stack.RecordFact(getLeavingFact(m.URN))
		}
		return !isLeaving
	}
	for _, c := range owners {
		if p.Stack.Mode != forecast.Preview || !checkOwner(p, c, isStaying) {
			checkStandingConflict(p, c, declared)
		}
		checkRemovedMembers(p, c, isRemoved)
	}
	for _, removed := range cleared {
		checkRemovedOwner(p, removed, declared)
	}
}

// keepsEntries reports whether a member's new inputs still add the same entries to the same object.
func keepsEntries(c *forecast.Change, stored member) bool {
	instance := getDeclaredInstance(c)
	return slices.ContainsFunc(instance.Joins, func(row *catalog.Overwrite) bool {
		share, isMember := instance.FindShare(&row.Member)
		return isMember && slices.Equal(share.Keys, stored.Keys) && slices.Equal(share.Entries, stored.Entries)
	})
}

// visitSets calls visit for each set that the owner writes and that a resource of the index adds to.
func visitSets(instance catalog.Instance, owner *forecast.Resource, index map[memberKey][]member, visit func(*catalog.Overwrite, catalog.Share, []member)) {
	for _, row := range instance.Owns {
		if len(index) == 0 || owner.Provider == nil {
			return
		}
		if share, isOwner := instance.FindShare(&row.Owner); isOwner {
			visit(row, share, listMembers(index, row, owner, share.Keys))
		}
	}
}

// checkOwner reports the stored members that the owner's step removes, and returns whether there are any.
func checkOwner(p *Pass, c *forecast.Change, isStaying func(member) bool) (isReported bool) {
	if !c.IsTargeted() {
		return false
	}
	visitSets(getDeclaredInstance(c), &c.Resource, p.getStoredMembers(), func(row *catalog.Overwrite, share catalog.Share, members []member) {
		lost := filterSlice(members, func(m member) bool { return isStaying(m) && (share.IsUnknown || share.Removes(m.Share)) })
		if share.Err != nil {
			p.Report(Finding{URN: c.URN, Certainty: Advice, Headline: fmt.Sprintf("Holdfast could not read %s: %v", row.Setting, share.Err)})
		}
		if len(lost) == 0 || share.Err != nil || !writesSet(c, row) {
			return
		}
		finding := newOverwriteFinding(row, c.URN, lost)
		finding.Subject = c.Subject().WithScope(finding.Affected...)
		finding.Headline = fmt.Sprintf("%s will remove what %s set", formatResource(c.URN), formatResources(finding.Affected))
		finding.Cause = "it writes " + row.Setting + " as a whole"
		finding.Details = []string{"Some providers remove it only in the first update after a refresh."}
		if !row.Advisory && (share.IsUnknown || c.Verified().Doubt != forecast.Certain) {
			finding.Certainty, finding.Headline = Might, strings.Replace(finding.Headline, " will ", " might ", 1)
		}
		isReported = true
		p.Report(finding)
	})
	return isReported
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
	return slices.ContainsFunc(changed, func(name string) bool { return slices.Contains(row.Fields, catalog.Lookup(c.Type).NormalizeName(name)) })
}

func newOverwriteFinding(row *catalog.Overwrite, urn resource.URN, others []member) Finding {
	finding := Finding{URN: urn, Affected: mapSlice(others, getMemberURN), Fix: []string{row.Fix}}
	if row.Advisory {
		finding.Certainty = Advice
	}
	return finding
}

func checkStandingConflict(p *Pass, c *forecast.Change, declared map[memberKey][]member) {
	visitSets(getDeclaredInstance(c), &c.Resource, declared, func(row *catalog.Overwrite, share catalog.Share, members []member) {
		members = filterSlice(members, func(m member) bool { return !share.IsUnknown && !m.IsUnknown && share.Removes(m.Share) })
		if len(members) == 0 {
			return
		}
		finding := newOverwriteFinding(row, c.URN, members)
		finding.Certainty, finding.Headline = Advice, fmt.Sprintf("%s and %s both manage %s", formatResource(c.URN), formatResources(finding.Affected), row.Setting)
		finding.Details = []string{"A later update can remove what one of them has set."}
		// Two resources that own one setting are each other's member.
		finding.DeduplicationKey = fmt.Sprint("conflict ", slices.Sorted(slices.Values(append([]resource.URN{c.URN}, finding.Affected...))))
		p.Report(finding)
	})
}

// checkRemovedMembers is about an entry that moves into the owner. The member's deletion comes last, and removes it again.
func checkRemovedMembers(p *Pass, c *forecast.Change, isRemoved map[*forecast.Stored]bool) {
	if len(isRemoved) == 0 {
		return
	}
	visitSets(getDeclaredInstance(c), &c.Resource, p.getStoredMembers(), func(row *catalog.Overwrite, share catalog.Share, members []member) {
		for _, m := range members {
			isShared := slices.ContainsFunc(m.Entries, func(entry string) bool { return slices.Contains(share.Entries, entry) })
			if isShared && isRemoved[m.stored] && !m.stored.Retained() && !m.stored.IsMissing() {
				reportSharedEntries(p, row, m.stored, []member{{Resource: &c.Resource}})
			}
		}
	})
}

func checkRemovedOwner(p *Pass, removed *forecast.Stored, declared map[memberKey][]member) {
	visitSets(getStoredInstance(removed), &removed.Resource, declared, func(row *catalog.Overwrite, _ catalog.Share, members []member) {
		if row.ClearsOnDelete && len(members) > 0 {
			reportSharedEntries(p, row, removed, members)
		}
	})
}

func reportSharedEntries(p *Pass, row *catalog.Overwrite, removed *forecast.Stored, others []member) {
	finding := newDeletionFinding(p, removed)
	finding.Affected = mapSlice(others, getMemberURN)
	finding.Subject, finding.DeduplicationKey = finding.Subject.WithScope(finding.Affected...), "shared entries "+string(removed.URN)
	finding.Details = []string{fmt.Sprintf("Deletions come last, so that removes from %s what %s still declares.", row.Setting, formatResources(finding.Affected))}
	finding.Fix = buildDeletionFix(p, finding, removed, "deploy it with retainOnDelete: true first, and remove it in the next update.")
	if row.Advisory {
		finding.Certainty = Advice
	}
	p.Report(finding)
}
