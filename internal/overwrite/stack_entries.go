package overwrite

import (
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
)

// StackEntries indexes what a stack's stored and declared resources put in the sets that have live entries.
type StackEntries struct {
	stack *forecast.Stack
	// entries is nil until the first lookup.
	entries     map[setEntry]bool
	changeCount int
}

type setEntry struct {
	row        *catalog.Overwrite
	key, entry string
}

// NewStackEntries reads no resource yet.
func NewStackEntries(stack *forecast.Stack) *StackEntries { return &StackEntries{stack: stack} }

func (index *StackEntries) contains(row *catalog.Overwrite, keys []string, entry string) bool {
	if index.entries == nil {
		index.entries = map[setEntry]bool{}
		for _, s := range index.stack.Stored() {
			if s.IsManaged() {
				index.addInstance(catalog.NewStoredInstance(s))
			}
		}
	}
	for _, c := range index.stack.Changes()[index.changeCount:] {
		index.changeCount++
		index.addInstance(catalog.NewDeclaredInstance(c))
	}
	return slices.ContainsFunc(keys, func(key string) bool { return index.entries[setEntry{row, key, entry}] })
}

func (index *StackEntries) addInstance(instance catalog.Instance) {
	addRole := func(row *catalog.Overwrite, role catalog.OverwriteRole) {
		if row.Live == nil {
			return
		}
		managed, _ := instance.FindManagedEntries(row.GetLiveRole(role))
		for _, key := range managed.Keys {
			for _, entry := range managed.Entries {
				index.entries[setEntry{row, key, entry}] = true
			}
		}
	}
	for _, row := range instance.Owns {
		addRole(row, row.Owner)
	}
	for _, row := range instance.Joins {
		addRole(row, row.Member)
	}
}
