package kube

import (
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Sources is the I/O that an [Index] needs.
type Sources struct {
	LoadKubeconfig KubeconfigLoader
	// RenderChart renders a Release from its checked inputs, which are all known. Its errors contain no secret.
	RenderChart func(provider forecast.ProviderSpec, release property.Map) (Chart, error)
	// DecodeRevision decodes the text in which Helm stores a revision.
	DecodeRevision func(text string) (Revision, error)
}

// Index caches the Kubernetes facts of one run.
type Index struct {
	stack       *forecast.Stack
	sources     Sources
	clusters    map[*forecast.Provider]activeCluster
	clusterUIDs map[*forecast.Provider]string
	renderings  map[*forecast.Change]*Rendering
	histories   map[*forecast.Stored]history
}

type activeCluster struct {
	Cluster
	isKnown bool
	address string
}

// NewIndex returns an empty index.
func NewIndex(stack *forecast.Stack, sources Sources) *Index {
	return &Index{
		stack: stack, sources: sources, clusterUIDs: map[*forecast.Provider]string{},
		clusters: map[*forecast.Provider]activeCluster{}, renderings: map[*forecast.Change]*Rendering{},
		histories: map[*forecast.Stored]history{},
	}
}

// FindCluster returns the cluster that a provider reaches, if that is known.
func (x *Index) FindCluster(p *forecast.Provider) (Cluster, bool) {
	cluster := x.getActiveCluster(p)
	return cluster.Cluster, cluster.isKnown
}

func (x *Index) getActiveCluster(p *forecast.Provider) activeCluster {
	cluster, isCached := x.clusters[p]
	if !isCached && p.Type == ProviderType && !IsRenderOnly(p) {
		if cluster.Cluster, cluster.isKnown = FindActiveCluster(p.Config(), x.sources.LoadKubeconfig); cluster.isKnown {
			cluster.address = cluster.Address()
		}
		x.clusters[p] = cluster
	}
	return cluster
}

// IsSameCluster compares two providers' clusters. An unknown cluster matches no other provider's.
func (x *Index) IsSameCluster(a, b *forecast.Provider) bool {
	if a == nil || b == nil {
		return false
	}
	if a, b = a.FindEffective(), b.FindEffective(); a == b {
		return true
	}
	if IsRenderOnly(a) {
		return props.HaveEqualContent(a.Config().Get("renderYamlToDirectory"), b.Config().Get("renderYamlToDirectory"))
	}
	first, second := x.getActiveCluster(a), x.getActiveCluster(b)
	switch {
	case !first.isKnown || !second.isKnown:
		return false
	case first.address == second.address:
		return true
	case first.HasDifferentAuthorityData(second.Cluster):
		return false
	}
	// One cluster can have several addresses, and several clusters one authority.
	uid := x.readClusterUID(a)
	return uid != "" && uid == x.readClusterUID(b)
}

// readClusterUID returns the UID of the kube-system namespace, or "" if the provider cannot read it.
func (x *Index) readClusterUID(p *forecast.Provider) string {
	uid, isCached := x.clusterUIDs[p]
	if !isCached {
		if namespace, isFound, _ := p.ReadObject(NamespaceType, "kube-system"); isFound {
			uid = props.Text(namespace, "metadata", "uid")
		}
		x.clusterUIDs[p] = uid
	}
	return uid
}
