// Package ruletest tests rules without Pulumi, a provider plugin or a cluster. It runs the driver that the plugin runs,
// on resources before and after a change, and a scripted provider.
package ruletest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

// Stack is what scopes and rules know of the stack. Its names default to organization/test/dev, which URNs always have.
type Stack struct {
	Organization, Project, Name string
	Tags                        map[string]string
}

// Case is one run of a stack.
type Case struct {
	Stack Stack
	// Before is the prior state and After the program, each in dependency order.
	Before, After []Resource
	// Provider serves every provider resource.
	Provider Provider
	// Mode is a preview by default. An audit analyzes After.
	Mode       forecast.Mode
	RunOptions forecast.RunOptions
	// Config is a policy pack configuration: JSON that maps a rule's name, or "all", to a level or an object.
	Config string
	// Approve is the stack's holdfast:approve, and ApproveOnce is HOLDFAST_APPROVE.
	Approve, ApproveOnce string
	// StateError makes reading the prior state fail, and ReportError writing a report.
	StateError, ReportError error

	// Expected lists every finding, in any order. Any other finding fails the test.
	Expected []Expected
}

// Expected matches one finding. A field that is left out matches anything.
type Expected struct {
	Rule *rules.Rule
	// Resource is the name in the finding's URN. The stack's own resource is [StackName].
	Resource string
	Status   Status
	// Contains and Omits are substrings of the message.
	Contains, Omits []string
}

// Status is how a finding is enforced.
type Status = enforcement.Status

// The statuses.
const (
	Blocked  = enforcement.Blocked
	Advisory = enforcement.Advisory
	Approved = enforcement.Approved
	Exempt   = enforcement.Exempt
)

// Finding is a finding as it was enforced.
type Finding struct {
	rules.Finding
	Rule   *rules.Rule
	Status Status
	// Code is its approval code, if it has one.
	Code string
	// Text is the whole message, as the terminal shows it.
	Text string
}

func (f Finding) String() string {
	return fmt.Sprintf("[%s] %s on %s\n%s", f.Status, f.Rule.Name, f.URN.Name(), f.Text)
}

// Run applies the rules, and those that every pack has, and fails the test unless the findings are c.Expected.
// It returns them for further assertions.
func Run(tb testing.TB, c Case, list ...*rules.Rule) []Finding {
	tb.Helper()
	findings, err := Evaluate(c, list...)
	if err != nil {
		tb.Fatal(err)
	}
	missing, unexpected := Compare(c.Expected, findings)
	for _, expected := range missing {
		tb.Errorf("missing finding: %s", expected)
	}
	for _, finding := range unexpected {
		tb.Errorf("unexpected finding: %s", finding)
	}
	return findings
}

// Compare pairs each expectation with a finding of its own, and returns what is left of both.
func Compare(expected []Expected, findings []Finding) (missing []Expected, unexpected []Finding) {
	// Two expectations can match the same finding, so this is a bipartite matching.
	matchOf := slices.Repeat([]int{-1}, len(findings))
	var assign func(expectedIndex int, visited map[int]bool) bool
	assign = func(expectedIndex int, visited map[int]bool) bool {
		for index, finding := range findings {
			if !visited[index] && expected[expectedIndex].matches(finding) {
				if visited[index] = true; matchOf[index] < 0 || assign(matchOf[index], visited) {
					matchOf[index] = expectedIndex
					return true
				}
			}
		}
		return false
	}
	for index := range expected {
		if !assign(index, map[int]bool{}) {
			missing = append(missing, expected[index])
		}
	}
	for index, finding := range findings {
		if matchOf[index] < 0 {
			unexpected = append(unexpected, finding)
		}
	}
	return missing, unexpected
}

func (e Expected) matches(f Finding) bool {
	isInText := func(text string) bool { return strings.Contains(f.Text, text) }
	// A failure of the rule must not pass for the finding that the rule should have made.
	if f.Certainty == rules.Unchecked && f.Rule != rules.ForecastUnavailable && len(e.Contains) == 0 {
		return false
	}
	return cmp.Or(e.Rule, f.Rule).Name == f.Rule.Name && cmp.Or(e.Status, f.Status) == f.Status && cmp.Or(e.Resource, f.URN.Name()) == f.URN.Name() &&
		!slices.ContainsFunc(e.Omits, isInText) && !slices.ContainsFunc(e.Contains, func(text string) bool { return !isInText(text) })
}

func (e Expected) String() string {
	text := fmt.Sprintf("[%s] %s on %s", cmp.Or(e.Status, "any status"), cmp.Or(e.Rule, &rules.Rule{Name: "any rule"}).Name, cmp.Or(e.Resource, "any resource"))
	if len(e.Contains) > 0 {
		text += fmt.Sprintf(", containing %q", e.Contains)
	}
	if len(e.Omits) > 0 {
		text += fmt.Sprintf(", omitting %q", e.Omits)
	}
	return text
}

// BuildURN returns the URN of a resource with the given name, and a type that may start with its parents' and a "$".
func BuildURN(qualifiedType, name string) resource.URN {
	return resource.URN(resource.URNPrefix + strings.Join([]string{stackName, projectName, qualifiedType, name}, resource.URNNameDelimiter))
}
