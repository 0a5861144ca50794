package kube

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Chart is a rendered Helm chart.
type Chart struct {
	Objects []property.Value `yaml:"-"`
	// Name and Dependencies are from Chart.yaml. Without that file, Name is taken from the chart reference.
	Name         string
	Dependencies []ChartDependency
	// ListInexact reads the chart's templates. It is nil if there is nothing to list.
	ListInexact func() []InexactDocument `yaml:"-"`
}

// InexactDocument is a document of a template that reads the cluster or tests for an upgrade. A render can do neither.
type InexactDocument struct {
	// Template is its path below templates/, and Kind its kind. Either is "" if it could be any.
	Template, Kind string
	// SubChart is the path of the template's chart, such as charts/ALIAS, or "" for the root chart.
	SubChart string
	// NamePatterns are globs, one of which matches its object's name. If there are none, it could have any name.
	NamePatterns []string
	// HasInexactIdentity is set if that decides whether the object exists, or its name.
	HasInexactIdentity bool
	// Keys are the YAML keys whose presence or value it decides.
	Keys []string
}

// ChartDependency is a sub-chart's entry in Chart.yaml.
type ChartDependency struct {
	Name, Alias, Condition string
	Tags                   []string
}

// ErrChartRejected is a working provider's rejection of a chart, which may still install: it can need the live cluster.
// Any other error of [Sources.RenderChart] is a failure of the forecast.
var ErrChartRejected = errors.New("the chart could not be fetched or rendered")

// Rendering is what a Helm Release is about to install.
type Rendering struct {
	// SkipReason is why the result cannot be known before the update, or "".
	SkipReason string
	// ErrorOutput is the text of a [forecast.OutputError] behind SkipReason.
	ErrorOutput string
	// HasUnknowns is set if SkipReason is a value that the update will know.
	HasUnknowns bool
	// Manifests are those before any post-renderer.
	Manifests []Manifest

	hooks      []Manifest
	chart      Chart
	isRendered bool
	// baseline caches [Index.renderBaseline].
	baseline *Rendering
	// values are those that Helm will use.
	values property.Map
}

// renderInputs determine what a Release installs.
var renderInputs = []string{"chart", "name", "namespace", "repositoryOpts", "valueYamlFiles", "values", "version"}

// RenderRelease renders a Release's chart through its provider, once.
func (x *Index) RenderRelease(c *forecast.Change) *Rendering {
	if x.renderings[c] == nil {
		x.renderings[c] = x.renderChart(c)
	}
	return x.renderings[c]
}

func (x *Index) renderChart(c *forecast.Change) *Rendering {
	inputs := c.Inputs()
	unknownIndex := slices.IndexFunc(renderInputs, func(key string) bool { return inputs.Get(key).HasComputed() })
	switch {
	case unknownIndex >= 0:
		return &Rendering{SkipReason: fmt.Sprintf("its %s input is unknown in this preview", renderInputs[unknownIndex]), HasUnknowns: true}
	case !props.IsSet(inputs, "version") && x.stack.Mode == forecast.Preview:
		// The provider's Check drops unknown values. The only evidence is that it did not resolve the version either.
		return &Rendering{SkipReason: "its values input is unknown in this preview", HasUnknowns: true}
	case c.Provider.HasUnknownConfig():
		return &Rendering{SkipReason: "its provider's configuration is unknown in this preview", HasUnknowns: true}
	}
	values, isKnown := x.resolveValues(c)
	if !isKnown {
		return &Rendering{SkipReason: "it reuses values that could not be read from the cluster"}
	}
	return x.renderValues(c, inputs, values)
}

// resolveValues follows Helm's upgrade, which also keeps the installed values if it is given none.
func (x *Index) resolveValues(c *forecast.Change) (values property.Map, isKnown bool) {
	inputs := c.Inputs()
	values, isReused := props.GetObject(inputs, "values"), props.IsTrue(inputs, "reuseValues")
	if !isUpgrade(c) || props.IsTrue(inputs, "resetValues") || !isReused && values.Len() > 0 {
		return values, true
	}
	if !isReused {
		return x.getInstalledValues(c.Old), true
	}
	installed := x.readHistory(c.Old).current
	if installed == nil {
		return values, false
	}
	return props.Merge(props.Merge(installed.ChartValues, installed.Values), values), true
}

// isUpgrade reports whether a Release names the Helm release that it has installed.
func isUpgrade(c *forecast.Change) bool {
	if c.Old == nil || !c.Old.IsManaged() {
		return false
	}
	declared, _ := GetDeclaredObject(c)
	stored, _ := GetStoredObject(c.Old)
	return declared.qualify(stored.Namespace) == stored
}

func (x *Index) renderValues(c *forecast.Change, inputs, values property.Map) *Rendering {
	chart, err := x.sources.RenderChart(c.Provider.BuildSpec(), inputs.Set("values", property.New(values)))
	if err != nil {
		if !errors.Is(err, ErrChartRejected) {
			x.stack.RecordFailure(forecast.Failure{Kind: forecast.ProviderFailed, Provider: c.Provider, Err: err}, &c.Resource)
		}
		return &Rendering{SkipReason: err.Error(), ErrorOutput: forecast.GetErrorOutput(err)}
	}
	rendering := &Rendering{isRendered: true, values: values}
	rendering.Manifests, rendering.hooks = ParseManifests(chart.Objects)
	if props.IsSet(inputs, "postrender") {
		rendering.SkipReason = "it has a post-renderer, which can change anything"
	}
	rendering.chart, rendering.chart.Objects = chart, nil
	return rendering
}

// FindSubChart returns the sub-chart that a manifest's labels name, and the value that disables it, if there is one.
func (r *Rendering) FindSubChart(m Manifest) (name, condition string) {
	if m.Chart == r.chart.Name {
		return "", ""
	}
	for _, dependency := range r.chart.Dependencies {
		if dependency.Alias != m.Chart && (dependency.Alias != "" || dependency.Name != m.Chart) {
			continue
		}
		condition, _, _ = strings.Cut(dependency.Condition, ",")
		if condition == "" && len(dependency.Tags) == 1 {
			condition = "tags." + dependency.Tags[0]
		}
	}
	return m.Chart, strings.TrimSpace(condition)
}
