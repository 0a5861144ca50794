package findings

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// FindRename returns the edit by which a removed resource has become a new one, or the zero value.
func (b *Builder) FindRename(removed *forecast.Stored) Rename {
	if b.successors == nil {
		b.matchRenames()
	}
	if successor := b.successors[removed]; successor != nil {
		return FindRootRename(removed, successor)
	}
	return Rename{}
}

// matchRenames pairs the removed and the new resources that share a key with no other. The keys go from the most certain
// to the least: the live object, the name, the name after its parent's, and the inputs.
func (b *Builder) matchRenames() {
	b.successors = map[*forecast.Stored]*forecast.Change{}
	isMatched := map[*forecast.Change]bool{}
	type key struct{ kind, value string }
	match := func(getOld func(*forecast.Stored) key, getNew func(*forecast.Change) key) {
		removed, added := map[key][]*forecast.Stored{}, map[key][]*forecast.Change{}
		for _, s := range b.stack.Removed() {
			if b.successors[s] == nil && !s.IsPendingDeletion() {
				removed[getOld(s)] = append(removed[getOld(s)], s)
			}
		}
		for _, c := range b.stack.Changes() {
			if c.Old == nil && c.Provider != nil && !isMatched[c] && len(removed) > 0 {
				added[getNew(c)] = append(added[getNew(c)], c)
			}
		}
		for k, candidates := range added {
			if k.value != "" && len(candidates) == 1 && len(removed[k]) == 1 {
				b.successors[removed[k][0]], isMatched[candidates[0]] = candidates[0], true
			}
		}
	}
	getClaimKey := func(claim ownership.Claim, _ bool) key {
		return key{claim.Object.Group + " " + claim.Object.Kind, claim.Object.Path()}
	}
	match(func(s *forecast.Stored) key { return getClaimKey(ownership.GetStoredClaim(s)) }, func(c *forecast.Change) key { return getClaimKey(b.owners.FindClaim(c)) })
	// An alias can change the module of a type, but not what it is.
	getNameKey := func(r *forecast.Resource) key {
		return key{string(r.Type.Package()) + " " + format.Kind(r.Type), r.Name()}
	}
	match(func(s *forecast.Stored) key { return getNameKey(&s.Resource) }, func(c *forecast.Change) key { return getNameKey(&c.Resource) })
	getSuffixKey := func(r, parent *forecast.Resource) key {
		suffix, hasPrefix := strings.CutPrefix(r.Name(), parent.Name())
		return key{string(r.URN.QualifiedType()), format.TextIf(hasPrefix, "+"+suffix)}
	}
	match(func(s *forecast.Stored) key {
		if s.Parent == nil || s.Parent.Successor != nil {
			return key{}
		}
		return getSuffixKey(&s.Resource, &s.Parent.Resource)
	}, func(c *forecast.Change) key {
		if c.Parent == nil || c.Parent.Old != nil {
			return key{}
		}
		return getSuffixKey(&c.Resource, &c.Parent.Resource)
	})
	getInputsKey := func(r *forecast.Resource) key { return key{string(r.Type), encodeOwnInputs(r.Inputs())} }
	match(func(s *forecast.Stored) key { return getInputsKey(&s.Resource) }, func(c *forecast.Change) key { return getInputsKey(&c.Resource) })
}

// encodeOwnInputs leaves out what the provider generates for each new resource. It returns "" if nothing is left.
func encodeOwnInputs(inputs property.Map) string {
	for _, generated := range props.GetList(inputs, "__defaults") {
		if generated.IsString() {
			inputs = inputs.Delete(generated.AsString())
		}
	}
	if kube.IsAutoNamed(inputs) {
		inputs = inputs.Set("metadata", property.New(props.GetObject(inputs, "metadata").Delete("name")))
	}
	inputs = inputs.Delete("__defaults")
	text, err := props.EncodeJSON(property.New(inputs))
	return format.TextIf(err == nil && inputs.Len() > 0 && !inputs.HasComputed(), string(text))
}
