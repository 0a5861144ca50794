// Package helm asks Helm's own library what a Release has installed, and what it will install. It follows the
// Kubernetes provider in how it finds a chart and which flags it sets.
package helm

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"log/slog"
	"maps"
	"os"
	"slices"
	"sort"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"helm.sh/helm/v3/pkg/action"
	helmkube "helm.sh/helm/v3/pkg/kube"
	"helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/releaseutil"
	"helm.sh/helm/v3/pkg/storage/driver"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"github.com/holdfast-policy/holdfast/internal/cluster"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Pool holds one client for each configuration of a provider.
type Pool struct {
	Context context.Context // Cancelling it ends every request.
	// Timeout limits each request, download and dry run.
	Timeout time.Duration
	Log     hclog.Logger
	// GetTempDirectory returns a private directory for downloads.
	GetTempDirectory func() (string, error)

	clients []*client
}

// discardLogs silences the libraries. Helm logs the values that it cannot merge, and the engine would show that.
var discardLogs = sync.OnceFunc(func() {
	log.SetOutput(io.Discard)
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))
})

// GetClient implements [kube.Sources.GetClient].
func (p *Pool) GetClient(config property.Map) kube.Client {
	discardLogs()
	index := slices.IndexFunc(p.clients, func(c *client) bool { return c.providerConfig.Equals(config) })
	if index < 0 {
		index, p.clients = len(p.clients), append(p.clients, &client{cluster.NewClient(p.Context, config, p.Timeout), p, config, map[chartKey]string{}})
	}
	return p.clients[index]
}

type client struct {
	*cluster.Client
	pool           *Pool
	providerConfig property.Map
	chartPaths     map[chartKey]string
}

var errDriver = errors.New("only Helm's secret and configmap drivers can be read")

// getDriver refuses the SQL driver, which migrates its database when it connects.
func (c *client) getDriver() (string, error) {
	name := cmp.Or(c.getSetting("driver"), os.Getenv("PULUMI_K8S_HELM_DRIVER"), "secret")
	if !slices.Contains([]string{"secret", "secrets", "configmap", "configmaps"}, name) {
		return "", errDriver
	}
	return name, nil
}

func (c *client) getSetting(name string) string {
	return props.Text(props.GetObject(c.providerConfig, "helmReleaseSettings"), name)
}

func newConfiguration(getter genericclioptions.RESTClientGetter, namespace, driverName string) (*action.Configuration, error) {
	configuration := &action.Configuration{}
	err := configuration.Init(getter, namespace, driverName, func(string, ...any) {})
	configuration.KubeClient = manifestOnlyClient{configuration.KubeClient}
	return configuration, err
}

// manifestOnlyClient skips Helm's checks of the objects against the cluster. A failure of those would withhold the
// manifest, and a preview meets kinds and owners that the update changes first.
type manifestOnlyClient struct{ helmkube.Interface }

func (manifestOnlyClient) Build(io.Reader, bool) (helmkube.ResourceList, error) { return nil, nil }

// ReadRevision implements [kube.Client].
func (c *client) ReadRevision(object kube.Object, isUpgrade bool) ([]kube.Manifest, error) {
	driverName, err := c.getDriver()
	if err != nil {
		return nil, err
	}
	revision, err := cluster.Call(c.Client, nil, func(getter genericclioptions.RESTClientGetter) (*release.Release, error) {
		configuration, err := newConfiguration(getter, object.Namespace, driverName)
		if err != nil {
			return nil, err
		}
		if isUpgrade {
			if deployed, err := configuration.Releases.Deployed(object.Name); !errors.Is(err, driver.ErrNoDeployedReleases) {
				return deployed, err
			}
		}
		last, err := configuration.Releases.Last(object.Name)
		if errors.Is(err, driver.ErrReleaseNotFound) {
			return nil, nil
		}
		return last, err
	})
	if err != nil || revision == nil {
		return nil, cmp.Or(err, kube.ErrNoRevision)
	}
	return parseManifests(revision.Manifest)
}

func parseManifests(text string) (manifests []kube.Manifest, _ error) {
	documents := releaseutil.SplitManifests(text)
	keys := releaseutil.BySplitManifestsOrder(slices.Collect(maps.Keys(documents)))
	sort.Sort(keys)
	for _, key := range keys {
		var document map[string]any
		if yaml.Unmarshal([]byte(documents[key]), &document) != nil {
			return nil, errors.New("a manifest is not valid YAML")
		}
		if document != nil {
			manifests = append(manifests, kube.ParseManifests(props.ConvertJSON(document).AsMap())...)
		}
	}
	return manifests, nil
}
