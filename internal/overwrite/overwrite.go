// Package overwrite matches the resources that write a whole set with those that add entries to it.
package overwrite

import (
	"maps"
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/ownership"
)

// Index holds the members of each set, by row and by the key of the live object. A member whose keys could not be read
// is under "".
type Index map[*catalog.Overwrite]map[string][]Member

// Member is a resource that adds to a set.
type Member struct {
	*forecast.Resource
	catalog.ManagedEntries
	// Stored is nil for a declared resource.
	Stored *forecast.Stored
}

// AddMember adds a resource to each set that it joins. stored is nil for a declared one.
func (index Index) AddMember(instance catalog.Instance, r *forecast.Resource, stored *forecast.Stored) {
	for _, row := range instance.Joins {
		if managed, isMember := instance.FindManagedEntries(&row.Member); isMember && r.Provider != nil {
			if index[row] == nil {
				index[row] = map[string][]Member{}
			}
			keys := managed.Keys
			if len(keys) == 0 {
				keys = []string{""}
			}
			for _, key := range keys {
				index[row][key] = append(index[row][key], Member{r, managed, stored})
			}
		}
	}
}

// listMembers returns each resource other than the owner that adds to the owner's set. Without keys, that can be any set.
func (index Index) listMembers(row *catalog.Overwrite, owner *forecast.Resource, keys []string) []Member {
	var members []Member
	adoption := catalog.Lookup(owner.Type).Adoption
	seen := map[*forecast.Resource]bool{owner: true}
	if len(keys) == 0 {
		keys = slices.Sorted(maps.Keys(index[row]))
	}
	for _, key := range append(slices.Clone(keys), "") {
		for _, m := range index[row][key] {
			isOwner := m.Stored != nil && m.Stored.Successor != nil && &m.Stored.Successor.Resource == owner
			// object-collision reports two resources of a type that adopts.
			isCollision := adoption != nil && adoption == catalog.Lookup(m.Type).Adoption
			if !seen[m.Resource] && !isOwner && !isCollision && (row.Owner.Global || row.Member.Global || ownership.IsSameAccount(owner.Provider, m.Provider)) {
				seen[m.Resource], members = true, append(members, m)
			}
		}
	}
	return members
}

// IndexStored returns the members in the prior state.
func IndexStored(stack *forecast.Stack) Index {
	index := Index{}
	for _, s := range stack.Stored() {
		if s.IsManaged() && !s.IsPendingDeletion() {
			index.AddMember(catalog.NewStoredInstance(s), &s.Resource, s)
		}
	}
	return index
}

// VisitSets calls visit for each set that the owner writes and that a resource of the index adds to.
func (index Index) VisitSets(instance catalog.Instance, owner *forecast.Resource, visit func(*catalog.Overwrite, catalog.ManagedEntries, []Member)) {
	for _, row := range instance.Owns {
		if len(index) == 0 || owner.Provider == nil {
			return
		}
		if managed, isOwner := instance.FindManagedEntries(&row.Owner); isOwner {
			visit(row, managed, index.listMembers(row, owner, managed.Keys))
		}
	}
}

// KeepsEntries reports whether a member's new inputs still add the same entries to the same object.
func KeepsEntries(c *forecast.Change, stored Member) bool {
	instance := catalog.NewDeclaredInstance(c)
	return slices.ContainsFunc(instance.Joins, func(row *catalog.Overwrite) bool {
		managed, isMember := instance.FindManagedEntries(&row.Member)
		return isMember && slices.Equal(managed.Keys, stored.Keys) && slices.Equal(managed.Entries, stored.Entries)
	})
}
