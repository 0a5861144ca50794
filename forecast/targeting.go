package forecast

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// RunOptions are the options of the engine's command that affect its steps.
type RunOptions struct {
	// IsUnknown is set if the command line could not be read.
	IsUnknown bool
	// HasUnknownEnvironment is set if the engine's providers may get variables that this process lacks.
	HasUnknownEnvironment bool
	// IsRefreshEnabled may be nil. It is a function because the answer can take parsing the project file.
	IsRefreshEnabled func() bool
	RunProgram       bool
	// Targets, Excludes and Replaces hold URNs, in which * and ** are wildcards.
	Targets, Excludes, Replaces         []string
	TargetDependents, ExcludeDependents bool
	IgnoreProtect, ExcludeProtected     bool
	// IsDestroy is set for a command that removes the stack's resources whatever the program declares.
	IsDestroy bool
	// HasNoUpdate is set for `pulumi preview`, whose results serve no update.
	HasNoUpdate bool
	// HasLastCheck is set if the update checks its deletions after the program's end, as it does under the wrapper.
	HasLastCheck bool
	// CanDeclareInApply reports whether the program's language has apply. It may be nil without HasLastCheck.
	CanDeclareInApply func() bool
}

// urnSet matches URNs as the engine's UrnTargets does.
type urnSet struct {
	literals map[resource.URN]bool
	patterns []*regexp.Regexp
}

var wildcards = strings.NewReplacer(`\*\*`, ".*", `\*`, "[^:]*")

func newURNSet(urns []string) urnSet {
	set := urnSet{literals: map[resource.URN]bool{}}
	for _, urn := range urns {
		if strings.Contains(urn, "*") {
			set.patterns = append(set.patterns, regexp.MustCompile("^"+wildcards.Replace(regexp.QuoteMeta(urn))+"$"))
		} else {
			set.literals[resource.URN(urn)] = true
		}
	}
	return set
}

func (u urnSet) contains(urn resource.URN) bool {
	return u.literals[urn] || slices.ContainsFunc(u.patterns, func(p *regexp.Regexp) bool { return p.MatchString(string(urn)) })
}

// targeting is the effect of --target or --exclude, which the CLI does not accept together.
type targeting struct {
	// isActive is false without either flag. isExclusion is set for --exclude.
	isActive, isExclusion, withDependents, withProtected bool
	urns, replaces                                       urnSet
	// selected holds the declared resources that the flag covers, directly or as dependents.
	selected map[resource.URN]bool
}

func newTargeting(options RunOptions) targeting {
	urns, withDependents := options.Targets, options.TargetDependents
	if len(urns) == 0 {
		urns, withDependents = options.Excludes, options.ExcludeDependents
	}
	return targeting{
		isActive: len(urns) > 0 || options.ExcludeProtected, isExclusion: len(options.Targets) == 0,
		withDependents: withDependents, withProtected: options.ExcludeProtected,
		urns: newURNSet(urns), replaces: newURNSet(options.Replaces), selected: map[resource.URN]bool{},
	}
}

// includesChange reports whether the engine operates on a declared resource.
func (t targeting) includesChange(c *Change) bool {
	if !t.isActive {
		return true
	}
	isImplicit := c.IsProvider() || c.URN.QualifiedType() == resource.RootStackType
	isSelected := t.urns.contains(c.URN)
	if t.withDependents && !isSelected {
		// Analyze does not carry dependencies, so the stored ones stand in for them.
		dependencies := []resource.URN{c.declaration.Parent, c.declaration.Provider}
		if c.Old != nil {
			dependencies = append(dependencies, c.Old.listDependencyURNs()...)
		}
		isSelected = slices.ContainsFunc(dependencies, func(urn resource.URN) bool {
			return urn != "" && (t.selected[urn] || t.urns.contains(urn))
		})
	}
	isIncluded := isImplicit || isSelected != t.isExclusion
	// The engine sends a skipped resource its stored inputs, or none if it is new, so any others prove it included.
	if t.withDependents && c.Provider != nil && (c.Old == nil || c.Edited()) {
		isIncluded = c.Old != nil || c.Inputs().Len() > 0
		isSelected = isIncluded != t.isExclusion
	}
	// The engine re-creates a casualty before it notes the selection, which thus does not reach the casualty's dependents.
	if isSelected && t.withDependents && c.Old != nil && c.Old.findCasualty() != nil {
		isSelected = false
	}
	if t.selected[c.URN] = isSelected && (!t.isExclusion || !isImplicit); c.Old != nil {
		t.selected[c.Old.URN] = t.selected[c.URN]
	}
	return isIncluded
}

// includesRefresh reports whether a refresh that precedes the program reads the stored resource.
func (t targeting) includesRefresh(s *Stored) bool {
	return !t.isActive || s.isSelected != t.isExclusion
}

// selectStored is called for each stored resource in order.
func (t targeting) selectStored(s *Stored) {
	isSelected := func(other *Stored) bool {
		// The refresh does not follow provider references.
		return other != nil && other.isSelected && (s.Provider == nil || other != s.Provider.stored)
	}
	s.isSelected = t.isActive &&
		(t.urns.contains(s.URN) || t.withDependents && (isSelected(s.Parent) || slices.ContainsFunc(s.dependencies, isSelected)))
}

// findDeletable returns a test for the stored resources that the engine deletes if the program drops them.
func (t targeting) findDeletable(stored []*Stored) func(*Stored) bool {
	if !t.isActive {
		return func(*Stored) bool { return true }
	}
	reached := map[resource.URN]bool{}
	queue := slices.DeleteFunc(slices.Clone(stored), func(s *Stored) bool { return !t.urns.contains(s.URN) && (!t.withProtected || !s.Protect) })
	for visited := map[*Stored]bool{nil: true}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if visited[s] {
			continue
		}
		visited[s], reached[s.URN] = true, true
		if t.withDependents || !t.isExclusion {
			queue = append(append(queue, s.dependents...), s.children...)
		}
		if t.isExclusion {
			queue = append(queue, s.Parent)
			for _, dependency := range s.dependencies {
				queue = append(queue, dependency)
				if !dependency.entry.Custom {
					queue = appendDescendants(queue, dependency, s.index)
				}
			}
		}
	}
	return func(s *Stored) bool { return reached[s.URN] != t.isExclusion }
}

// appendDescendants appends the descendants of parent whose index is below maxIndex.
func appendDescendants(list []*Stored, parent *Stored, maxIndex int) []*Stored {
	for _, child := range parent.children {
		if child.index < maxIndex {
			list = appendDescendants(append(list, child), child, maxIndex)
		}
	}
	return list
}
