package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/props"
)

// Instance is a resource, or an object in a Helm Release, as the tables read it.
type Instance struct {
	*Entry
	// ID is the stored ID: for Kubernetes, namespace/name. It is empty for a new cloud resource.
	ID string
	// GetInputs and GetOutputs return properties as the provider names them. GetOutputs can be nil.
	GetInputs, GetOutputs func() property.Map
	InRelease             bool
}

func (i Instance) getInputs() property.Map { return i.Normalize(i.GetInputs()) }

// buildVariables binds `resource` to an object with `id` and `inRelease`.
func (i Instance) buildVariables() expression.Variables {
	variables := expression.Variables{}
	variables.BindMap("inputs", i.getInputs)
	variables.BindMap("outputs", func() property.Map {
		if i.GetOutputs == nil {
			return property.Map{}
		}
		return i.Normalize(i.GetOutputs())
	})
	variables.BindMap("resource", func() property.Map {
		return property.NewMap(map[string]property.Value{"id": property.New(i.ID), "inRelease": property.New(i.InRelease)})
	})
	return variables
}

// Selects reports whether the row applies to the object with that ID, given that it applies to its type.
func (s Selector) Selects(id string) bool { return s.Object == "" || s.Object == id }

// FindStateful returns what deleting the instance loses, or nil. A condition that cannot be decided counts as true.
func (i Instance) FindStateful() *Stateful {
	for _, row := range i.Stateful {
		if !row.Selects(i.ID) {
			continue
		}
		if truth, _ := row.When.Test(i.buildVariables()); truth != expression.False && !i.isRetained() {
			return row
		}
	}
	return nil
}

// FindSafeWay returns the row's Safely if that works for the new inputs.
func (i Instance) FindSafeWay(row *Stateful, inputs property.Map) string {
	variables := expression.Variables{}
	variables.BindMap("old", i.getInputs)
	variables.BindMap("new", func() property.Map { return i.Normalize(inputs) })
	if truth, _ := row.SafelyIf.Test(variables); truth != expression.True {
		return ""
	}
	return row.Safely
}

// HasConditions reports whether [Instance.FindStateful] or [Instance.ListAdditionalLosses] can read a property.
func (e *Entry) HasConditions() bool {
	return e.RetainedIf != nil || slices.ContainsFunc(e.Stateful, func(row *Stateful) bool { return row.When != nil || len(row.AdditionalLosses) > 0 })
}

func (i Instance) isRetained() bool { return i.RetainedIf != nil && i.isTrue(i.RetainedIf) }

func (i Instance) isTrue(condition *expression.Expression) bool {
	truth, _ := condition.Test(i.buildVariables())
	return truth == expression.True
}

// ListAdditionalLosses returns what the instance's settings add to the loss.
func (i Instance) ListAdditionalLosses(row *Stateful) []string {
	var texts []string
	for _, additional := range row.AdditionalLosses {
		if i.isTrue(additional.When) {
			texts = append(texts, additional.Description)
		}
	}
	return texts
}

// UpdateMatch is a row whose condition is not false.
type UpdateMatch struct {
	*Update
	// IsCertain is false if the condition depends on an unknown, or failed with Err.
	IsCertain  bool
	IsAdvisory bool
	Err        error
	Changed    []forecast.Field
	// RemovedNames are from [Update.Removed]. They can be secret.
	RemovedNames []property.Value
}

// AppliesTo reports whether the row is about the operation.
func (u *Update) AppliesTo(op forecast.Operation) bool {
	return slices.Contains(u.Operations, op) || len(u.Operations) == 0 && op == forecast.Update
}

