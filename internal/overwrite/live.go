package overwrite

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// LiveSet is a set that an owner's step writes.
type LiveSet struct {
	Row   *catalog.Overwrite
	Known *StackEntries
	Owner *forecast.Resource
	// Declared has the inputs that name the set, and Stored is the owner's prior state. Either can be nil.
	Declared *forecast.Change
	Stored   *forecast.Stored
}

// Foreign are the entries of a set that no resource of the stack has or had.
type Foreign struct {
	// Entries are secret if a value that they were read from is, or any of the owner's inputs.
	Entries []property.Value
	// IsUnknown is set if the owner's new entries are not known, and so may include them.
	IsUnknown bool
	// IsObjectFound is false if the object that has the set is unknown, missing or unreadable.
	IsObjectFound bool
}

// FindForeign returns the entries that writing the set removes. It can read the live object.
func (set LiveSet) FindForeign() (Foreign, error) {
	role := set.Row.GetLiveRole(set.Row.Owner)
	var instance catalog.Instance
	if set.Declared != nil {
		instance = catalog.NewDeclaredInstance(set.Declared)
	} else {
		instance = catalog.NewStoredInstance(set.Stored)
	}
	own, isOwner := instance.FindManagedEntries(role)
	if !isOwner || len(own.Keys) == 0 {
		return Foreign{}, nil
	}
	outputs, err := set.readOutputs(own.Keys[0])
	if err != nil || outputs.Len() == 0 {
		return Foreign{}, err
	}
	live := findOutputEntries(instance, role, outputs)
	if live.Err != nil {
		return Foreign{}, live.Err
	}
	entries := live.Entries
	if defaults := set.Row.Live.Defaults; defaults != nil {
		entries = slices.DeleteFunc(entries, defaults.MatchString)
	}
	removeEntries := func(known []string) {
		entries = slices.DeleteFunc(entries, func(entry string) bool { return entry == "" || slices.Contains(known, entry) })
	}
	if removeEntries(own.Entries); len(entries) > 0 {
		entries = slices.DeleteFunc(entries, func(entry string) bool { return set.Known.contains(set.Row, own.Keys, entry) })
	}
	// After a write that replaces the set, the outputs are the stack's own entries as the cloud has normalized them.
	if len(entries) > 0 && set.Stored != nil && set.Row.Live.Source == catalog.FromRead {
		removeEntries(findOutputEntries(instance, role, set.Stored.Outputs()).Entries)
	}
	isSecret := live.IsSecret || property.New(set.Owner.Inputs()).HasSecrets()
	slices.Sort(entries)
	return Foreign{
		Entries:   sliceutil.Map(slices.Compact(entries), func(entry string) property.Value { return property.New(strings.TrimSpace(entry)).WithSecret(isSecret) }),
		IsUnknown: own.IsUnknown || own.Err != nil, IsObjectFound: true,
	}, nil
}

func findOutputEntries(instance catalog.Instance, role *catalog.OverwriteRole, outputs property.Map) catalog.ManagedEntries {
	instance.GetInputs = func() property.Map { return outputs }
	managed, _ := instance.FindManagedEntries(role)
	return managed
}

// readOutputs returns the owner's outputs as they would be with all that its provider is about to replace.
func (set LiveSet) readOutputs(key string) (property.Map, error) {
	owner := set.Owner
	switch {
	case set.Row.Live.Source == catalog.FromRead:
		entry, state := catalog.Lookup(owner.Type), property.Map{}
		for name, value := range owner.Inputs().All() {
			if !value.HasComputed() && name != "__defaults" && !slices.Contains(set.Row.Fields, entry.NormalizeName(name)) {
				state = state.Set(name, value)
			}
		}
		return owner.Provider.ReadObject(owner.Type, owner.Name(), resource.ID(key), state)
	case set.Stored == nil:
		return property.Map{}, nil
	default:
		return set.Stored.ReadRefreshedOutputs()
	}
}
