package kube

import (
	"cmp"
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// getClient uses the credentials that the engine will use.
func (x *Index) getClient(provider *forecast.Provider) (Client, error) {
	if provider == nil || !x.stack.HasState() || provider.Type != ProviderType {
		return nil, ErrNoCluster
	}
	if effective := provider.FindEffective(); !effective.HasUnknownConfig() {
		provider = effective
	}
	if provider.HasUnknownConfig() || IsRenderOnly(provider) || x.sources.IsAmbientUnknown && !props.IsSet(provider.Config(), "kubeconfig") {
		return nil, ErrNoCluster
	}
	return x.sources.GetClient(provider.Config()), nil
}

// ReadLive calls [Client.Get].
func (x *Index) ReadLive(provider *forecast.Provider, object Manifest) (body property.Map, isFound bool, err error) {
	client, err := x.getClient(provider)
	if err != nil {
		return property.Map{}, false, err
	}
	return client.Get(object)
}

// RequireLive is [Index.ReadLive] for an object without which the resource has no forecast.
func (x *Index) RequireLive(r *forecast.Resource, object Manifest) (body property.Map, isFound bool) {
	body, isFound, err := x.ReadLive(r.Provider, object)
	if err != nil && !errors.Is(err, ErrNoCluster) {
		x.stack.RecordFailure(forecast.Failure{Kind: forecast.ProviderFailed, Provider: r.Provider, Err: err}, r)
	}
	return body, isFound
}

// ListLive calls [Client.List].
func (x *Index) ListLive(provider *forecast.Provider, request ListRequest) ([]Manifest, error) {
	client, err := x.getClient(provider)
	if err != nil {
		return nil, err
	}
	return client.List(request)
}

type metadataKey struct {
	provider *forecast.Provider
	request  ListRequest
}

type metadataList struct {
	byName map[string]property.Map
	err    error
}

// FindMetadata is [Index.ReadLive] for an object's metadata. It takes one request for all objects of a kind and a namespace.
func (x *Index) FindMetadata(provider *forecast.Provider, object Manifest) (body property.Map, isFound bool, err error) {
	key := metadataKey{provider, ListRequest{Group: object.Group, Version: object.Version, Kind: object.Kind, Namespace: cmp.Or(object.Namespace, "default")}}
	list, isCached := x.metadata[key]
	if !isCached {
		var objects []Manifest
		objects, list.err = x.ListLive(provider, key.request)
		list.byName = make(map[string]property.Map, len(objects))
		for _, live := range objects {
			list.byName[live.Name] = live.Body
		}
		x.metadata[key] = list
	}
	body, isFound = list.byName[object.Name]
	return body, isFound && !IsTerminating(body), list.err
}

// IsTerminating reports whether a live object is being deleted.
func IsTerminating(body property.Map) bool { return props.IsSet(body, "metadata", "deletionTimestamp") }

// listExisting returns the objects that may exist, with their live bodies. One that cannot be read keeps the body that it has.
func (x *Index) listExisting(provider *forecast.Provider, manifests []Manifest) []Manifest {
	var existing []Manifest
	for _, manifest := range manifests {
		live, isFound, err := x.ReadLive(provider, manifest)
		if isFound {
			manifest.Body = live
		}
		if isFound || err != nil {
			existing = append(existing, manifest)
		}
	}
	return existing
}
