package findings

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/kube"
)

// Builder starts the findings that depend on the whole stack.
type Builder struct {
	Facts
	stack        *forecast.Stack
	kube         *kube.Index
	owners       *ownership.Index
	removedRoots map[*forecast.Stored]*forecast.Stored
	// successors is nil until the removed resources are matched with the new ones.
	successors map[*forecast.Stored]*forecast.Change
	newTypes   map[tokens.Type]bool
	renames    map[Rename]renameText
}

// NewBuilder takes the facts that the preview of this update recorded, if any.
func NewBuilder(stack *forecast.Stack, kubeIndex *kube.Index, owners *ownership.Index, previewed []Fact) *Builder {
	return &Builder{newFacts(previewed), stack, kubeIndex, owners, map[*forecast.Stored]*forecast.Stored{}, nil, nil, map[Rename]renameText{}}
}

// FormatTense returns the auxiliary verb for a stack rule, which in an update runs after the steps.
func (b *Builder) FormatTense(subjectCount int) string {
	switch {
	case !b.stack.IsApplied():
		return "will be"
	case subjectCount == 1:
		return "was"
	}
	return "were"
}

// AddGroup makes a replacement or deletion part of that of its Namespace or CRD if it may be.
func (b *Builder) AddGroup(finding Finding) Finding {
	stored := b.stack.FindStored(finding.Subject.URN)
	if op := finding.Subject.Op; stored != nil && kube.IsKubernetesType(stored.Type) && (op == forecast.Replace || op == forecast.Delete) {
		switch group := b.owners.GetGroups()[stored]; {
		case group == nil || !group.HasGuarded:
		case group.Root == stored:
			finding.Group, finding.IsGroupRoot = &group.Subject, true
			finding.Details = append(finding.Details, fmt.Sprintf("It takes along %s of this stack, which its code approves too: %s.",
				format.Count(len(group.Contents), "resource"), format.Resources(group.Contents)))
		case b.owners.MayFollowRoot(stored, group.Root):
			finding.Group = &group.Subject
		}
	}
	return finding
}
