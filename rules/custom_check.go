package rules

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// customStep is one operation on a resource, or on an object of a Release, as a rule of the configuration reads it.
type customStep struct {
	op       forecast.Operation
	resource *forecast.Resource
	// stored is nil for a create.
	stored *forecast.Stored
	// object is set inside a Release, which is then the resource.
	object           *kube.Manifest
	oldBody, newBody property.Map
}

func (s customStep) buildVariables(p *Pass) expression.Variables {
	variables := expression.Variables{
		"operation": func() property.Value { return property.New(string(s.op)) },
		"stack":     func() property.Value { return property.New(p.driver.DescribeStack()) },
		"resource":  func() property.Value { return property.New(s.describeResource()) },
	}
	getOld, getNew := func() property.Map { return s.oldBody }, func() property.Map { return s.newBody }
	getOutputs := getOld
	if s.object == nil && s.stored != nil {
		getOld, getOutputs = s.stored.Inputs, s.stored.Outputs
	}
	if s.object == nil && s.op != forecast.Delete {
		getNew = s.resource.Inputs
	}
	variables.BindMap("old", getOld)
	variables.BindMap("new", getNew)
	variables.BindMap("outputs", getOutputs)
	return variables
}

func (s customStep) describeResource() property.Map {
	typ, name, id := s.resource.Type, s.resource.Name(), ""
	if s.object != nil {
		typ, name, id = s.object.Type(), s.object.Name, s.object.Path()
	} else if s.stored != nil {
		id = string(s.stored.ID)
	}
	return property.NewMap(map[string]property.Value{
		"urn": property.New(string(s.resource.URN)), "type": property.New(string(typ)), "name": property.New(name), "id": property.New(id),
		"protect": property.New(s.resource.Protect), "inRelease": property.New(s.object != nil),
	})
}

func (s customStep) formatName() string {
	if s.object == nil {
		return format.Resource(s.resource.URN)
	}
	name := format.Object(s.object.Object)
	if s.stored != nil {
		name = format.ReleaseObject(s.stored, s.object.Object)
	}
	if s.op == forecast.Create && s.resource.Inputs().HasSecrets() {
		name = "a " + s.object.Kind
	}
	return name + " of " + format.Resource(s.resource.URN)
}

var pastParticiples = map[forecast.Operation]string{
	forecast.Create: "created", forecast.Update: "updated", forecast.Replace: "replaced", forecast.Delete: "deleted",
}

// evaluateStep returns the finding for a step that the rule denies, may deny, or fails on.
func (s CustomSpec) evaluateStep(p *Pass, step customStep) (finding Finding, isDenied bool) {
	if !s.hasOperation(step.op) {
		return Finding{}, false
	}
	variables := step.buildVariables(p)
	truth, err := s.Deny.Test(variables)
	if truth == expression.False {
		return Finding{}, false
	}
	finding = Finding{
		URN: step.resource.URN, Details: strings.Split(s.Message, "\n"),
		Headline: fmt.Sprintf("%s: %s %s %s, which this rule denies", s.Name, step.formatName(), p.builder.FormatTense(1), pastParticiples[step.op]),
	}
	// An object of a Release does not mark what comes from a secret value.
	if step.op != forecast.Delete && (step.object == nil || !step.resource.Inputs().HasSecrets() && (step.stored == nil || !step.stored.Inputs().HasSecrets())) {
		finding.Changes = findings.ListChangedInputs(variables["old"]().AsMap(), variables["new"]().AsMap(), s.readsPath)
		finding.Cause = format.TextIf(len(finding.Changes) > 0, format.Fields(finding.Changes))
	}
	switch {
	case err != nil:
		finding.Headline = fmt.Sprintf("%s: the rule failed on the %s of %s", s.Name, step.op, step.formatName())
		finding.Cause, finding.Details, finding.Certainty = err.Error()+expression.FormatPosition(err), nil, Unchecked
		finding.Fix = []string{"ask the policy's owners to correct the rule. An optional property is read as new.?name.orValue(DEFAULT)."}
	case truth == expression.Unknown:
		finding.Certainty, finding.Cause = Might, "it reads a value that is unknown in this preview"
		finding.Headline = fmt.Sprintf("%s: this rule might deny the %s of %s", s.Name, step.op, step.formatName())
	}
	return finding, true
}

