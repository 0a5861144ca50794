package kube

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
)

// ReadLive reads an object with the credentials that the engine will use.
func (x *Index) ReadLive(provider *forecast.Provider, typ tokens.Type, path string) (body property.Map, isFound bool, err error) {
	if effective := provider.FindEffective(); !effective.HasUnknownConfig() {
		provider = effective
	}
	if IsRenderOnly(provider) {
		return property.Map{}, false, nil
	}
	return provider.ReadObject(typ, resource.ID(path))
}

// RequireLive is [Index.ReadLive] for an object without which the resource has no forecast.
func (x *Index) RequireLive(r *forecast.Resource, typ tokens.Type, path string) (body property.Map, isFound bool) {
	body, isFound, err := x.ReadLive(r.Provider, typ, path)
	if err != nil {
		x.stack.RecordFailure(forecast.Failure{Kind: forecast.ProviderFailed, Provider: r.Provider, Err: err}, r)
	}
	return body, isFound
}
