package cluster

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

func newTestClient(t *testing.T, timeout time.Duration, user string, handler http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewTLSServer(handler)
	t.Cleanup(server.Close)
	kubeconfig := fmt.Sprintf(`{current-context: c, contexts: [{name: c, context: {cluster: c, user: c}}], users: [{name: c, user: {%s}}],
		clusters: [{name: c, cluster: {server: %q, insecure-skip-tls-verify: true}}]}`, user, server.URL)
	return NewClient(t.Context(), property.Map{}.Set("kubeconfig", property.New("---\n"+strings.ReplaceAll(kubeconfig, "\t", " "))), timeout)
}

// Helm makes clients of its own from the same configuration, so the test does too.
func TestNoClientOfTheConnectionCanWrite(t *testing.T) {
	var received []string
	client := newTestClient(t, time.Minute, "token: secret", func(_ http.ResponseWriter, r *http.Request) { received = append(received, r.Method) })
	_, err := Call(client, nil, func(getter genericclioptions.RESTClientGetter) (bool, error) {
		config, err := getter.ToRESTConfig()
		require.NoError(t, err)
		httpClient, err := rest.HTTPClientFor(config)
		require.NoError(t, err)
		send := func(method, upgrade string) error {
			request, err := http.NewRequestWithContext(t.Context(), method, config.Host+"/api/v1/namespaces/shop/pods/web", nil)
			require.NoError(t, err)
			request.Header.Set("Upgrade", upgrade)
			response, err := httpClient.Do(request)
			if err == nil {
				err = response.Body.Close()
			}
			return err
		}
		for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodConnect} {
			require.ErrorIs(t, send(method, ""), errWrite, method)
		}
		require.ErrorIs(t, send(http.MethodGet, "websocket"), errWrite)
		return true, send(http.MethodGet, "")
	})
	require.NoError(t, err)
	assert.Equal(t, []string{http.MethodGet}, received)
}

func TestAnErrorHasNoCredential(t *testing.T) {
	client := newTestClient(t, time.Minute, "token: tokenmarker123", func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "refused "+r.Header.Get("Authorization"), http.StatusForbidden)
	})
	_, _, err := client.Get(kube.Manifest{Kind: "Secret", Version: "v1", Name: "a"})
	require.ErrorIs(t, err, ErrForbidden)
	assert.NotContains(t, err.Error()+forecast.GetErrorOutput(err), "tokenmarker")
}

func TestACredentialCommandThatHangsIsAwaitedOnce(t *testing.T) {
	user := `exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: sh, args: [-c, 'exec sleep 3 2>&-']}`
	client := newTestClient(t, time.Second, user, http.NotFound)
	_, _, firstErr := client.Get(kube.Manifest{Kind: "Secret", Version: "v1", Name: "a"})
	require.ErrorIs(t, firstErr, ErrUnreachable)
	outageTime := client.outageTime
	_, err := client.List(kube.ListRequest{Namespace: "shop"})
	require.ErrorIs(t, err, ErrUnreachable)
	assert.Equal(t, outageTime, client.outageTime, "the time of the last attempt")
}

func TestANamespaceIsListedWithoutAKindThatIsGone(t *testing.T) {
	const verbs = `"namespaced": true, "verbs": ["list", "delete"]`
	responses := map[string]string{
		"/api":  `{"kind": "APIVersions", "versions": ["v1"]}`,
		"/apis": `{"kind": "APIGroupList"}`,
		"/api/v1": `{"kind": "APIResourceList", "groupVersion": "v1", "resources": [{"name": "secrets", "kind": "Secret", ` + verbs +
			`}, {"name": "gadgets", "kind": "Gadget", ` + verbs + `}]}`,
		"/api/v1/namespaces/shop/secrets": `{"kind": "PartialObjectMetadataList", "apiVersion": "meta.k8s.io/v1", "items": [{"metadata": {"name": "a"}}]}`,
	}
	client := newTestClient(t, time.Minute, "token: secret", func(w http.ResponseWriter, r *http.Request) {
		response, isServed := responses[r.URL.Path]
		if !isServed {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte(response))
	})
	objects, err := client.List(kube.ListRequest{Namespace: "shop"})
	require.NoError(t, err)
	require.Len(t, objects, 1)
	assert.Equal(t, kube.Object{Kind: "Secret", Name: "a"}, objects[0].Object)
}
