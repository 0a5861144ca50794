// Package cluster is the one client of a Kubernetes cluster. Its transport cannot write.
package cluster

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/holdfast-policy/holdfast/internal/kubeconfig"
	"github.com/holdfast-policy/holdfast/props"
)

// errWrite is the response to any request that is no plain GET.
var errWrite = errors.New("the cluster client is read-only")

// connection implements Helm's RESTClientGetter. All clients that are made from it share its transport.
type connection struct {
	loader    clientcmd.ClientConfig
	config    *rest.Config
	discovery discovery.CachedDiscoveryInterface
	mapper    *restmapper.DeferredDiscoveryRESTMapper
	dynamic   dynamic.Interface
	metadata  metadata.Interface
}

// newConnection builds its configuration as the provider does. It makes no request, and runs no credential command.
func newConnection(providerConfig property.Map, timeout time.Duration, observe Observer) (*connection, error) {
	loader, err := newLoader(providerConfig)
	if err != nil {
		return nil, err
	}
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, err
	}
	config.QPS, config.Timeout, config.UserAgent, config.WarningHandler = -1, timeout, "holdfast", rest.NoWarnings{}
	if config.ExecProvider != nil {
		config.ExecProvider.StdinUnavailable = true
	}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return readOnlyTransport{next, observe} })
	discoveryClient, discoveryErr := discovery.NewDiscoveryClientForConfig(config)
	dynamicClient, dynamicErr := dynamic.NewForConfig(config)
	metadataClient, metadataErr := metadata.NewForConfig(config)
	if err := cmp.Or(discoveryErr, dynamicErr, metadataErr); err != nil {
		return nil, err
	}
	cached := memory.NewMemCacheClient(discoveryClient)
	return &connection{loader, config, cached, restmapper.NewDeferredDiscoveryRESTMapper(cached), dynamicClient, metadataClient}, nil
}

func newLoader(providerConfig property.Map) (clientcmd.ClientConfig, error) {
	overrides := &clientcmd.ConfigOverrides{
		CurrentContext: props.Text(providerConfig, "context"),
		Context:        api.Context{Cluster: props.Text(providerConfig, "cluster"), Namespace: props.Text(providerConfig, "namespace")},
	}
	if !props.IsSet(providerConfig, "kubeconfig") {
		// This one falls back to the service account of a pod.
		return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(kubeconfig.NewAmbientRules(), overrides), nil
	}
	loaded, err := kubeconfig.Load(providerConfig.Get("kubeconfig"))
	if err != nil {
		return nil, err
	}
	return clientcmd.NewDefaultClientConfig(*loaded, overrides), nil
}

func (c *connection) ToRESTConfig() (*rest.Config, error)           { return rest.CopyConfig(c.config), nil }
func (c *connection) ToRESTMapper() (meta.RESTMapper, error)        { return c.mapper, nil }
func (c *connection) ToRawKubeConfigLoader() clientcmd.ClientConfig { return c.loader }

func (c *connection) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return c.discovery, nil
}

// Observer is told of each request's path and status code, which is 0 if there was no response.
type Observer func(path string, statusCode int)

type readOnlyTransport struct {
	next    http.RoundTripper
	observe Observer
}

// RoundTrip also refuses to switch protocols, which is how a GET would run a command in a pod.
func (t readOnlyTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet || request.Header.Get("Upgrade") != "" {
		t.observe(request.URL.Path, 0)
		return nil, errWrite
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		t.observe(request.URL.Path, 0)
		return nil, err
	}
	t.observe(request.URL.Path, response.StatusCode)
	return response, nil
}
