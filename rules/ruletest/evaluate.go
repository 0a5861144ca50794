package ruletest

import (
	"cmp"
	"encoding/json/v2"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/kubeconfig"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
)

// Evaluate is [Run] without the comparison. Its error is about the case or the rules themselves.
func Evaluate(c Case, list ...*rules.Rule) ([]Finding, error) {
	evaluator, err := NewEvaluator(c.Config, list...)
	if err != nil {
		return nil, err
	}
	return evaluator.Evaluate(c)
}

// Evaluator evaluates many cases against one configuration.
type Evaluator struct {
	pack     driver.Pack
	settings config.Settings
}

// NewEvaluator parses configText, which has the format of [Case.Config].
func NewEvaluator(configText string, list ...*rules.Rule) (*Evaluator, error) {
	pack := driver.Pack{Name: "test", Rules: list}
	if err := pack.Validate(); err != nil {
		return nil, err
	}
	settings, err := parseConfig(pack, configText)
	if err != nil {
		return nil, fmt.Errorf("parsing Config: %w", err)
	}
	return &Evaluator{pack, settings}, nil
}

// Evaluate ignores c.Config.
func (e *Evaluator) Evaluate(c Case) ([]Finding, error) {
	before, err := resolveResources(c.Before)
	if err != nil {
		return nil, fmt.Errorf("in Before: %w", err)
	}
	after, err := resolveResources(c.After)
	if err != nil {
		return nil, fmt.Errorf("in After: %w", err)
	}
	if err := c.validateReferences(before); err != nil {
		return nil, err
	}
	cluster, err := newScriptedCluster(c.Provider, before)
	if err != nil {
		return nil, fmt.Errorf("in the live objects: %w", err)
	}
	snapshot, now := before.buildSnapshot(), time.Now()
	if c.StateError != nil {
		snapshot = nil
	}
	output := &recorder{err: c.ReportError}
	run, err := driver.Start(driver.Options{
		Pack: e.pack, Settings: e.settings, Mode: c.Mode, RunOptions: c.RunOptions, StartTime: now,
		Run: enforcement.Run{
			Stack: config.Stack{
				Organization: cmp.Or(c.Stack.Organization, "organization"), Project: cmp.Or(c.Stack.Project, projectName),
				Name: cmp.Or(c.Stack.Name, stackName), Tags: c.Stack.Tags,
			},
			StackCodes:       enforcement.ReadStackCodes(property.Map{}.Set(enforcement.ApproveKey, property.New(c.Approve))),
			EnvironmentCodes: config.Codes{c.ApproveOnce}, Date: now.UTC().Format(time.DateOnly),
		},
		LoadState: func() (*forecast.Snapshot, error) { return snapshot, c.StateError },
		Providers: &scriptedClient{c.Provider}, Kube: kube.Sources{LoadKubeconfig: kubeconfig.Parse, GetClient: func(property.Map) kube.Client { return cluster }},
		Recorder: output, Log: hclog.NewNullLogger(),
		IsExcepted:     func(string, resource.URN) bool { return false },
		ShareUsedCodes: func(used enforcement.UsedCodes) (enforcement.UsedCodes, bool) { return used, true },
	})
	if err != nil {
		return nil, err
	}
	var final []forecast.FinalResource
	for _, r := range after.list {
		declaration := r.buildDeclaration(before)
		response := run.Analyze(declaration)
		// The engine ends an update at its first mandatory violation.
		if c.Mode == forecast.Deploy && slices.ContainsFunc(response.Decisions, func(d enforcement.Decision) bool { return d.Status.IsBlocking() }) {
			return output.findings, nil
		}
		final = append(final, forecast.FinalResource{URN: r.urn, InputSources: r.inputSources, Outputs: r.getPlannedOutputs()})
	}
	run.AnalyzeStack(append(final, c.listUndeclared(before, after)...))
	return output.findings, nil
}

func (c Case) validateReferences(before resourceList) error {
	names := slices.AppendSeq(slices.Clone(c.Provider.Missing), maps.Keys(c.Provider.Live))
	// A new resource can have a live object too.
	names = slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(c.After, func(r Resource) bool { return r.Name == name })
	})
	for _, r := range c.After {
		names = append(names, r.Aliases...)
	}
	for _, name := range names {
		if before.findByName(name) == nil {
			return fmt.Errorf("no resource in Before is named %q", name)
		}
	}
	for name, chart := range c.Provider.Charts {
		for _, text := range chart.Objects {
			if _, err := ParseProperties(text); err != nil {
				return fmt.Errorf("in chart %q: %w", name, err)
			}
		}
	}
	return nil
}

// listUndeclared returns what the engine lists at the end of a run besides the program's resources: those that it
// refreshed, or that are marked as kept.
func (c Case) listUndeclared(before, after resourceList) []forecast.FinalResource {
	options := c.RunOptions
	isRefreshed := options.HasRefresh() && !options.RunProgram
	var final []forecast.FinalResource
	for _, r := range before.list {
		isDeclared := slices.ContainsFunc(after.list, func(declared *resolvedResource) bool { return declared.urn == r.urn })
		if !isDeclared && (r.Untargeted || isRefreshed && !slices.Contains(c.Provider.Missing, r.Name)) {
			final = append(final, forecast.FinalResource{URN: r.urn})
		}
	}
	return final
}

// parseConfig merges the level of "all" into each rule's entry, as the engine does.
func parseConfig(pack driver.Pack, text string) (config.Settings, error) {
	var document map[string]any
	if err := json.Unmarshal([]byte(cmp.Or(text, "{}")), &document); err != nil {
		return nil, err
	}
	entries := map[string]config.Entry{}
	for name, value := range document {
		options, isObject := value.(map[string]any)
		if isObject {
			value = options["enforcementLevel"]
			delete(options, "enforcementLevel")
		}
		level, _ := value.(string)
		if value != nil && !apitype.EnforcementLevel(level).IsValid() {
			return nil, fmt.Errorf("%s: %v is not an enforcement level", name, value)
		}
		entries[name] = config.Entry{Level: apitype.EnforcementLevel(level), Options: options, HasOwnLevel: level != ""}
	}
	for _, rule := range pack.ListRules() {
		entry := entries[rule.Name]
		entry.Level = cmp.Or(entry.Level, entries["all"].Level)
		entries[rule.Name] = entry
	}
	return config.Parse(pack.ListRules(), entries)
}

// recorder implements [driver.Recorder].
type recorder struct {
	findings []Finding
	err      error
}

func (r *recorder) Add(d enforcement.Decision) {
	r.findings = append(r.findings, Finding{Finding: d.Finding, Rule: d.Rule, Status: d.Status, Code: d.Code, Text: d.RenderDiagnostic()})
}

func (r *recorder) SetMode(forecast.Mode) {}

func (r *recorder) Finish(bool) {}

func (r *recorder) Err() error { return r.err }
