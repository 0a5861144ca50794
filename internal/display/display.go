// Package display selects the findings that the terminal shows.
package display

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

// The limits that keep a run's findings to a screenful.
const (
	// maxPerKind is for one rule, status and type, and maxPerStatus for one status. Further findings are summarized.
	maxPerKind, maxPerStatus = 3, 8
	// minSummarized is the least number of findings for which a summary is shorter.
	minSummarized   = 4
	maxSummaryLines = 8
	maxSummaryNames = 3
)

// Display selects what the terminal shows. The reports have every finding.
type Display struct {
	// All are the decisions so far, and Listed those that are not folded into the root of their group.
	All, Listed []enforcement.Decision
	// roots holds the decision that stands for each group.
	roots map[forecast.Subject]enforcement.Decision
	// members wait for their root, and overflow for the summary.
	members, overflow []enforcement.Decision
	kindCounts        map[displayKind]int
	statusCounts      map[enforcement.Status]int
}

type displayKind struct {
	rule   *rules.Rule
	status enforcement.Status
	typ    tokens.Type
}

// New returns a display that has shown nothing.
func New() *Display {
	return &Display{roots: map[forecast.Subject]enforcement.Decision{}, kindCounts: map[displayKind]int{}, statusCounts: map[enforcement.Status]int{}}
}

// SelectDecisions returns those to show now. isBeforeStep is set if a blocking one must stop the engine at once.
func (d *Display) SelectDecisions(decisions []enforcement.Decision, isBeforeStep bool) (shown []enforcement.Decision) {
	d.All = append(d.All, decisions...)
	for _, decision := range decisions {
		switch {
		case decision.IsExcepted || isBeforeStep && decision.Status.IsBlocking():
			shown, d.Listed = append(shown, decision), append(d.Listed, decision)
		case getGroup(decision) == nil:
			shown = d.admitDecision(shown, decision)
		case (decision.IsGroupRoot || decision.Rename != nil) && !d.isFolded(decision):
			d.roots[*getGroup(decision)] = decision
			shown = d.admitDecision(shown, decision)
		default:
			d.members = append(d.members, decision)
		}
	}
	return shown
}

func getGroup(d enforcement.Decision) *forecast.Subject { return cmp.Or(d.Rename, d.Group) }

func (d *Display) isFolded(decision enforcement.Decision) bool {
	root, hasRoot := d.roots[*getGroup(decision)]
	return hasRoot && (root.StopsRun() || root.Status == decision.Status)
}

func (d *Display) admitDecision(shown []enforcement.Decision, decision enforcement.Decision) []enforcement.Decision {
	d.Listed = append(d.Listed, decision)
	kind := displayKind{decision.Rule, decision.Status, getType(decision.URN)}
	// What is about the run itself comes once, and has a fix of its own.
	if !slices.Contains(rules.SelfChecks, decision.Rule) && (d.kindCounts[kind] >= maxPerKind || d.statusCounts[decision.Status] >= maxPerStatus) {
		d.overflow = append(d.overflow, decision)
		return shown
	}
	d.kindCounts[kind]++
	d.statusCounts[decision.Status]++
	return append(shown, decision)
}

func getType(urn resource.URN) tokens.Type {
	if !urn.IsValid() {
		return ""
	}
	return urn.Type()
}

// FlushDecisions returns all that was held back. A summary is shown on the given resource.
func (d *Display) FlushDecisions(summaryURN resource.URN) (shown []enforcement.Decision) {
	for _, member := range d.members {
		if !d.isFolded(member) {
			shown = d.admitDecision(shown, member)
		}
	}
	var kinds []displayKind
	byKind := map[displayKind][]enforcement.Decision{}
	for _, decision := range d.overflow {
		kind := displayKind{rule: decision.Rule, status: decision.Status}
		if byKind[kind] == nil {
			kinds = append(kinds, kind)
		}
		byKind[kind] = append(byKind[kind], decision)
	}
	for _, kind := range kinds {
		if len(d.overflow) < minSummarized || len(byKind[kind]) == 1 {
			shown = append(shown, byKind[kind]...)
		} else {
			shown = append(shown, summarizeDecisions(byKind[kind], summaryURN))
		}
	}
	d.members, d.overflow = nil, nil
	return shown
}

// changedValues matches the old and new value in a cause, which differ from one resource to the next.
var changedValues = regexp.MustCompile(` \([^()]* → [^()]*\)`)

// summarizeDecisions counts the decisions of one rule and status by type and cause.
func summarizeDecisions(decisions []enforcement.Decision, urn resource.URN) enforcement.Decision {
	type line struct{ kind, cause string }
	names := map[line][]string{}
	for _, d := range decisions {
		typ := string(getType(d.URN))
		key := line{typ[strings.LastIndex(typ, ":")+1:], changedValues.ReplaceAllString(d.Cause, "")}
		names[key] = append(names[key], strconv.Quote(d.URN.Name()))
	}
	lines := slices.SortedFunc(maps.Keys(names), func(a, b line) int {
		return cmp.Or(cmp.Compare(len(names[b]), len(names[a])), cmp.Compare(a.kind, b.kind), cmp.Compare(a.cause, b.cause))
	})
	first := decisions[0]
	summary := enforcement.Decision{
		Rule: first.Rule, Status: first.Status, URN: urn, Certainty: first.Certainty,
		Headline: fmt.Sprintf("%d more findings of %s", len(decisions), first.Rule.Name),
	}
	if first.Rule.GetPolicy() != first.Rule {
		summary.Headline = fmt.Sprintf("%s: %d more findings", first.Rule.Name, len(decisions))
	}
	remaining := len(decisions)
	for _, key := range lines[:min(len(lines), maxSummaryLines)] {
		sorted := slices.Sorted(slices.Values(names[key]))
		text := fmt.Sprintf("%d %s (%s", len(sorted), key.kind, strings.Join(sorted[:min(len(sorted), maxSummaryNames)], ", "))
		if len(sorted) > maxSummaryNames {
			text += ", …"
		}
		if text += ")"; key.cause != "" {
			text += ", because " + key.cause
		}
		summary.Details, remaining = append(summary.Details, text+"."), remaining-len(sorted)
	}
	if remaining > 0 {
		summary.Details = append(summary.Details, fmt.Sprintf("%d of other types or causes.", remaining))
	}
	summary.Notes = []string{"To list each with its code, run with HOLDFAST_REPORT=report.json."}
	return summary
}
