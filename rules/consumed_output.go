package rules

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/props"
)

// ConsumedOutput names the other stacks that an update breaks.
var ConsumedOutput = &Rule{
	Name:    "consumed-output",
	Summary: "Another stack uses an output that goes, or whose resource does.",
	Fires: "A stack output is removed, or holds the ID, name or address of a resource that is deleted or replaced, and another stack " +
		"of the backend has a `StackReference` to this one and that value among a resource's inputs. The other stacks are exported " +
		"for at most 30 seconds, and only in such an update. Those that could not be read are counted, and never block.",
	Silent:       "No other stack uses the value. The output is secret, or is not text.",
	Fix:          "Keep the output and its resource until the other stack has been deployed without them.",
	Level:        apitype.Advisory,
	Severity:     apitype.PolicySeverityHigh,
	NeedsUpdate:  true,
	NeedsPreview: needsPreviewIfAny(func(_ *Pass, s *forecast.Stored) bool { return isRootStack(s) && s.Outputs().Len() > 0 }),
	Stack:        checkConsumedOutputs,
}

// minSubstringLength is the length from which a value also counts as part of a longer input, such as a policy or a URL.
const minSubstringLength = 8

// identifyingOutput matches the outputs by which others refer to a resource.
var identifyingOutput = regexp.MustCompile(`(?i)(arn|ur[il]|endpoint|address|dnsName|domainName|fqdn|hostname|ip|selfLink)$`)

func isRootStack(s *forecast.Stored) bool { return s.Type == resource.RootStackType && s.Parent == nil }

// lostOutput is a stack output that others can no longer rely on.
type lostOutput struct {
	name, cause string
	values      []string
}

func checkConsumedOutputs(p *Pass) {
	index := slices.IndexFunc(p.Stack.Stored(), isRootStack)
	if index < 0 {
		return
	}
	root := p.Stack.Stored()[index]
	searched := findings.Fact{Name: "consumers-searched", URN: root.URN}
	if p.builder.HasPreviewFact(searched) || root.Outputs().Len() == 0 {
		return
	}
	p.builder.RecordFact(searched)
	lost := listLostOutputs(p, root)
	if len(lost) == 0 {
		return
	}
	consumers := p.Stack.FindConsumers()
	for _, output := range lost {
		if users := listUsers(consumers, output.values); len(users) > 0 {
			p.Report(Finding{
				Headline: fmt.Sprintf("Another stack uses the output %q, %s", output.name, output.cause),
				Details:  []string{"Its value is in " + format.List(users) + "."},
				Fix:      []string{"keep it until that stack has been deployed without it."},
				Changes:  []forecast.Field{{Path: output.name, Old: root.Outputs().Get(output.name)}},
			})
		}
	}
	if consumers.UnreadCount > 0 || consumers.Err != nil {
		unread := format.TextIf(consumers.Err != nil, "the backend's list of stacks") + format.TextIf(consumers.Err == nil, format.Count(consumers.UnreadCount, "other stack"))
		p.Report(Finding{
			Certainty: Advice, Headline: fmt.Sprintf("Holdfast could not read %s to see who uses the output %q, %s", unread, lost[0].name, lost[0].cause),
			Fix: []string{"check with the owners of the stacks that refer to this one."},
		})
	}
}

func listLostOutputs(p *Pass, root *forecast.Stored) (lost []lostOutput) {
	holders := indexLeavingValues(p)
	for name, value := range root.Outputs().AllStable() {
		values := listPlainStrings(value)
		if len(values) == 0 {
			continue
		}
		// Only a preview has the new outputs.
		if next := root.Successor; next != nil && p.Stack.Mode == forecast.Preview && next.GetPlannedOutputs().Get(name).IsNull() {
			lost = append(lost, lostOutput{name, "which this update removes", values})
			continue
		}
		values = slices.DeleteFunc(values, func(text string) bool {
			s := holders[text]
			return s == nil || !s.IsRemoved() && s.Successor.Outcome().Op != forecast.Replace
		})
		if len(values) > 0 {
			s := holders[values[0]]
			verb := format.TextIf(s.IsRemoved(), "deleted") + format.TextIf(!s.IsRemoved(), "replaced")
			lost = append(lost, lostOutput{name, fmt.Sprintf("whose %s will be %s", format.Resource(s.URN), verb), values})
		}
	}
	return lost
}

// indexLeavingValues returns, by each value that identifies it, a resource that is removed or may be replaced.
func indexLeavingValues(p *Pass) map[string]*forecast.Stored {
	holders, keptIDs := map[string]*forecast.Stored{}, map[string]bool{}
	for _, s := range p.Stack.Stored() {
		if !loss.CanLose(s) || !s.IsRemoved() && (s.Successor == nil || !s.Successor.MayChange()) {
			keptIDs[string(s.ID)] = true
			continue
		}
		outputs := s.Outputs()
		values := []string{string(s.ID), props.Text(outputs, "name"), props.Text(outputs, "metadata", "name")}
		for key := range outputs.Keys() {
			if identifyingOutput.MatchString(key) && !props.IsSet(s.Inputs(), key) {
				values = append(values, props.Text(outputs, key))
			}
		}
		for _, value := range values {
			// A setting follows its object in the state, and often has that object's ID.
			if holders[value] == nil && !keptIDs[value] {
				holders[value] = s
			}
		}
	}
	return holders
}

// listUsers describes each resource of another stack that has one of the values in its inputs.
func listUsers(consumers forecast.Consumers, values []string) (users []string) {
	isUsed := func(text string) bool {
		return slices.ContainsFunc(values, func(value string) bool {
			return text == value || len(value) >= minSubstringLength && strings.Contains(text, value)
		})
	}
	for _, stack := range slices.Sorted(maps.Keys(consumers.States)) {
		for _, entry := range consumers.States[stack].Entries {
			if entry.Inputs == nil || strings.HasPrefix(string(entry.URN.Type()), "pulumi:pulumi:") {
				continue
			}
			if inputs, err := entry.Inputs.Decode(); err == nil && slices.ContainsFunc(listPlainStrings(property.New(inputs)), isUsed) {
				users = append(users, fmt.Sprintf("%s of the stack %q", format.Resource(entry.URN), stack))
			}
		}
	}
	return users
}

// listPlainStrings returns the strings at any depth that are neither secret nor empty.
func listPlainStrings(value property.Value) (texts []string) {
	switch {
	case value.IsSecret():
	case value.IsString() && value.AsString() != "":
		texts = []string{value.AsString()}
	case value.IsArray():
		for _, element := range value.AsArray().All() {
			texts = append(texts, listPlainStrings(element)...)
		}
	case value.IsMap():
		for _, member := range value.AsMap().AllStable() {
			texts = append(texts, listPlainStrings(member)...)
		}
	}
	return texts
}
