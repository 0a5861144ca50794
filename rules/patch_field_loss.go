package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// PatchFieldLoss is about what server-side apply does to a Patch's fields, on every provider version.
var PatchFieldLoss = &Rule{
	Name:    "patch-field-loss",
	Summary: "A Patch will lose fields of its object, or drop them when it is removed.",
	Fires: "Two Patches of one object name the same `pulumi.com/patchFieldManager`, or one is renamed with it and no " +
		"alias; or a Patch forces fields other than labels and annotations and has no stored `retainOnDelete`.",
	Silent:    "Patches have their own field managers, as they do by default; a forced Patch is retained, or sets only labels and annotations.",
	Fix:       "Drop the field manager annotation, and rename the Patches that are deployed with it. Set `retainOnDelete: true` on a Patch that forces fields.",
	Level:     apitype.Advisory,
	Severity:  apitype.PolicySeverityMedium,
	AppliesTo: kube.MayBePatch,
	Resource: func(p *Pass, c *forecast.Change) {
		if kube.IsPatch(&c.Resource) && c.Provider != nil {
			checkFieldManager(p, c)
			checkForcedFields(p, c)
		}
	},
}

// fieldOwner is one field manager of one object.
type fieldOwner struct {
	object  kube.Object
	manager string
}

// getFieldOwner follows the provider: without the annotation, a Patch keeps the field manager that it was stored with.
func getFieldOwner(r *forecast.Resource, stored *forecast.Stored) (fieldOwner, bool) {
	object, ok := kube.ParseDeclared(r.Type, r.Inputs())
	manager := props.Text(r.Inputs(), "metadata", "annotations", "pulumi.com/patchFieldManager")
	if manager == "" && stored != nil {
		manager = props.Text(stored.Outputs(), "__fieldManager")
	}
	return fieldOwner{object, manager}, ok && manager != ""
}

// fieldManagerIndex maps field managers to the Patches that use them.
type fieldManagerIndex struct {
	stored   map[fieldOwner][]*forecast.Stored
	declared map[fieldOwner][]*forecast.Change
}

func (c *Context) getFieldManagers() *fieldManagerIndex {
	if c.fieldManagers != nil {
		return c.fieldManagers
	}
	c.fieldManagers = &fieldManagerIndex{map[fieldOwner][]*forecast.Stored{}, map[fieldOwner][]*forecast.Change{}}
	for _, s := range c.stack.Stored() {
		if !kube.IsPatch(&s.Resource) || s.Retained() {
			continue
		}
		if owner, ok := getFieldOwner(&s.Resource, s); ok {
			c.fieldManagers.stored[owner] = append(c.fieldManagers.stored[owner], s)
		}
	}
	return c.fieldManagers
}

func checkFieldManager(p *Pass, c *forecast.Change) {
	owner, ok := getFieldOwner(&c.Resource, c.Old)
	if !ok {
		return
	}
	index := p.getFieldManagers()
	others := sliceutil.Filter(index.declared[owner], func(other *forecast.Change) bool { return p.kube.IsSameCluster(c.Provider, other.Provider) })
	index.declared[owner] = append(index.declared[owner], c)
	undeclared := sliceutil.Filter(index.stored[owner], func(s *forecast.Stored) bool {
		return c.Old == nil && s.Successor == nil && p.kube.IsSameCluster(c.Provider, s.Provider)
	})
	if urns := append(sliceutil.Map(others, (*forecast.Change).GetURN), sliceutil.Map(undeclared, (*forecast.Stored).GetURN)...); len(urns) > 0 {
		aliasHint := ""
		if len(others) == 0 {
			aliasHint = " If this is that Patch, renamed or moved, " + findings.FindRootRename(undeclared[0], c).FormatFix()
		}
		p.Report(Finding{
			Affected: urns,
			Headline: fmt.Sprintf("This Patch shares its object and its field manager with %s, so each will erase the fields of the other",
				format.Resources(urns)),
			Fix: []string{"drop the annotation pulumi.com/patchFieldManager, so that each gets a manager of its own. A deployed " +
				"Patch keeps the one it has, so rename those as well, without an alias." + aliasHint},
		})
	}
}

func checkForcedFields(p *Pass, c *forecast.Change) {
	inputs := c.Inputs()
	isForced := props.IsTrue(inputs, "metadata", "annotations", "pulumi.com/patchForce") || props.IsTrue(c.Provider.Config(), "enablePatchForce")
	if !isForced || c.Old != nil && c.Old.Retained() || isCreatedByEKS(&c.Resource) {
		return
	}
	fields := sliceutil.Filter(slices.Sorted(inputs.Delete("apiVersion", "kind", "metadata").Keys()), func(key string) bool {
		return !props.IsInternalKey(key) && setsFields(inputs.Get(key))
	})
	if len(fields) == 0 {
		return
	}
	finding := Finding{
		Headline: fmt.Sprintf("This Patch forces fields under %s and so becomes their only owner", format.List(fields)),
		Details:  []string{"Removing it will drop them from the object, or fail if they are required."},
		Fix:      []string{"give it the resource option retainOnDelete: true. A policy pack sees that option only once it is stored."},
	}
	if c.Old == nil {
		finding.Certainty = Advice // It may have the option already.
	}
	p.Report(finding)
}

// setsFields reports whether a value holds more than labels and annotations, such as those of a pod template.
func setsFields(value property.Value) bool {
	if !value.IsMap() {
		return !value.IsNull()
	}
	for key, member := range value.AsMap().All() {
		if key != "metadata" && setsFields(member) {
			return true
		}
	}
	return false
}
