// Package forecast computes the step that the Pulumi engine is about to take for each resource.
//
// It follows the engine's step generator, and sends a second instance of each provider the requests that the engine is
// about to send its own. All I/O is behind [Providers] and [Properties]. Every result is a function of the run's inputs,
// and does not depend on the order of calls.
package forecast

import (
	"weak"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Resource is what a stored and a declared resource have in common.
type Resource struct {
	URN     resource.URN
	Type    tokens.Type
	Protect bool
	// Provider is nil for providers themselves and for most components.
	Provider *Provider

	stack  *Stack
	inputs lazyMap
}

// Name is the resource's name in the program.
func (r *Resource) Name() string { return r.URN.Name() }

// Inputs are the resource's inputs, as its provider's Check returned them.
func (r *Resource) Inputs() property.Map { return r.decodeProperties(&r.inputs) }

// IsProvider reports whether the resource is a provider.
func (r *Resource) IsProvider() bool { return providers.IsProviderType(r.Type) }

// lazyMap caches decoded properties only until the next garbage collection, which bounds memory on large stacks.
type lazyMap struct {
	encoded Properties
	cached  weak.Pointer[property.Map]
}

func (r *Resource) decodeProperties(lazy *lazyMap) property.Map {
	if cached := lazy.cached.Value(); cached != nil {
		return *cached
	}
	if lazy.encoded == nil {
		return property.Map{}
	}
	values, err := lazy.encoded.Decode()
	if err != nil {
		r.stack.RecordFailure(Failure{Kind: ValueUnreadable}, r)
	}
	lazy.cached = weak.Make(&values)
	return values
}

// GetURN is for use as a method expression.
func (r *Resource) GetURN() resource.URN { return r.URN }