// MatchUpdates returns the rows for an operation that gives the instance new inputs.
func (i Instance) MatchUpdates(op forecast.Operation, newInputs property.Map) []UpdateMatch {
	var matches []UpdateMatch
	before, after := i.getInputs(), i.Normalize(newInputs)
	variables := i.buildVariables()
	variables.BindMap("old", func() property.Map { return before })
	variables.BindMap("new", func() property.Map { return after })
	for _, row := range i.Updates {
		if !row.AppliesTo(op) || !row.Selects(i.ID) || op == forecast.Delete && i.isRetained() {
			continue
		}
		match := UpdateMatch{Update: row}
		for _, path := range row.Fields {
			keys := splitPath(path)
			if field := (forecast.Field{Path: path, Old: props.At(before, keys...), New: props.At(after, keys...)}); !props.HaveEqualContent(field.New, field.Old) {
				match.Changed = append(match.Changed, field)
			}
		}
		if len(match.Changed) == 0 {
			continue
		}
		var truth expression.Truth
		if truth, match.Err = row.When.Test(variables); truth == expression.False {
			continue
		}
		if match.IsCertain = truth == expression.True; match.IsCertain && row.Removed != nil {
			if names, err := row.Removed.Evaluate(variables); err == nil && names.IsArray() && !names.IsSecret() {
				match.RemovedNames = names.AsArray().AsSlice()
			}
		}
		if match.IsAdvisory = row.Advisory; row.AdvisoryIf != nil {
			truth, _ = row.AdvisoryIf.Test(variables) // After a failure the row blocks.
			match.IsAdvisory = truth == expression.True
		}
		matches = append(matches, match)
	}
	return matches
}

// splitPath splits at dots, except inside a last segment in brackets: metadata.annotations[example.com/key].
func splitPath(path string) []string {
	path, last, hasBrackets := strings.Cut(strings.TrimSuffix(path, "]"), "[")
	if hasBrackets {
		return append(strings.Split(path, "."), last)
	}
	return strings.Split(path, ".")
}

// ManagedEntries is a resource's part in an [Overwrite]. Its strings can be secret.
type ManagedEntries struct {
	Keys, Entries []string
	// HasEntries is false if the role's entries cannot be compared.
	HasEntries bool
	// IsSecret is set if its entries depend on a secret.
	IsSecret bool
	// IsUnknown is set if its condition or entries are unknown, or failed with Err.
	IsUnknown bool
	Err       error
}

// FindManagedEntries returns false if the instance is not that role, or names no existing object.
func (i Instance) FindManagedEntries(role *OverwriteRole) (ManagedEntries, bool) {
	variables := i.buildVariables()
	truth, conditionErr := role.When.Test(variables)
	if truth == expression.False {
		return ManagedEntries{}, false
	}
	keys, _, keysErr := evaluateStrings(role.Keys, variables)
	managed := ManagedEntries{Keys: slices.DeleteFunc(keys, func(key string) bool { return key == "" }), IsUnknown: truth == expression.Unknown}
	if managed.HasEntries = role.Entries != nil; managed.HasEntries {
		var list property.Value
		managed.Entries, list, managed.Err = evaluateStrings(role.Entries, variables)
		managed.IsUnknown, managed.IsSecret = managed.IsUnknown || !list.IsArray(), list.IsSecret()
	}
	managed.Err = cmp.Or(conditionErr, keysErr, managed.Err)
	return managed, len(managed.Keys) > 0 || keysErr != nil
}

func evaluateStrings(list *expression.Expression, variables expression.Variables) (texts []string, value property.Value, err error) {
	value, err = list.Evaluate(variables)
	if !value.IsArray() {
		return nil, value, err
	}
	for _, element := range value.AsArray().All() {
		if element.IsString() {
			texts = append(texts, element.AsString())
		}
	}
	return texts, value, nil
}

// Removes reports whether an owner's write removes something of the member's.
func (owner ManagedEntries) Removes(member ManagedEntries) bool {
	return !owner.HasEntries || !member.HasEntries ||
		slices.ContainsFunc(member.Entries, func(entry string) bool { return !slices.Contains(owner.Entries, entry) })
}

// ListLiveRows returns the rows under which the type removes entries that are not in the stack.
func (e *Entry) ListLiveRows() []*Overwrite {
	return slices.DeleteFunc(slices.Clone(e.Owns), func(row *Overwrite) bool {
		return row.Live == nil || len(row.Live.Types) > 0 && !slices.Contains(row.Live.Types, e.Type)
	})
}

// GetLiveRole returns one of the row's roles, with entries that can be compared with live ones.
func (row *Overwrite) GetLiveRole(role OverwriteRole) *OverwriteRole {
	role.Entries = cmp.Or(row.Live.Entries, role.Entries)
	return &role
}

// ClearsLiveOnDelete reports whether deleting the owner removes live entries.
func (row *Overwrite) ClearsLiveOnDelete() bool { return row.ClearsOnDelete || row.Live.ClearsOnDelete }
