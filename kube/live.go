package kube

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
)

type liveKey struct {
	provider *forecast.Provider
	typ      tokens.Type
	path     string
}

type liveObject struct {
	body    property.Map
	isFound bool
	err     error
}

// ReadLive reads an object once, with the credentials that the engine will use.
func (x *Index) ReadLive(provider *forecast.Provider, typ tokens.Type, path string) (body property.Map, isFound bool, err error) {
	if effective := provider.FindEffective(); !effective.HasUnknownConfig() {
		provider = effective
	}
	key := liveKey{provider, typ, path}
	live, isCached := x.liveObjects[key]
	if !isCached && !IsRenderOnly(provider) {
		live.body, live.isFound, live.err = provider.ReadObject(typ, resource.ID(path))
		x.liveObjects[key] = live
	}
	return live.body, live.isFound, live.err
}
