package helm

import (
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

const claimTemplate = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: {{ .Values.name | default \"data\" }}}"

// packageChart returns the path of an archive of the chart store 1.0.0, in the working directory.
func packageChart(t *testing.T, template, schema string) string {
	t.Helper()
	packaged := &chart.Chart{
		Metadata:  &chart.Metadata{APIVersion: "v2", Name: "store", Version: "1.0.0"},
		Templates: []*chart.File{{Name: "templates/all.yaml", Data: []byte(template)}},
	}
	if schema != "" {
		packaged.Schema = []byte(schema)
	}
	path, err := chartutil.Save(packaged, ".")
	require.NoError(t, err)
	return path
}

func enterDirectory(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range []string{"HOME", "HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "DOCKER_CONFIG"} {
		t.Setenv(name, t.TempDir())
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o700))
}

// renderNames returns the names of the objects in an offline dry run.
func renderNames(t *testing.T, providerConfig, inputs string) ([]string, error) {
	t.Helper()
	config, configErr := ruletest.ParseProperties(providerConfig)
	parsed, inputsErr := ruletest.ParseProperties("{name: store, version: 1.0.0, " + inputs + " }")
	require.NoError(t, errors.Join(configErr, inputsErr))
	pool := &Pool{Context: t.Context(), Timeout: time.Minute, Log: hclog.NewNullLogger(), GetTempDirectory: func() (string, error) { return t.TempDir(), nil }}
	result, err := pool.GetClient(config).DryRun(kube.DryRunRequest{Inputs: parsed, IsOffline: true})
	if result == nil {
		return nil, err
	}
	return sliceutil.Map(result.Manifests, func(m kube.Manifest) string { return m.Name }), err
}

func TestChartSources(t *testing.T) {
	enterDirectory(t)
	archive, err := os.ReadFile(packageChart(t, claimTemplate, ""))
	require.NoError(t, err)
	handler := testbed.NewChartHandler(archive, "store", "1.0.0", "hunter2")
	plain, secure := httptest.NewServer(handler), httptest.NewTLSServer(handler)
	defer plain.Close()
	defer secure.Close()
	host := strings.TrimPrefix(secure.URL, "https://")
	writeFile(t, "ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))
	writeFile(t, "registry.json", fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte("deployer:hunter2"))))
	writeFile(t, "repositories.yaml", fmt.Sprintf("repositories: [{name: acme, url: %q, username: deployer, password: hunter2}]", plain.URL))
	writeFile(t, "cache/acme-index.yaml", "apiVersion: v1\nentries: {store: [{apiVersion: v2, name: store, version: 1.0.0, urls: [chart.tgz]}]}")
	// A directory with the chart's name must not be taken for a repository's chart.
	writeFile(t, "store/Chart.yaml", "{apiVersion: v2, name: store, version: 1.0.0}")

	const credentials = "username: deployer, password: hunter2"
	for name, test := range map[string]struct{ settings, inputs string }{
		"an archive":          {"", "chart: store-1.0.0.tgz"},
		"a repository":        {"", fmt.Sprintf("chart: store, repositoryOpts: {repo: %q, %s}", plain.URL, credentials)},
		"a private authority": {"", fmt.Sprintf("chart: store, repositoryOpts: {repo: %q, caFile: ca.pem, %s}", secure.URL, credentials)},
		"a URL":               {"", fmt.Sprintf("chart: '%s/chart.tgz', repositoryOpts: {%s}", plain.URL, credentials)},
		"a named repository":  {"repositoryConfigPath: repositories.yaml, repositoryCache: cache", "chart: store, repositoryOpts: {repo: acme}"},
		"a registry":          {"", fmt.Sprintf("chart: 'oci://%s/store', repositoryOpts: {caFile: ca.pem, %s}", host, credentials)},
		"a registry's login":  {"registryConfigPath: registry.json", fmt.Sprintf("chart: 'oci://%s/store', repositoryOpts: {caFile: ca.pem}", host)},
	} {
		t.Run(name, func(t *testing.T) {
			names, err := renderNames(t, "helmReleaseSettings: {"+test.settings+"}", test.inputs)
			require.NoError(t, err, forecast.GetErrorOutput(err))
			assert.Equal(t, []string{"data"}, names)
		})
	}
	_, err = renderNames(t, "", fmt.Sprintf("chart: 'oci://%s/store', repositoryOpts: {caFile: ca.pem, username: deployer, password: wrongmarker}", host))
	require.ErrorIs(t, err, errChartUnavailable)
	assert.NotContains(t, forecast.GetErrorOutput(err), "wrongmarker")
	assert.NoFileExists(t, filepath.Join(os.Getenv("HELM_CONFIG_HOME"), "registry", "config.json"))
}

func TestARepositorysCredentialsReachNoOtherHost(t *testing.T) {
	enterDirectory(t)
	var requestCount, authorizedCount atomic.Int32
	other := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requestCount.Add(1); r.Header.Get("Authorization") != "" {
			authorizedCount.Add(1)
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer other.Close()
	writeFile(t, "ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: other.Certificate().Raw})))
	for _, chartURL := range []string{other.URL + "/chart.tgz", strings.Replace(other.URL, "https", "oci", 1) + "/store:1.0.0"} {
		repository := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, "apiVersion: v1\nentries: {store: [{apiVersion: v2, name: store, version: 1.0.0, urls: [%q]}]}", chartURL)
		}))
		_, err := renderNames(t, "", fmt.Sprintf("chart: store, repositoryOpts: {repo: %q, caFile: ca.pem, username: deployer, password: hunter2}", repository.URL))
		repository.Close()
		require.ErrorIs(t, err, errChartUnavailable)
		assert.Positive(t, requestCount.Swap(0), chartURL)
		assert.Zero(t, authorizedCount.Load(), chartURL)
	}
}

func TestOnlyAnErrorThatRecursInTheUpdateIsARefusal(t *testing.T) {
	for name, test := range map[string]struct {
		template, schema, settings, inputs string
		expectedNames                      []string
		expectedErr                        error
	}{
		"values":           {template: claimTemplate, inputs: "values: {name: !secret logs}", expectedNames: []string{"logs"}},
		"a List":           {template: "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, metadata: {name: a}}]}", expectedNames: []string{"a"}},
		"a post-renderer":  {template: claimTemplate, inputs: "postrender: ./rename", expectedNames: []string{"renamed"}},
		"one that fails":   {template: claimTemplate, inputs: "postrender: 'false'", expectedErr: errPostRenderer},
		"a template fails": {template: "{{ fail (upper .Values.password) }}", inputs: "values: {password: quartzmarker}", expectedErr: kube.ErrRefused},
		"a schema":         {template: claimTemplate, schema: `{"required": ["name"]}`, expectedNames: []string{"data"}, expectedErr: kube.ErrRefused},
		"the SQL driver":   {template: claimTemplate, settings: "driver: sql", expectedErr: errDriver},
	} {
		t.Run(name, func(t *testing.T) {
			enterDirectory(t)
			writeFile(t, "rename", "#!/bin/sh\nsed 's/name: data/name: renamed/'")
			names, err := renderNames(t, "helmReleaseSettings: {"+test.settings+"}", "chart: "+packageChart(t, test.template, test.schema)+", "+test.inputs)
			require.ErrorIs(t, err, test.expectedErr, forecast.GetErrorOutput(err))
			assert.Equal(t, test.expectedNames, names)
			assert.NotContains(t, strings.ToLower(forecast.GetErrorOutput(err)), "quartzmarker")
		})
	}
}
