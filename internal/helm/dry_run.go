package helm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/postrender"
	"helm.sh/helm/v3/pkg/release"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/cluster"
	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Why a dry run could not be made.
var (
	errChartUnavailable = errors.New("the chart cannot be loaded")
	errPostRenderer     = errors.New("the post-renderer failed")
)

// dryRun is one run of Helm.
type dryRun struct {
	kube.DryRunRequest
	chart                 *chart.Chart
	skipsSchemaValidation bool
	postRenderer          postrender.PostRenderer
	// err is Helm's own. cause is set if that is not about the chart or the release, and so need not recur in the update.
	err, cause error

	mu             sync.Mutex
	requestedNames []string
}

// DryRun implements [kube.Client].
func (c *client) DryRun(request kube.DryRunRequest) (*kube.DryRunResult, error) {
	startTime := time.Now()
	result, err := c.runHelm(&dryRun{DryRunRequest: request})
	// The provider's Helm can be of another version, with another validator.
	if errors.Is(err, kube.ErrRefused) && strings.Contains(forecast.GetErrorOutput(err), "specifications of the schema") {
		result, _ = c.runHelm(&dryRun{DryRunRequest: request, skipsSchemaValidation: true})
	}
	c.pool.Log.Debug("ran Helm's dry run", "duration", time.Since(startTime), "ok", err == nil)
	return result, err
}

func (c *client) runHelm(run *dryRun) (*kube.DryRunResult, error) {
	newError := func(cause, err error) error {
		return forecast.OutputError{Err: cause, Output: provider.Redact(err.Error(), run.Inputs, c.providerConfig)}
	}
	driverName, err := c.getDriver()
	if err != nil {
		return nil, err
	}
	if run.chart, err = c.loadChart(run.Inputs); err != nil {
		return nil, newError(errChartUnavailable, err)
	}
	// Helm renames and removes these as it applies aliases and conditions.
	result := &kube.DryRunResult{ChartName: run.chart.Name(), Dependencies: sliceutil.Map(run.chart.Metadata.Dependencies, func(d *chart.Dependency) kube.ChartDependency {
		return kube.ChartDependency{Name: d.Name, Alias: d.Alias, Condition: d.Condition, Tags: d.Tags}
	})}
	if command := props.Text(run.Inputs, "postrender"); command != "" {
		if run.postRenderer, err = postrender.NewExec(command); err != nil {
			return nil, newError(errPostRenderer, err)
		}
	}
	var planned *release.Release
	if run.IsOffline {
		planned, err = process.CallWithTimeout(c.pool.Context, c.pool.Timeout, func() (*release.Release, error) {
			return run.plan(c.pool.Context, &action.Configuration{Log: func(string, ...any) {}}), nil
		})
	} else {
		planned, err = cluster.Call(c.Client, run.observeRequest, func(getter genericclioptions.RESTClientGetter) (*release.Release, error) {
			configuration, err := newConfiguration(getter, props.Text(run.Inputs, "namespace"), driverName)
			if err == nil {
				err = configuration.KubeClient.IsReachable()
			}
			if err != nil {
				return nil, err
			}
			return run.plan(c.pool.Context, configuration), nil
		})
	}
	switch {
	case err != nil:
		return nil, err
	case run.err != nil:
		return nil, newError(cmp.Or(run.cause, kube.ErrRefused), run.err)
	}
	result.RequestedNames = run.requestedNames
	if result.Manifests, err = parseManifests(planned.Manifest); err != nil {
		return nil, newError(kube.ErrRefused, err)
	}
	// The provider lets disableCRDHooks turn off an upgrade's hooks, and disableWebhooks only those of an install.
	for _, hook := range planned.Hooks {
		if run.IsUpgrade && !props.IsTrue(run.Inputs, "disableCRDHooks") && isDeletedBeforeRun(hook) {
			manifests, _ := parseManifests(hook.Manifest) // Helm has parsed it to find the annotation.
			result.Hooks = append(result.Hooks, manifests...)
		}
	}
	return result, nil
}

// plan leaves Helm's error in r.err.
func (r *dryRun) plan(ctx context.Context, configuration *action.Configuration) (planned *release.Release) {
	var values map[string]any
	text, err := props.EncodeJSON(property.New(props.GetObject(r.Inputs, "values")))
	if r.err = cmp.Or(err, json.Unmarshal(text, &values, jsontext.AllowInvalidUTF8(true))); r.err != nil {
		r.cause = errChartUnavailable
		return nil
	}
	name, namespace := props.Text(r.Inputs, "name"), cmp.Or(props.Text(r.Inputs, "namespace"), "default")
	if r.IsUpgrade {
		upgrade := action.NewUpgrade(configuration)
		upgrade.DryRun, upgrade.DryRunOption, upgrade.Namespace = true, "server", namespace
		upgrade.PostRenderer, upgrade.SkipSchemaValidation = r, r.skipsSchemaValidation
		upgrade.ResetValues, upgrade.ReuseValues = props.IsTrue(r.Inputs, "resetValues"), props.IsTrue(r.Inputs, "reuseValues")
		planned, r.err = upgrade.RunWithContext(ctx, name, r.chart, values)
		return planned
	}
	install := action.NewInstall(configuration)
	install.DryRun, install.DryRunOption, install.ReleaseName, install.Namespace = true, "server", name, namespace
	install.PostRenderer, install.SkipSchemaValidation = r, r.skipsSchemaValidation
	if install.ClientOnly = r.IsOffline; r.IsOffline {
		install.DryRunOption = "client"
	}
	planned, r.err = install.RunWithContext(ctx, r.chart, values)
	return planned
}

// Run implements [postrender.PostRenderer].
func (r *dryRun) Run(manifests *bytes.Buffer) (_ *bytes.Buffer, err error) {
	if r.postRenderer != nil {
		if manifests, err = r.postRenderer.Run(manifests); err != nil {
			r.cause = errPostRenderer
		}
	}
	return manifests, err
}

func (r *dryRun) observeRequest(requestPath string, statusCode int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch statusCode {
	case http.StatusOK, http.StatusNotFound:
		r.requestedNames = append(r.requestedNames, path.Base(requestPath))
	case 0:
		r.cause = cluster.ErrUnreachable
	default:
		r.cause = cluster.ErrForbidden
	}
}

// isDeletedBeforeRun follows Helm, whose default policy is before-hook-creation, and which deletes no CRD for a hook.
func isDeletedBeforeRun(hook *release.Hook) bool {
	return hook.Kind != "CustomResourceDefinition" &&
		(slices.Contains(hook.Events, release.HookPreUpgrade) || slices.Contains(hook.Events, release.HookPostUpgrade)) &&
		(len(hook.DeletePolicies) == 0 || slices.Contains(hook.DeletePolicies, release.HookBeforeHookCreation))
}
