package cache

import (
	"errors"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

// countingClient counts its requests.
type countingClient struct {
	forecast.Client
	requestCount int
}

func (c *countingClient) GetClient(forecast.ProviderSpec) forecast.Client { return c }

func (c *countingClient) Diff(forecast.DiffRequest) (forecast.DiffResult, error) {
	c.requestCount++
	return forecast.DiffResult{}, errors.New("failed")
}

func (c *countingClient) Read(forecast.ReadRequest) (forecast.ReadResult, error) {
	c.requestCount++
	return forecast.ReadResult{}, nil
}

func TestEachDistinctDiffIsSentOnce(t *testing.T) {
	provider := &countingClient{}
	cache := New(provider)
	values := []property.Value{property.New("a"), property.New("b"), property.New("a").WithSecret(true), property.New(property.Computed)}
	for _, value := range slices.Concat(values, values) {
		_, err := cache.GetClient(forecast.ProviderSpec{}).Diff(forecast.DiffRequest{NewInputs: property.Map{}.Set("name", value)})
		require.Error(t, err)
	}
	assert.Equal(t, len(values), provider.requestCount)
}

// countingCluster adds to the count of a provider.
type countingCluster struct {
	kube.Client
	*countingClient
}

func (c countingCluster) Get(kube.Manifest) (property.Map, bool, error) {
	c.requestCount++
	return property.Map{}, false, nil
}

func TestAStepDropsObjectsAndKeepsRefreshes(t *testing.T) {
	provider := &countingClient{}
	cache := New(provider)
	sources := cache.WrapSources(kube.Sources{GetClient: func(property.Map) kube.Client { return countingCluster{countingClient: provider} }})
	countRequests := func() int {
		provider.requestCount = 0
		_, refreshErr := cache.GetClient(forecast.ProviderSpec{}).Read(forecast.ReadRequest{ID: "stored"})
		_, _, objectErr := sources.GetClient(property.Map{}).Get(kube.Manifest{Name: "object"})
		require.NoError(t, errors.Join(refreshErr, objectErr))
		return provider.requestCount
	}
	assert.Equal(t, 2, countRequests())
	assert.Equal(t, 0, countRequests())
	cache.DropObjects()
	assert.Equal(t, 1, countRequests())
	cache.DropReads()
	assert.Equal(t, 2, countRequests())
}
