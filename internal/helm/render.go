// Package helm renders the chart of a Release through the Kubernetes provider.
package helm

import (
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/archive"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Renderer renders charts with the providers of a pool.
type Renderer struct{ Pool *provider.Pool }

// templateOptions is the argument of the Kubernetes provider's template invoke.
type templateOptions struct {
	Chart       string            `json:"chart"`
	Path        string            `json:"path,omitempty"`
	Version     string            `json:"version,omitempty"`
	ReleaseName string            `json:"release_name"`
	Namespace   string            `json:"namespace"`
	Values      jsontext.Value    `json:"values"`
	SkipCRDs    bool              `json:"skip_crd_rendering"`
	Registry    string            `json:"helm_registry_config,omitempty"`
	Fetch       map[string]string `json:"fetch_opts,omitempty"`
}

// RenderChart implements [kube.Sources.RenderChart].
func (r Renderer) RenderChart(spec forecast.ProviderSpec, release property.Map) (kube.Chart, error) {
	options, err := buildTemplateOptions(spec.Inputs, release)
	if err != nil {
		return kube.Chart{}, err
	}
	argument, err := json.Marshal(options, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return kube.Chart{}, errors.New("the Release's inputs cannot be encoded as JSON")
	}
	earlierDownloads := r.listDownloads()
	result, err := r.Pool.Invoke(spec, "kubernetes:helm:template", property.Map{}.Set("jsonOpts", property.New(string(argument))), release)
	if errors.Is(err, provider.ErrRequestFailed) {
		return kube.Chart{}, forecast.OutputError{Err: kube.ErrChartRejected, Output: forecast.GetErrorOutput(err)}
	} else if err != nil {
		return kube.Chart{}, err
	}

	chart := kube.Chart{Objects: props.GetList(result, "result"), Name: path.Base(options.Chart)}
	chartPath := filepath.Join(options.Path, options.Chart)
	if options.Path == "" {
		chartPath = cmp.Or(slices.DeleteFunc(r.listDownloads(), func(path string) bool { return slices.Contains(earlierDownloads, path) })...)
	}
	chart.ListInexact = sync.OnceValue(func() []kube.InexactDocument { return listInexactDocuments(chartPath, string(options.Values)) })
	if metadata, err := readMetadata(chartPath); err == nil {
		_ = yaml.Unmarshal(metadata, &chart) // Helm has just parsed it, and it only adds to a message.
	}
	return chart, nil
}

// buildTemplateOptions translates a Release's way of naming a chart into the invoke's.
func buildTemplateOptions(providerInputs, release property.Map) (templateOptions, error) {
	values, err := props.EncodeJSON(property.New(props.GetObject(release, "values")))
	options := templateOptions{
		Chart: strings.TrimSpace(props.Text(release, "chart")), Version: props.Text(release, "version"),
		ReleaseName: props.Text(release, "name"), Namespace: cmp.Or(props.Text(release, "namespace"), "default"),
		Values: values, SkipCRDs: true, Fetch: map[string]string{},
		Registry: cmp.Or(props.Text(props.GetObject(providerInputs, "helmReleaseSettings"), "registryConfigPath"),
			os.Getenv("PULUMI_K8S_HELM_REGISTRY_CONFIG_PATH")),
	}
	for input, option := range map[string]string{
		"username": "username", "password": "password", "caFile": "ca_file", "certFile": "cert_file", "keyFile": "key_file",
	} {
		options.Fetch[option] = props.Text(release, "repositoryOpts", input)
	}
	repository := props.Text(release, "repositoryOpts", "repo")
	_, urlErr := url.ParseRequestURI(repository)
	_, readErr := readMetadata(options.Chart)
	switch {
	case strings.HasPrefix(options.Chart, "oci://"):
		parent, last := path.Split(options.Chart)
		if name, tag, tagged := strings.Cut(last, ":"); tagged && !strings.Contains(name, "@") {
			options.Chart, options.Version = parent+name, tag
		}
	case readErr == nil && repository == "":
		absolute, absErr := filepath.Abs(options.Chart)
		options.Path, options.Chart = filepath.Split(absolute)
		err = cmp.Or(err, absErr)
	case urlErr == nil:
		options.Fetch["repo"] = repository
	case repository != "" && !strings.Contains(options.Chart, "/"):
		options.Chart = repository + "/" + options.Chart
	}
	return options, err
}

// listDownloads returns the charts that the provider has fetched and left in its temporary directory.
func (r Renderer) listDownloads() []string {
	directory, err := r.Pool.GetTempDirectory()
	if err != nil {
		return nil
	}
	found, _ := filepath.Glob(filepath.Join(directory, "helm*", "*", "Chart.yaml")) // The pattern is well formed.
	for i := range found {
		found[i] = filepath.Dir(found[i])
	}
	return found
}

// readMetadata returns the Chart.yaml of a chart's directory or archive.
func readMetadata(chart string) ([]byte, error) {
	if chart == "" {
		return nil, os.ErrNotExist
	}
	if !isArchive(chart) {
		return os.ReadFile(filepath.Join(chart, "Chart.yaml"))
	}
	packed, err := (&archive.Archive{Path: chart}).Open()
	if err != nil {
		return nil, err
	}
	defer packed.Close()
	for {
		name, file, err := packed.Next()
		if err != nil {
			return nil, err
		}
		if top, _ := path.Match("*/Chart.yaml", filepath.ToSlash(name)); top {
			return io.ReadAll(file)
		}
	}
}
