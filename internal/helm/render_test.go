package helm_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json/v2"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/helm"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

var (
	chartFiles = fstest.MapFS{
		"app/Chart.yaml":           {Data: []byte("{name: from-metadata, dependencies: [{name: db, condition: db.enabled}]}")},
		"app/charts/db/Chart.yaml": {Data: []byte("name: db")},
	}
	renderedObjects = []property.Value{property.New("object")}
	parsedChart     = kube.Chart{
		Objects: renderedObjects, Name: "from-metadata", Dependencies: []kube.ChartDependency{{Name: "db", Condition: "db.enabled"}},
	}
)

// fakeProvider records the options of the template invoke.
type fakeProvider struct {
	provider.Plugins
	provider.ReadOnlyProvider

	config   string
	onInvoke func(tempDirectory string) error

	tempDirectory string
	options       map[string]any
}

func (p *fakeProvider) StartPlugin(context.Context, forecast.ProviderSpec, string) (provider.ReadOnlyProvider, error) {
	return p, nil
}

func (*fakeProvider) Configure(context.Context, plugin.ConfigureRequest) (plugin.ConfigureResponse, error) {
	return plugin.ConfigureResponse{}, nil
}

func (p *fakeProvider) Invoke(_ context.Context, request plugin.InvokeRequest) (plugin.InvokeResponse, error) {
	err := json.Unmarshal([]byte(props.Text(request.Args, "jsonOpts")), &p.options)
	if err == nil && p.onInvoke != nil {
		err = p.onInvoke(p.tempDirectory)
	}
	return plugin.InvokeResponse{Properties: property.Map{}.Set("result", property.New(renderedObjects))}, err
}

func (p *fakeProvider) renderChart(t *testing.T, release string) (kube.Chart, error) {
	t.Helper()
	inputs, err := ruletest.ParseProperties(release)
	require.NoError(t, err)
	config, err := ruletest.ParseProperties(p.config)
	require.NoError(t, err)
	if p.tempDirectory == "" {
		p.tempDirectory = t.TempDir()
	}
	pool := provider.NewPool(t.Context(), provider.PoolOptions{
		Plugins: p, Timeout: time.Minute, Log: hclog.NewNullLogger(),
		GetTempDirectory: func() (string, error) { return p.tempDirectory, nil },
	})
	spec := forecast.ProviderSpec{URN: "urn:pulumi:dev::project::pulumi:providers:kubernetes::default", Inputs: config}
	chart, err := helm.Renderer{Pool: pool}.RenderChart(spec, inputs)
	chart.ListInexact = nil // Functions cannot be compared.
	return chart, err
}

// createLocalCharts changes to a directory that holds the chart as app and as app.tgz.
func createLocalCharts(t *testing.T) string {
	t.Helper()
	directory := t.TempDir()
	t.Chdir(directory)
	require.NoError(t, os.CopyFS(".", chartFiles))
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	require.NoError(t, errors.Join(archive.AddFS(chartFiles), archive.Close(), compressor.Close()))
	require.NoError(t, os.WriteFile("app.tgz", packed.Bytes(), 0o600))
	return directory + string(filepath.Separator)
}

func TestChartReference(t *testing.T) {
	type reference struct{ chart, path, version, repository any }
	directory := createLocalCharts(t)
	for name, test := range map[string]struct {
		release  string
		expected reference
	}{
		"repository URL":       {"{chart: app, version: 1.2.3, repositoryOpts: {repo: 'https://charts.test'}}", reference{"app", nil, "1.2.3", "https://charts.test"}},
		"repository name":      {"{chart: app, repositoryOpts: {repo: stable}}", reference{chart: "stable/app"}},
		"qualified name":       {"{chart: ' stable/app '}", reference{chart: "stable/app"}},
		"qualified and a name": {"{chart: stable/app, repositoryOpts: {repo: stable}}", reference{chart: "stable/app"}},
		"archive URL":          {"{chart: 'https://charts.test/app.tgz'}", reference{chart: "https://charts.test/app.tgz"}},
		"OCI":                  {"{chart: 'oci://registry.test:5000/app', version: 1.2.3}", reference{chart: "oci://registry.test:5000/app", version: "1.2.3"}},
		"OCI tag":              {"{chart: 'oci://registry.test/app:1.2.3'}", reference{chart: "oci://registry.test/app", version: "1.2.3"}},
		"OCI digest":           {"{chart: 'oci://registry.test/app@sha256:abc'}", reference{chart: "oci://registry.test/app@sha256:abc"}},
		"directory":            {"{chart: ./app/}", reference{chart: "app", path: directory}},
		"archive":              {"{chart: app.tgz}", reference{chart: "app.tgz", path: directory}},
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakeProvider{}
			_, err := fake.renderChart(t, test.release)
			require.NoError(t, err)
			fetch, _ := fake.options["fetch_opts"].(map[string]any)
			assert.Equal(t, test.expected, reference{fake.options["chart"], fake.options["path"], fake.options["version"], fetch["repo"]})
		})
	}
}

func TestTemplateOptions(t *testing.T) {
	t.Setenv("PULUMI_K8S_HELM_REGISTRY_CONFIG_PATH", "environment.json")
	fake := &fakeProvider{}
	_, err := fake.renderChart(t, "chart: stable/app")
	require.NoError(t, err)
	assert.Subset(t, fake.options, map[string]any{"namespace": "default", "values": map[string]any{}, "helm_registry_config": "environment.json"})

	fake = &fakeProvider{config: `helmReleaseSettings: '{"registryConfigPath": "provider.json"}'`}
	_, err = fake.renderChart(t, `{chart: stable/app, name: web, namespace: prod, values: {key: !secret value},
  repositoryOpts: {username: user, password: !secret hunter2, caFile: ca, certFile: cert, keyFile: key}}`)
	require.NoError(t, err)
	assert.Subset(t, fake.options, map[string]any{
		"release_name": "web", "namespace": "prod", "values": map[string]any{"key": "value"}, "helm_registry_config": "provider.json",
		"fetch_opts": map[string]any{"username": "user", "password": "hunter2", "ca_file": "ca", "cert_file": "cert", "key_file": "key"},
	})
}

func TestLocalChartMetadata(t *testing.T) {
	createLocalCharts(t)
	for _, reference := range []string{"app", "app.tgz"} {
		chart, err := new(fakeProvider).renderChart(t, "chart: "+reference)
		require.NoError(t, err)
		assert.Equal(t, parsedChart, chart, reference)
	}
}

func TestDownloadedChartMetadata(t *testing.T) {
	fake := &fakeProvider{onInvoke: func(directory string) error { return os.CopyFS(filepath.Join(directory, "helm1"), chartFiles) }}
	chart, err := fake.renderChart(t, "chart: stable/app")
	require.NoError(t, err)
	assert.Equal(t, parsedChart, chart)

	fake.onInvoke = nil
	chart, err = fake.renderChart(t, "chart: stable/other")
	require.NoError(t, err)
	assert.Equal(t, kube.Chart{Objects: renderedObjects, Name: "other"}, chart, "an earlier download belongs to another chart")
}

func TestOnlyRejectionIsChartError(t *testing.T) {
	for code, expected := range map[codes.Code]bool{codes.Unknown: true, codes.Unavailable: false} {
		fake := &fakeProvider{onInvoke: func(string) error { return status.Error(code, "bad hunter2") }}
		_, err := fake.renderChart(t, "{chart: stable/app, values: {key: hunter2}}")
		assert.Contains(t, forecast.GetErrorOutput(err), "bad [secret]")
		assert.Equal(t, expected, errors.Is(err, kube.ErrChartRejected), code)
	}
}