var pathKey = regexp.MustCompile(`\["([^"]*)"\]|([^.\[\]"]+)(?:$|[.\[])`)

// readsPath reports whether the expression names every key of a property path.
func (s CustomSpec) readsPath(path string) bool {
	return !slices.ContainsFunc(pathKey.FindAllStringSubmatch(path, -1), func(groups []string) bool {
		return !slices.Contains(s.Deny.ListFieldNames(), groups[1]+groups[2])
	})
}

// addDoubt makes a finding a Might, for a step that may not happen.
func addDoubt(finding Finding, reason string) Finding {
	finding.Certainty, finding.Details = Might, append([]string{"It might not be, because " + reason + "."}, finding.Details...)
	return finding
}

func (s CustomSpec) selectsStored(p *Pass, stored *forecast.Stored) bool {
	return stored.IsManaged() && (s.selectsResource(stored.Type) ||
		stored.Type == kube.ReleaseType && slices.ContainsFunc(p.losses.ListStoredManifests(stored), s.selectsManifest))
}

// selectsResource leaves providers to a rule that names them.
func (s CustomSpec) selectsResource(typ tokens.Type) bool {
	return s.selectsType(typ) && (s.Types != nil || typ.Package() != "pulumi")
}

func (s CustomSpec) selectsManifest(m kube.Manifest) bool { return s.selectsType(m.Type()) }

func (s CustomSpec) checkChange(p *Pass, c *forecast.Change) {
	if c.Provider == nil && !c.IsProvider() || !c.IsTargeted() || kube.IsManifestComponent(c.Type) {
		return
	}
	if s.selectsResource(c.Type) {
		s.checkResource(p, c)
	}
	if !s.hasOperation(forecast.Replace) || !c.ReachesGuarded() {
		return
	}
	// A delete-first replacement deletes its dependents before a pack hears of them.
	for _, casualty := range c.ListCascade() {
		if !casualty.IsManaged() || !s.selectsResource(casualty.Type) {
			continue
		}
		if finding, isDenied := s.evaluateStep(p, customStep{op: forecast.Replace, resource: &casualty.Resource, stored: casualty.Stored}); isDenied {
			finding.URN, finding.Subject, finding.Affected, finding.IsAboutAffected = c.URN, c.Subject(), append(finding.Affected, casualty.URN), true
			if c.Outcome().Doubt != forecast.Certain {
				finding = addDoubt(finding, "the replacement of "+format.Resource(c.URN)+" is not certain")
			}
			p.Report(finding)
		}
	}
}

// checkResource calls the provider only once the rule is known to deny an operation that the resource could have.
func (s CustomSpec) checkResource(p *Pass, c *forecast.Change) {
	candidates := []forecast.Operation{forecast.Update, forecast.Replace}
	if c.Old == nil {
		candidates = []forecast.Operation{forecast.Create}
	} else if !c.MayChange() {
		return
	}
	for _, op := range candidates {
		finding, isDenied := s.evaluateStep(p, customStep{op: op, resource: &c.Resource, stored: c.Old})
		if !isDenied {
			continue
		}
		outcome := c.Outcome()
		isUncertain := outcome.Doubt != forecast.Certain && op != forecast.Create
		if outcome.Gone() || outcome.Op != op && (!isUncertain || op == forecast.Replace && !outcome.MayReplace()) {
			continue
		}
		if finding.Subject = c.GetSubject(outcome); op == forecast.Update {
			finding.Subject = c.Old.Subject(forecast.Update)
		}
		if isUncertain && outcome.MayReplace() {
			finding = addDoubt(finding, "this preview cannot tell an update from a replacement")
		}
		p.Report(finding)
	}
}

func (s CustomSpec) checkStack(p *Pass) {
	if !s.hasOperation(forecast.Delete) {
		return
	}
	for _, removed := range listDeletions(p, func(stored *forecast.Stored) bool { return s.selectsStored(p, stored) }) {
		var steps []customStep
		if s.selectsResource(removed.Type) {
			steps = append(steps, customStep{op: forecast.Delete, resource: &removed.Resource, stored: removed})
		}
		// After its deletions, an update can no longer read a Release's objects.
		if removed.Type == kube.ReleaseType && !p.Stack.IsApplied() {
			steps = append(steps, s.listUninstallSteps(p, removed)...)
		}
		for _, step := range steps {
			if finding, isDenied := s.evaluateStep(p, step); isDenied {
				deletion := p.builder.NewDeletion(removed)
				if finding.Subject = deletion.Subject; deletion.Certainty == Might {
					finding = addDoubt(finding, "the program may declare it once an unknown value is known")
				}
				p.Report(finding)
			}
		}
	}
}

