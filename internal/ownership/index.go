package ownership

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Index maps live objects to the resources that claim them, in prior state and in the program so far.
type Index struct {
	stack    *forecast.Stack
	kube     *kube.Index
	stored   map[kube.Object][]*forecast.Stored
	declared map[kube.Object][]*forecast.Change
	// byChange avoids decoding a resource again.
	byChange    map[*forecast.Change]Claim
	changeCount int
	groups      map[*forecast.Stored]*Group
	releases    *Releases
}

// NewIndex returns an index that is filled on first use.
func NewIndex(stack *forecast.Stack, kubeIndex *kube.Index) *Index {
	return &Index{stack: stack, kube: kubeIndex, declared: map[kube.Object][]*forecast.Change{}, byChange: map[*forecast.Change]Claim{}}
}

// addResources indexes the state once, and the resources that were declared since the last call.
func (x *Index) addResources() {
	if x.stored == nil {
		x.stored = map[kube.Object][]*forecast.Stored{}
		for _, s := range x.stack.Stored() {
			if stored, ok := GetStoredClaim(s); ok {
				x.stored[stored.Object] = append(x.stored[stored.Object], s)
			}
		}
	}
	for _, change := range x.stack.Changes()[x.changeCount:] {
		x.changeCount++
		if declared, ok := getDeclaredClaim(change); ok && (change.IsTargeted() || change.Old != nil) {
			x.declared[declared.Object] = append(x.declared[declared.Object], change)
			x.byChange[change] = declared
		}
	}
}

// FindClaim returns the claim of a declared resource, if its object is known.
func (x *Index) FindClaim(c *forecast.Change) (Claim, bool) {
	x.addResources()
	declared, hasClaim := x.byChange[c]
	return declared, hasClaim
}

// isSameScope reports whether an object of the claim's name, under the other provider, is the same object.
func (x *Index) isSameScope(c Claim, other *forecast.Provider) bool {
	if c.Cloud == nil {
		return x.kube.IsSameCluster(c.Provider, other)
	}
	return c.Cloud.Global || IsSameAccount(c.Provider, other)
}

// IsSameAccount reports whether two cloud providers have the same configuration.
func IsSameAccount(a, b *forecast.Provider) bool {
	getSettings := func(p *forecast.Provider) property.Value { return property.New(p.Config().Delete("version")) }
	first, second := a.FindEffective(), b.FindEffective()
	return first == second || props.HaveEqualContent(getSettings(first), getSettings(second))
}

// ListOwners returns the stored resources that own the object of a declared claim.
func (x *Index) ListOwners(declared Claim) []*forecast.Stored {
	x.addResources()
	var owners []*forecast.Stored
	for _, object := range declared.listLiveIdentities() {
		owners = append(owners, sliceutil.Filter(x.stored[object], func(s *forecast.Stored) bool { return x.isSameScope(declared, s.Provider) })...)
	}
	return owners
}

// ListClaimants returns the resources declared so far that claim the object.
func (x *Index) ListClaimants(declared Claim) []*forecast.Change {
	x.addResources()
	return sliceutil.Filter(x.declared[declared.Object], func(c *forecast.Change) bool { return x.isSameScope(declared, c.Provider) })
}

// KeepsObject reports whether a declared resource claims the object that it already owns.
func (x *Index) KeepsObject(c *forecast.Change) bool {
	declared, ok := x.FindClaim(c)
	if !ok || c.Old == nil {
		return false
	}
	stored, ok := GetStoredClaim(c.Old)
	return ok && slices.Contains(declared.listLiveIdentities(), stored.Object) && x.isSameScope(declared, stored.Provider)
}

// ListCoOwners returns the other stored resources that own a stored one's object.
func (x *Index) ListCoOwners(s *forecast.Stored) []*forecast.Stored {
	stored, ok := GetStoredClaim(s)
	if !ok {
		return nil
	}
	x.addResources()
	return sliceutil.Filter(x.stored[stored.Object], func(other *forecast.Stored) bool {
		return other != s && x.isSameScope(stored, other.Provider)
	})
}

// IsDeletable reports whether a live object belongs to a resource or a Release of the stack, which would delete it when it goes.
func (x *Index) IsDeletable(provider *forecast.Provider, object kube.Object) bool {
	owners := slices.Concat(x.ListOwners(Claim{Object: object, Provider: provider}), x.GetReleases().ListInstallers(provider, object))
	return slices.ContainsFunc(owners, func(s *forecast.Stored) bool { return !s.Retained() })
}
