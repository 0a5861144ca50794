// Package cache keeps a run's diffs, reads and renders, so that evaluating it again repeats no request.
package cache

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	"google.golang.org/protobuf/proto"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

// Cache implements [forecast.Providers]. It keeps errors too, so that all evaluations of a run agree.
type Cache struct {
	providers forecast.Providers
	diffs     table[forecast.DiffResult]
	refreshes table[forecast.ReadResult]
	calls     table[property.Map]
	// objects and dryRuns are from the cluster.
	objects table[[]kube.Manifest]
	dryRuns table[*kube.DryRunResult]
	// clientIDs tell the clients of providers and of clusters apart.
	clientIDs map[any]int
}

// New returns an empty cache in front of the providers, whose clients must be comparable.
func New(providers forecast.Providers) *Cache {
	return &Cache{
		providers: providers, diffs: table[forecast.DiffResult]{}, refreshes: table[forecast.ReadResult]{}, calls: table[property.Map]{},
		objects: table[[]kube.Manifest]{}, dryRuns: table[*kube.DryRunResult]{}, clientIDs: map[any]int{},
	}
}

// DropObjects is for after a step, which may have changed any live object. A refresh precedes every step, so its reads stay.
func (c *Cache) DropObjects() {
	clear(c.objects)
	clear(c.dryRuns)
}

// DropReads is for after a preflight. The update's own refresh can find drift that the preflight's did not.
func (c *Cache) DropReads() {
	c.DropObjects()
	clear(c.refreshes)
	clear(c.calls)
}

func (c *Cache) getID(client any) int {
	if c.clientIDs[client] == 0 {
		c.clientIDs[client] = len(c.clientIDs) + 1
	}
	return c.clientIDs[client]
}

// GetClient implements [forecast.Providers].
func (c *Cache) GetClient(spec forecast.ProviderSpec) forecast.Client {
	inner := c.providers.GetClient(spec)
	return client{inner, c, c.getID(inner)}
}

type client struct {
	forecast.Client
	cache *Cache
	id    int
}

func (c client) Diff(request forecast.DiffRequest) (forecast.DiffResult, error) {
	return c.getDiff("Diff", c.Client.Diff, request)
}

func (c client) DiffConfig(request forecast.DiffRequest) (forecast.DiffResult, error) {
	return c.getDiff("DiffConfig", c.Client.DiffConfig, request)
}

func (c client) getDiff(method string, diff func(forecast.DiffRequest) (forecast.DiffResult, error), r forecast.DiffRequest) (forecast.DiffResult, error) {
	name := fmt.Sprintf("%d %s %q %q %q", c.id, method, r.URN, r.ID, r.IgnoreChanges)
	return c.cache.diffs.get(func() (forecast.DiffResult, error) { return diff(r) }, name, r.OldInputs, r.OldOutputs, r.NewInputs)
}

func (c client) Read(r forecast.ReadRequest) (forecast.ReadResult, error) {
	return c.cache.refreshes.get(func() (forecast.ReadResult, error) { return c.Client.Read(r) }, fmt.Sprintf("%d %q %q", c.id, r.URN, r.ID), r.Inputs)
}

func (c client) Invoke(function tokens.ModuleMember, arguments property.Map) (property.Map, error) {
	return c.cache.calls.get(func() (property.Map, error) { return c.Client.Invoke(function, arguments) }, fmt.Sprintf("%d %q", c.id, function), arguments)
}

// table is keyed by a digest, so that it holds no request's properties.
type table[T any] map[[sha256.Size]byte]func() (T, error)

func (t table[T]) get(fetch func() (T, error), name string, arguments ...property.Map) (T, error) {
	content := []byte(name)
	for _, values := range arguments {
		var err error
		if content, err = (proto.MarshalOptions{Deterministic: true}).MarshalAppend(append(content, 0), propertyrpc.Marshal(values)); err != nil {
			return fetch()
		}
	}
	key := sha256.Sum256(content)
	if t[key] == nil {
		t[key] = sync.OnceValues(fetch)
	}
	return t[key]()
}
