package rules

import (
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/kube"
)

// Pass is one call of one rule.
type Pass struct {
	Stack *forecast.Stack
	// Values are the rule's configured options; read them with [Typed.Get].
	Values   Values
	Findings []Finding

	*Context
}

// Report adds a finding.
func (p *Pass) Report(finding Finding) {
	finding.Details, finding.Fix = removeEmpty(finding.Details), removeEmpty(finding.Fix)
	p.Findings = append(p.Findings, finding)
}

// Driver is what rules need to know of the run.
type Driver interface {
	GetCodeUsage() CodeUsage
	GetReportError() error
	// DescribeStack returns the stack's organization, project, name and tags.
	DescribeStack() property.Map
}

// Context is what all passes of one run share. An index that several rules read is a function of the stack alone, so
// that no rule's result depends on which ran before it.
type Context struct {
	stack     *forecast.Stack
	kube      *kube.Index
	driver    Driver
	startTime time.Time

	groups          map[*forecast.Stored]*containerGroup
	claims          *claimIndex
	removedRoots    map[*forecast.Stored]*forecast.Stored
	storedRows      map[storedRowKey]*catalog.Stateful
	storedManifests map[*forecast.Stored][]kube.Manifest

	// Each of the following belongs to one rule.
	releases       *releaseIndex
	fieldManagers  *fieldManagerIndex
	providerMoves  map[providerPair]Finding
	failureCursors map[*forecast.Failure]*failureCursor
	storedIDs      map[string]bool
	storedMembers  map[memberKey][]member
}

// providerPair is the provider that a resource was stored with, and the one that it is declared with.
type providerPair struct{ before, after *forecast.Provider }

// NewContext starts a run.
func NewContext(stack *forecast.Stack, sources kube.Sources, driver Driver, startTime time.Time) *Context {
	return &Context{
		stack: stack, kube: kube.NewIndex(stack, sources), driver: driver, startTime: startTime,
		removedRoots: map[*forecast.Stored]*forecast.Stored{}, providerMoves: map[providerPair]Finding{},
		failureCursors: map[*forecast.Failure]*failureCursor{}, storedRows: map[storedRowKey]*catalog.Stateful{},
		storedManifests: map[*forecast.Stored][]kube.Manifest{},
	}
}

// NewPass starts one call of a rule that has the given options.
func (c *Context) NewPass(values Values) *Pass {
	return &Pass{Stack: c.stack, Values: values, Context: c}
}
