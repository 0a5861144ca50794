package differential

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// A refreshMode is one way to enable a refresh. The zero value disables it.
type refreshMode struct {
	name               string
	flags, environment []string
	// projectOptions is appended to Pulumi.yaml.
	projectOptions string
	// runsProgram is set if the engine refreshes only declared resources, each when it is registered.
	runsProgram bool
}

var refreshModes = []refreshMode{
	{name: "--refresh", flags: []string{"--refresh"}},
	{name: "-r", flags: []string{"-r"}},
	{name: "--refresh --run-program", flags: []string{"--refresh", "--run-program"}, runsProgram: true},
	{name: "PULUMI_OPTION_REFRESH", environment: []string{"PULUMI_OPTION_REFRESH=true"}},
	{name: "refresh: always", projectOptions: "options:\n  refresh: always\n"},
}

func (m refreshMode) isEnabled() bool { return m.name != "" }

// precedesProgram reports whether the engine refreshes the stored resources before it runs the program.
func (m refreshMode) precedesProgram() bool { return m.isEnabled() && !m.runsProgram }

// A selection is a flag that takes URNs, such as --target. The zero value selects every resource.
type selection struct {
	flag string
	// withDependents adds --target-dependents or --exclude-dependents.
	withDependents bool
}

const (
	targetFlag  = "--target"
	excludeFlag = "--exclude"
)

var selections = []selection{{targetFlag, false}, {excludeFlag, false}, {targetFlag, true}, {excludeFlag, true}}

func (s selection) String() string {
	if s.withDependents {
		return s.flag + "-dependents"
	}
	return s.flag
}

// getCyclic returns the element at index, modulo the length of elements.
func getCyclic[T any](elements []T, index uint64) T { return elements[index%uint64(len(elements))] }

// A runMode holds the options of a preview or update that affect its steps.
type runMode struct {
	refresh   refreshMode
	selection selection
	// patterns are the values of selection.flag: URNs or globs.
	patterns []string
}

// formatPattern returns the flag value for urn. inState is false if urn is not in the state after a refresh.
func (m runMode) formatPattern(urn resource.URN, inState bool) string {
	if m.refresh.precedesProgram() && !inState {
		// The engine rejects a literal URN that is not in the state, but accepts a glob that matches only that URN.
		return "*" + strings.TrimPrefix(string(urn), "urn")
	}
	return string(urn)
}

func (m runMode) buildFlags() []string {
	flags := slices.Clone(m.refresh.flags)
	for _, pattern := range m.patterns {
		flags = append(flags, m.selection.flag, pattern)
	}
	if m.selection.withDependents {
		flags = append(flags, m.selection.String())
	}
	return flags
}

func (m runMode) String() string {
	return strings.TrimSpace(m.refresh.name + " " + m.selection.String())
}
