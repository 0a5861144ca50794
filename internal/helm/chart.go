package helm

import (
	"cmp"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/cli"
	"helm.sh/helm/v3/pkg/downloader"
	"helm.sh/helm/v3/pkg/getter"
	"helm.sh/helm/v3/pkg/registry"
	"helm.sh/helm/v3/pkg/repo"
	"k8s.io/client-go/transport"

	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/props"
)

// chartKey identifies a download.
type chartKey struct{ name, version, repository string }

// loadChart returns a new copy each time, because Helm modifies a chart as it renders it. The provider's Check has
// already updated its dependencies, if the Release asks for that.
func (c *client) loadChart(inputs property.Map) (*chart.Chart, error) {
	key := chartKey{strings.TrimSpace(props.Text(inputs, "chart")), props.Text(inputs, "version"), props.Text(inputs, "repositoryOpts", "repo")}
	if c.chartPaths[key] == "" {
		path, err := process.CallWithTimeout(c.pool.Context, c.pool.Timeout, func() (string, error) { return c.locateChart(key, inputs) })
		if err != nil {
			return nil, err
		}
		c.chartPaths[key] = path
	}
	return loader.Load(c.chartPaths[key])
}

// locateChart is not Helm's LocateChart, which would take any local directory that has the name of a repository's chart.
func (c *client) locateChart(key chartKey, inputs property.Map) (string, error) {
	_, urlErr := url.ParseRequestURI(key.repository)
	hasRepositoryURL := urlErr == nil && !registry.IsOCI(key.name)
	if urlErr != nil && key.repository != "" && !strings.Contains(key.name, "/") {
		key.name = key.repository + "/" + key.name
	}
	if !hasRepositoryURL && isLocalChart(key.name) {
		return key.name, nil
	}

	settings := cli.New()
	settings.PluginsDirectory = cmp.Or(c.getSetting("pluginsPath"), settings.PluginsDirectory)
	getOption := func(name string) string { return props.Text(inputs, "repositoryOpts", name) }
	username, password := getOption("username"), getOption("password")
	files := transport.TLSConfig{CAFile: getOption("caFile"), CertFile: getOption("certFile"), KeyFile: getOption("keyFile")}
	getters := getter.All(settings)
	if hasRepositoryURL {
		var err error
		if key.name, err = repo.FindChartInAuthRepoURL(key.repository, username, password, key.name, key.version, files.CertFile, files.KeyFile, files.CAFile, getters); err != nil {
			return "", err
		}
		// An index can point to another host, which must not get the repository's credentials.
		if getOrigin(key.name) != getOrigin(key.repository) {
			username, password = "", ""
		}
	}
	_, host, _ := strings.Cut(getOrigin(key.name), "://")
	registryClient, err := newRegistryClient(cmp.Or(c.getSetting("registryConfigPath"), settings.RegistryConfig),
		registry.ClientOptBasicAuthForHost(host, username, password), files)
	if err != nil {
		return "", err
	}
	chartDownloader := downloader.ChartDownloader{
		Out: io.Discard, Getters: getters, RegistryClient: registryClient,
		RepositoryConfig: cmp.Or(c.getSetting("repositoryConfigPath"), settings.RepositoryConfig),
		RepositoryCache:  cmp.Or(c.getSetting("repositoryCache"), settings.RepositoryCache),
		Options: []getter.Option{
			getter.WithTLSClientConfig(files.CertFile, files.KeyFile, files.CAFile), getter.WithBasicAuth(username, password), getter.WithRegistryClient(registryClient),
		},
	}
	if props.IsTrue(inputs, "verify") {
		chartDownloader.Verify, chartDownloader.Keyring = downloader.VerifyAlways, props.Text(inputs, "keyring")
	}
	// In Helm's cache, two repositories' charts of one name and version would overwrite each other.
	directory, err := c.pool.GetTempDirectory()
	if err == nil {
		directory, err = os.MkdirTemp(directory, "chart-")
	}
	if err != nil {
		return "", err
	}
	path, _, err := chartDownloader.DownloadTo(key.name, key.version, directory)
	return path, err
}

func isLocalChart(name string) bool {
	info, err := os.Stat(name)
	if err == nil && info.IsDir() {
		_, err = os.Stat(filepath.Join(name, "Chart.yaml"))
	}
	return err == nil
}

func getOrigin(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Scheme + "://" + parsed.Host
}

// newRegistryClient sends the credentials with its requests. A login would store them in a file.
func newRegistryClient(credentialsFile string, credentials registry.ClientOption, files transport.TLSConfig) (*registry.Client, error) {
	options := []registry.ClientOption{registry.ClientOptCredentialsFile(credentialsFile), credentials, registry.ClientOptEnableCache(true)}
	tlsConfig, err := transport.TLSConfigFor(&transport.Config{TLS: files})
	if err != nil {
		return nil, err
	}
	if tlsConfig != nil {
		options = append(options, registry.ClientOptHTTPClient(&http.Client{Transport: &http.Transport{TLSClientConfig: tlsConfig, Proxy: http.ProxyFromEnvironment}}))
	}
	return registry.NewClient(options...)
}
