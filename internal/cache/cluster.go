package cache

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/kube"
)

// WrapSources returns the sources with the requests of their clients cached.
func (c *Cache) WrapSources(sources kube.Sources) kube.Sources {
	getClient := sources.GetClient
	sources.GetClient = func(config property.Map) kube.Client {
		inner := getClient(config)
		return clusterClient{inner, c, c.getID(inner)}
	}
	return sources
}

type clusterClient struct {
	inner kube.Client
	cache *Cache
	id    int
}

func (c clusterClient) Get(object kube.Manifest) (property.Map, bool, error) {
	found, err := c.cache.objects.get(func() ([]kube.Manifest, error) {
		body, isFound, err := c.inner.Get(object)
		if !isFound {
			return nil, err
		}
		return []kube.Manifest{{Body: body}}, nil
	}, fmt.Sprintf("%d Get %q %q", c.id, object.Object, object.Version))
	if len(found) == 0 {
		return property.Map{}, false, err
	}
	return found[0].Body, true, nil
}

func (c clusterClient) List(request kube.ListRequest) ([]kube.Manifest, error) {
	return c.cache.objects.get(func() ([]kube.Manifest, error) { return c.inner.List(request) }, fmt.Sprintf("%d %#v", c.id, request))
}

func (c clusterClient) ReadRevision(release kube.Object, isUpgrade bool) ([]kube.Manifest, error) {
	return c.cache.objects.get(func() ([]kube.Manifest, error) { return c.inner.ReadRevision(release, isUpgrade) }, fmt.Sprintf("%d Revision %q %t", c.id, release, isUpgrade))
}

func (c clusterClient) DryRun(r kube.DryRunRequest) (*kube.DryRunResult, error) {
	return c.cache.dryRuns.get(func() (*kube.DryRunResult, error) { return c.inner.DryRun(r) }, fmt.Sprint(c.id, r.IsUpgrade, r.IsOffline, r.IsRepeat), r.Inputs)
}
