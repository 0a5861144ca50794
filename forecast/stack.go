package forecast

import (
	"cmp"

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
// Only [Stack.Declare] and [Stack.Finish] add to it. It is not safe for concurrent use.
type Stack struct {
	Mode    Mode
	Options RunOptions

	evidence                   Evidence
	sources                    Sources
	stored                     []*Stored
	current                    map[resource.URN]*Stored
	changes                    []*Change
	declared                   map[resource.URN]*Change
	targeting                  targeting
	pendingScan, uncertainScan changeScan
	// cascadeCount is how many of the first changes have had their cascades computed.
	cascadeCount                  int
	isFinished, isBeforeDeletions bool
	removed                       []*Stored
	failures                      []*Failure
	stateHash                     string
	applySource                   **Change
}

// Sources are what a forecast can call.
type Sources struct {
	Providers Providers
	GetTraits func(tokens.Type) Traits
	// IsGuarded selects the resources whose outcome is never presumed, along with each resource whose delete-first
	// replacement could reach one. Their provider is asked, unless a preview shows that they are kept.
	IsGuarded func(*Stored) bool
	// FindConsumers can be nil.
	FindConsumers func() Consumers
}

// NewStack starts a run.
func NewStack(mode Mode, options RunOptions, evidence Evidence, sources Sources) *Stack {
	s := &Stack{
		Mode: mode, Options: options, evidence: evidence, sources: sources, declared: map[resource.URN]*Change{},
		targeting: newTargeting(options),
	}
	if s.HasState() {
		s.loadSnapshot(evidence.Snapshot)
	} else if mode != Audit {
		s.RecordFailure(Failure{Kind: StateUnreadable, Err: evidence.SnapshotError}, nil)
	}
	if evidence.PreflightError != nil {
		s.RecordFailure(Failure{Kind: PreflightFailed, Err: evidence.PreflightError}, nil)
	}
	return s
}

// HasState is false in an audit, and if the prior state could not be read.
func (s *Stack) HasState() bool { return s.evidence.Snapshot != nil }

// Declaration is a resource as the engine describes it to an analyzer.
type Declaration struct {
	URN, Parent, Provider resource.URN
	Aliases               []resource.URN
	Protect               bool
	IgnoreChanges         []string
	DeleteBeforeReplace   *bool
	Inputs                Properties
	// Options are known only in an update under the wrapper.
	Options *HiddenOptions
}

// Declare adds the program's next resource.
func (s *Stack) Declare(d Declaration) *Change {
	if len(s.changes) == 0 {
		s.markGuardedDependencies()
	}
	c := &Change{
		URN: d.URN, Type: d.URN.Type(), Protect: d.Protect, stack: s, inputs: lazyMap{encoded: d.Inputs},
		Parent: s.declared[d.Parent], Old: s.current[d.URN],
		order: len(s.changes), declaration: d, step: s.evidence.Plan.Steps[d.URN],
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
		c.Parent.firstChild = cmp.Or(c.Parent.firstChild, c)
		if c.Parent.Protect {
			c.protectSource = c.Parent.protectSource
		}
	}
	s.changes = append(s.changes, c)
	s.declared[c.URN] = c
	c.applyOptions()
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
