package forecast

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// Mode is what the engine is doing.
type Mode int

// The modes. An audit has no prior state, and so no forecast.
const (
	Preview Mode = iota
	Deploy
	Audit
)

// Stack is one run: the prior state, and the resources that the program has declared so far.
// It is not safe for concurrent use.
type Stack struct {
	Mode    Mode
	Options RunOptions

	sources                    Sources
	snapshot                   *Snapshot
	stored                     []*Stored
	current                    map[resource.URN]*Stored
	changes                    []*Change
	declared                   map[resource.URN]*Change
	targeting                  targeting
	isGuarded                  func(*Stored) bool
	plan                       Plan
	mayAssume                  bool
	plannedOutputs             map[resource.URN]Properties
	pendingScan, uncertainScan changeScan
	// cascadeCount is how many of the first changes have had their cascades computed.
	cascadeCount int
	isFinished   bool
	removed      []*Stored
	failures     []*Failure
	stateHash    string
	facts        []Fact
	plannedFacts map[Fact]bool
}

// Sources are what a forecast is made from.
type Sources struct {
	// Snapshot is the prior state. Outside an audit, nil is a failure whose cause is SnapshotError.
	Snapshot      *Snapshot
	SnapshotError error
	Providers     Providers
	// GetTraits may be nil.
	GetTraits func(tokens.Type) Traits
}

// NewStack starts a run.
func NewStack(mode Mode, options RunOptions, sources Sources) *Stack {
	s := &Stack{
		Mode: mode, Options: options, sources: sources, declared: map[resource.URN]*Change{},
		targeting: newTargeting(options), isGuarded: func(*Stored) bool { return false },
	}
	switch {
	case mode == Audit:
	case sources.Snapshot == nil:
		s.RecordFailure(Failure{Kind: StateUnreadable, Err: sources.SnapshotError}, nil)
	default:
		s.loadSnapshot(sources.Snapshot)
	}
	return s
}

// Declaration is a resource as the engine describes it to an analyzer.
type Declaration struct {
	URN, Parent, Provider resource.URN
	Aliases               []resource.URN
	Protect               bool
	IgnoreChanges         []string
	DeleteBeforeReplace   *bool
	Inputs                Properties
}

// Declare adds the program's next resource.
func (s *Stack) Declare(d Declaration) *Change {
	c := &Change{
		URN: d.URN, Type: d.URN.Type(), Protect: d.Protect, stack: s, inputs: lazyMap{encoded: d.Inputs},
		Parent: s.declared[d.Parent], Old: s.current[d.URN],
		order: len(s.changes), declaration: d, step: s.plan.Steps[d.URN],
	}
	for _, alias := range d.Aliases {
		if c.Old == nil {
			c.Old = s.current[alias]
		}
	}
	if c.Old != nil {
		c.Old.Successor = c
	}
	if declared := s.declared[d.Provider]; declared != nil && declared.asProvider != nil {
		c.Provider = declared.asProvider
		c.Provider.declaredResources = append(c.Provider.declaredResources, c)
	}
	if c.IsProvider() {
		c.asProvider = &Provider{Resource: &c.Resource, change: c}
	}
	c.protectSource = &c.Resource
	if c.Parent != nil {
		c.Parent.childCount++
		if c.Parent.Protect {
			c.protectSource = c.Parent.protectSource
		}
	}
	s.changes = append(s.changes, c)
	s.declared[c.URN] = c
	c.isTargeted = s.targeting.includesChange(c)
	s.prefetchGuarded(c)
	return c
}

// Changes are the resources declared so far, in the engine's order.
func (s *Stack) Changes() []*Change { return s.changes }

// Stored is the prior state, in dependency order.
func (s *Stack) Stored() []*Stored { return s.stored }

// FindStored returns the stored resource with that URN that is not pending deletion, or nil.
func (s *Stack) FindStored(urn resource.URN) *Stored { return s.current[urn] }

// FindChange returns the declared resource with that URN, or nil.
func (s *Stack) FindChange(urn resource.URN) *Change { return s.declared[urn] }
