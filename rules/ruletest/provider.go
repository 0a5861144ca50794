package ruletest

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Provider scripts the responses of a provider plugin. The zero value updates every changed input in place.
type Provider struct {
	// Replaces lists the property paths whose change, or a change below which, forces a replacement. It also applies
	// to the inputs of a provider resource.
	Replaces []string
	// DeletesFirst makes each replacement of a resource other than a provider delete first.
	DeletesFirst bool
	// Diffs overrides the response for a resource, by name.
	Diffs map[string]forecast.DiffResult
	// Live is the inputs that a refresh reads for a resource, by name. Missing names those for which it finds no object.
	Live    map[string]string
	Missing []string
	// Functions is the result of each function, as YAML or JSON, by its token. Any other function fails.
	Functions map[string]string
	// Objects are live Kubernetes objects, as YAML or JSON. If it is not nil, there is a cluster, which also has the
	// resources in [Case.Before] that are not Missing. Otherwise the catalog's answers stand.
	Objects []string
	// Installed is Helm's record of each release, by its name. The default is what the chart renders for the stored inputs.
	Installed map[string][]string
	// ClusterErr fails every read of the cluster, and with it the dry run.
	ClusterErr error
	// Charts is what each chart renders to, by the Release's chart input. Any other chart cannot be loaded.
	Charts map[string]Chart
	// Version is that of the installed plugin.
	Version string
	// Err fails every request.
	Err error
}

// Chart is a rendered chart.
type Chart struct {
	// Objects are YAML or JSON manifests.
	Objects      []string
	Dependencies []kube.ChartDependency
	// Render, if set, returns further objects for the Release's values.
	Render func(values property.Map) []string
	// Hooks are the objects that an upgrade deletes and creates again.
	Hooks []string
	// Refusal, if set, is the error of its templates.
	Refusal string
	// Lookups are the names of the live objects that its templates read.
	Lookups []string
}

// scriptedClient implements [forecast.Providers] and [forecast.Client].
type scriptedClient struct{ Provider }

func (c *scriptedClient) GetClient(forecast.ProviderSpec) forecast.Client { return c }

func (scriptedClient) Prestart() {}

func (c scriptedClient) FindVersion() (semver.Version, bool) {
	version, err := semver.ParseTolerant(c.Version)
	return version, err == nil
}

func (c scriptedClient) DiffConfig(request forecast.DiffRequest) (forecast.DiffResult, error) {
	c.DeletesFirst = false
	return c.Diff(request)
}

func (c scriptedClient) Diff(request forecast.DiffRequest) (forecast.DiffResult, error) {
	if result, ok := c.Diffs[request.URN.Name()]; ok {
		return result, c.Err
	}
	result := forecast.DiffResult{Status: forecast.DiffNone, DeleteBeforeReplace: c.DeletesFirst}
	for _, path := range props.ListChangedPaths(request.OldInputs, request.NewInputs) {
		if slices.ContainsFunc(request.IgnoreChanges, func(ignored string) bool { return hasPathPrefix(path, ignored) }) {
			continue
		}
		result.Status, result.ChangedPaths = forecast.DiffSome, append(result.ChangedPaths, path)
		// An unknown or removed object changes all that is below it.
		if slices.ContainsFunc(c.Replaces, func(replacing string) bool { return hasPathPrefix(path, replacing) || hasPathPrefix(replacing, path) }) {
			result.ReplacingPaths = append(result.ReplacingPaths, path)
		}
	}
	return result, c.Err
}

func hasPathPrefix(path, prefix string) bool {
	rest, ok := strings.CutPrefix(path, prefix)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

func (c scriptedClient) Read(request forecast.ReadRequest) (forecast.ReadResult, error) {
	name := request.URN.Name()
	result := forecast.ReadResult{NotFound: slices.Contains(c.Missing, name), ID: request.ID, Inputs: request.Inputs, Outputs: request.Outputs}
	if text, ok := c.Live[name]; ok {
		live, err := ParseProperties(text)
		if err != nil {
			return result, err
		}
		result.Inputs, result.Outputs = live, live
	}
	return result, c.Err
}

func (c scriptedClient) Invoke(function tokens.ModuleMember, _ property.Map) (property.Map, error) {
	text, isScripted := c.Functions[string(function)]
	if !isScripted || c.Err != nil {
		return property.Map{}, cmp.Or(c.Err, errors.ErrUnsupported)
	}
	return ParseProperties(text)
}
