package forecast

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// HiddenOptions are the resource options that no analyzer receives, as the program has sent them to the engine.
type HiddenOptions struct {
	ReplaceOnChanges   []string
	ReplaceWith        []resource.URN
	DeletedWith        resource.URN
	ImportID           resource.ID
	ReplacementTrigger property.Value
	RetainOnDelete     bool
	// IsPartial is set if a transform or a parent may have added more.
	IsPartial bool
}

// HasKnownOptions reports whether all hidden options are known, and none is taken from the state.
func (c *Change) HasKnownOptions() bool {
	return c.declaration.Options != nil && !c.declaration.Options.IsPartial
}

// applyOptions puts the program's options in place of the stored ones, which otherwise stand for them.
func (c *Change) applyOptions() {
	options := c.declaration.Options
	if options == nil || c.Old == nil || !c.Old.IsManaged() {
		return
	}
	entry := *c.Old.entry
	if c.HasKnownOptions() {
		c.step = Step{KeptOp: c.step.KeptOp, Digest: c.step.Digest, RetainOnDelete: &options.RetainOnDelete}
		entry.ReplaceOnChanges, entry.ReplaceWith, entry.DeletedWith, entry.HasReplacementTrigger = nil, nil, "", false
	}
	entry.ReplaceOnChanges, entry.ReplaceWith = slices.Concat(options.ReplaceOnChanges, entry.ReplaceOnChanges), slices.Concat(options.ReplaceWith, entry.ReplaceWith)
	entry.DeletedWith = cmp.Or(options.DeletedWith, entry.DeletedWith)
	if c.Old.entry = &entry; c.Old.hasReplacingOption() {
		c.step.KeptOp = ""
	}
	switch {
	case options.ImportID != "" && options.ImportID != cmp.Or(entry.ImportID, entry.ID):
		c.step.Op, c.step.IsSuspected, c.step.DeleteFirst = Replace, false, new(false)
	case c.isTriggered(options.ReplacementTrigger):
		c.step.Op, c.step.IsSuspected = Replace, false
	}
}

// isTriggered is also true for a stored trigger that cannot be read.
func (c *Change) isTriggered(trigger property.Value) bool {
	if trigger.IsNull() || c.Old.entry.ReplacementTrigger == nil {
		return false
	}
	stored, err := c.Old.entry.ReplacementTrigger.Decode()
	return err != nil || !props.HaveEqualContent(stored.Get("replacementTrigger"), trigger)
}