func (s CustomSpec) listUninstallSteps(p *Pass, release *forecast.Stored) []customStep {
	if release.Retained() || !s.hasOperation(forecast.Delete) {
		return nil
	}
	return sliceutil.Map(p.kube.ListUninstalled(release, s.selectsManifest), func(m kube.Manifest) customStep {
		return customStep{op: forecast.Delete, resource: &release.Resource, stored: release, object: &m, oldBody: m.Body}
	})
}

// checkRelease checks the objects that a declared Release creates, updates and deletes.
func (s CustomSpec) checkRelease(p *Pass, c *forecast.Change) {
	if c.Type != kube.ReleaseType || c.Provider == nil || !c.MayChange() || !s.maySelectKubernetes() {
		return
	}
	newStep := func(op forecast.Operation, m kube.Manifest, oldBody, newBody property.Map) customStep {
		return customStep{op: op, resource: &c.Resource, stored: c.Old, object: &m, oldBody: oldBody, newBody: newBody}
	}
	report := func(step customStep) {
		finding, isDenied := s.evaluateStep(p, step)
		if !isDenied {
			return
		}
		finding.URN, finding.Subject = c.URN, findings.ScopeToObjects(c.GetSubject(c.Outcome()), []kube.Object{step.object.Object})
		if p.builder.FindUpgradeDoubt(c) != "" || c.Outcome().Op == forecast.Replace && c.Outcome().Doubt != forecast.Certain {
			finding = addDoubt(finding, "some of the Release's inputs may be unknown")
		}
		p.Report(finding)
	}
	upgrade := p.kube.ForecastUpgrade(c, s.selectsManifest)
	reportUnchecked(p, c, upgrade, func(kube.Manifest) bool { return s.hasOperation(forecast.Update) || s.hasOperation(forecast.Delete) })
	for _, change := range upgrade.Changes {
		if change.Op == forecast.Delete {
			report(newStep(change.Op, change.Manifest, change.Body, property.Map{}))
		} else if !haveEqualBodies(change.Body, change.New) {
			report(newStep(change.Op, change.Manifest, change.Body, change.New))
		}
	}
	isReplaced := c.Old != nil && c.Outcome().Op == forecast.Replace
	if isReplaced && !c.Outcome().Gone() {
		for _, step := range s.listUninstallSteps(p, c.Old) {
			report(step)
		}
	}
	if !s.hasOperation(forecast.Create) || !c.Edited() {
		return
	}
	rendering := p.kube.RenderRelease(c)
	if rendering.Err != nil && !errors.Is(rendering.Err, kube.ErrRefused) {
		p.Report(Finding{URN: c.URN, Certainty: Advice, ErrorOutput: forecast.GetErrorOutput(rendering.Err), Headline: s.Name + ": the objects of this Release were not checked: " + rendering.Err.Error()})
	}
	for _, m := range sliceutil.Filter(rendering.Manifests, s.selectsManifest) {
		if c.Old == nil || isReplaced || !p.owners.GetReleases().HasInstalled(c.Old, m.Object) {
			report(newStep(forecast.Create, m, property.Map{}, m.Body))
		}
	}
}

// maySelectKubernetes spares a rule about other providers the render of each Release.
func (s CustomSpec) maySelectKubernetes() bool {
	return s.Types == nil || slices.ContainsFunc(s.Types, func(g glob.Pattern) bool {
		return g.MayMatchPrefix("kubernetes:") && g != glob.Pattern(kube.ReleaseType)
	})
}

// haveEqualBodies ignores the namespace, which a live object has and a manifest can leave out.
func haveEqualBodies(a, b property.Map) bool {
	normalize := func(body property.Map) property.Value {
		return property.New(body.Set("metadata", property.New(props.GetObject(body, "metadata").Delete("namespace"))))
	}
	return props.HaveEqualContent(normalize(a), normalize(b))
}
