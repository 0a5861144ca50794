package forecast

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Stored is a resource in prior state.
type Stored struct {
	Resource
	ID resource.ID
	// Parent comes earlier in the state, so following it always ends.
	Parent *Stored
	// Successor is the resource's declaration in this run, once the program has made it.
	Successor *Change

	entry      *Entry
	index      int
	outputs    lazyMap
	asProvider *Provider

	children, views, dependencies, dependents []*Stored
	// isSelected is set if --target or --exclude covers the resource in a refresh.
	isSelected                       bool
	isRemoved                        bool
	reachesGuarded, reachesProtected bool
	// casualties are the resource's entries in cascades, in the order of their roots.
	casualties []*Casualty
	// isUpstreamFinal is set once no further cascade can reach the resource.
	isUpstreamFinal bool
	isMissing       *bool
	cascadeSubject  *Subject
}

// Outputs are what the provider last reported.
func (s *Stored) Outputs() property.Map { return s.decodeProperties(&s.outputs) }

// getProviderOutputs returns the outputs for a request to the provider.
func (s *Stored) getProviderOutputs() property.Map {
	if s.entry.ProviderOutputs == nil {
		return s.Outputs()
	}
	outputs := s.decodeProperties(&lazyMap{encoded: s.entry.ProviderOutputs})
	if outputs.HasComputed() {
		s.stack.RecordFailure(Failure{Kind: ValueUnreadable}, &s.Resource)
	}
	return outputs
}

// AsProvider returns the resource as a provider, or nil if it is none.
func (s *Stored) AsProvider() *Provider { return s.asProvider }

// Children are the stored resources directly under this one.
func (s *Stored) Children() []*Stored { return s.children }

// Dependencies are the stored resources that this one depends on.
func (s *Stored) Dependencies() []*Stored { return s.dependencies }

// Views are the resources inside this one that its provider manages, such as those of a Terraform module.
func (s *Stored) Views() []*Stored { return s.views }

// Retained reports whether the object outlives its deletion. Only the stored option counts.
func (s *Stored) Retained() bool { return s.entry.RetainOnDelete }

// IsPendingDeletion reports whether an earlier update replaced this entry and failed before it deleted it.
func (s *Stored) IsPendingDeletion() bool { return s.entry.Delete }

// GetModificationTime returns a text that changes with each completed create or update.
func (s *Stored) GetModificationTime() string { return s.entry.Modified }

// HasInitErrors reports whether the resource's last create or update failed, which makes the engine update it again.
func (s *Stored) HasInitErrors() bool { return len(s.entry.InitErrors) > 0 }

// IsManaged reports whether the entry represents a live object that Pulumi would delete with it.
func (s *Stored) IsManaged() bool {
	e := s.entry
	isRead := e.External && (s.Successor == nil || !s.Successor.isRefreshedByProgram())
	return e.Custom && !isRead && !e.PendingReplacement && e.ViewOf == ""
}

// FindProtectSource returns the outermost of the resource and its ancestors from which it inherits protect.
func (s *Stored) FindProtectSource() *Resource {
	for s.Parent != nil && s.Parent.Protect {
		s = s.Parent
	}
	return &s.Resource
}

// loadSnapshot indexes a snapshot. Links only point to earlier entries, so a corrupt state cannot make a cycle.
func (s *Stack) loadSnapshot(snapshot *Snapshot) {
	s.current = make(map[resource.URN]*Stored, len(snapshot.Entries))
	earlier := make(map[resource.URN]*Stored, len(snapshot.Entries))
	byReference := map[string]*Provider{}
	for i := range snapshot.Entries {
		entry := &snapshot.Entries[i]
		stored := &Stored{
			URN: entry.URN, Type: entry.URN.Type(), Protect: entry.Protect, Provider: byReference[entry.Provider],
			stack: s, inputs: lazyMap{encoded: entry.Inputs},
			ID: entry.ID, Parent: earlier[entry.Parent], entry: entry, index: i, outputs: lazyMap{encoded: entry.Outputs},
		}
		if stored.IsProvider() {
			stored.asProvider = &Provider{Resource: &stored.Resource, stored: stored}
			if reference, err := providers.NewReference(entry.URN, entry.ID); err == nil {
				byReference[reference.String()] = stored.asProvider
			}
		}
		stored.linkDependencies(earlier)
		s.targeting.selectStored(stored)
		earlier[entry.URN] = stored
		if !entry.Delete {
			s.current[entry.URN] = stored
		}
		s.stored = append(s.stored, stored)
	}
}

// listDependencyURNs leaves out the parent and the provider.
func (s *Stored) listDependencyURNs() []resource.URN {
	urns := slices.Concat(s.entry.Dependencies, s.entry.ReplaceWith, []resource.URN{s.entry.DeletedWith})
	for _, byProperty := range s.entry.PropertyDependencies {
		urns = append(urns, byProperty...)
	}
	return urns
}

func (s *Stored) linkDependencies(earlier map[resource.URN]*Stored) {
	urns := s.listDependencyURNs()
	if s.Parent != nil {
		s.Parent.children = append(s.Parent.children, s)
	}
	if owner := earlier[s.entry.ViewOf]; owner != nil {
		owner.views = append(owner.views, s)
	}
	if s.Provider != nil {
		urns = append(urns, s.Provider.URN)
		s.Provider.storedResources = append(s.Provider.storedResources, s)
	}
	slices.Sort(urns)
	for _, urn := range slices.Compact(urns) {
		if dependency := earlier[urn]; dependency != nil {
			s.dependencies = append(s.dependencies, dependency)
			dependency.dependents = append(dependency.dependents, s)
		}
	}
}
