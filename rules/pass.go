package rules

import (
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/overwrite"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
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
	finding.Details, finding.Fix = sliceutil.RemoveEmpty(finding.Details), sliceutil.RemoveEmpty(finding.Fix)
	p.Findings = append(p.Findings, finding)
}

// Driver is what rules need to know of the run.
type Driver interface {
	GetCodeUsage() CodeUsage
	GetReportError() error
	// ListNewFailures returns the failed forecasts to report now.
	ListNewFailures() []Failure
	// DescribeStack returns the stack's organization, project, name and tags.
	DescribeStack() property.Map
}

// Context is what all passes of one run share. An index that several rules read is a function of the stack alone, so
// that no rule's result depends on which ran before it.
type Context struct {
	kube             *kube.Index
	owners           *ownership.Index
	losses           *loss.Index
	getStoredMembers func() overwrite.Index
	stackEntries     *overwrite.StackEntries
	builder          *findings.Builder
	stack            *forecast.Stack
	driver           Driver
	startTime        time.Time

	// Each of the following belongs to one rule.
	helmCollisions                          map[*forecast.Change]*Finding
	overwritingOwners                       map[*forecast.Change]bool
	wrongTargets                            map[providerPair]*Finding
	accountProviders                        map[*forecast.Provider]bool
	fieldManagers                           *fieldManagerIndex
	providerMoves                           map[providerPair]Finding
	storedTargets, deletedTargets           map[target]bool
	scannedChangeCount, scannedRemovalCount int
}

// providerPair is the provider that a resource was stored with, and the one that it is declared with.
type providerPair struct{ before, after *forecast.Provider }

// NewContext starts a run. previewed are the facts that the preview of an update has recorded.
func NewContext(stack *forecast.Stack, sources kube.Sources, driver Driver, startTime time.Time, previewed []findings.Fact) (*Context, *findings.Builder) {
	kubeIndex := kube.NewIndex(stack, sources)
	owners := ownership.NewIndex(stack, kubeIndex)
	builder := findings.NewBuilder(stack, kubeIndex, owners, previewed)
	return &Context{
		kube: kubeIndex, owners: owners, losses: loss.NewIndex(stack, kubeIndex, owners), builder: builder,
		getStoredMembers: sync.OnceValue(func() overwrite.Index { return overwrite.IndexStored(stack) }),
		stackEntries:     overwrite.NewStackEntries(stack),
		stack:            stack, driver: driver, startTime: startTime,
		helmCollisions: map[*forecast.Change]*Finding{}, providerMoves: map[providerPair]Finding{}, wrongTargets: map[providerPair]*Finding{},
		overwritingOwners: map[*forecast.Change]bool{}, accountProviders: map[*forecast.Provider]bool{},
	}, builder
}

// NewPass starts one call of a rule that has the given options.
func (c *Context) NewPass(values Values) *Pass {
	return &Pass{Stack: c.stack, Values: values, Context: c}
}

// listDeletions returns the removed resources that the test accepts and whose live objects may still exist.
func listDeletions(p *Pass, accept func(*forecast.Stored) bool) []*forecast.Stored {
	return sliceutil.Filter(p.Stack.Removed(), func(s *forecast.Stored) bool { return !s.Retained() && accept(s) && !s.IsMissing() })
}
