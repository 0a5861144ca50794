package rules

import (
	"errors"
	"path"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// HelmRefusal shows in a preview what the provider finds only in the update.
var HelmRefusal = &Rule{
	Name:    "helm-refusal",
	Summary: "Helm will refuse to install or upgrade a Release.",
	Fires: "Helm's dry run of a new or changed Release fails, as when a chart requires its passwords in the values; or the Release " +
		"has a new object that exists outside it, or whose kind the cluster does not serve.",
	Silent:      "The dry run succeeds, or the chart or the cluster cannot be reached. Helm's dry run does not show a change to an immutable field.",
	Fix:         "Follow Helm's error, which the terminal shows.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityMedium,
	NeedsUpdate: true,
	AppliesTo:   func(typ tokens.Type) bool { return typ == kube.ReleaseType },
	YieldsTo:    []*Rule{HelmCollision},
	BeforeStep:  checkHelmRefusal,
}

func checkHelmRefusal(p *Pass, c *forecast.Change) {
	if c.Provider == nil || !c.IsTargeted() || !c.Edited() || !p.Stack.HasState() {
		return
	}
	rendering := p.kube.RenderRelease(c)
	finding := Finding{ErrorOutput: forecast.GetErrorOutput(rendering.Err), Fix: []string{"change the Release's values or its version as that error says."}}
	if !errors.Is(rendering.Err, kube.ErrRefused) {
		finding.ErrorOutput, finding.Fix = "", []string{"turn those objects off in the chart's values, or have the cluster accept them first."}
		if finding.Details = listRefusedObjects(p, c, rendering); len(finding.Details) == 0 {
			return
		}
	}
	operation := "install"
	if kube.IsUpgraded(c) {
		operation = "upgrade"
	}
	finding.Subject, finding.Headline = c.GetSubject(c.Outcome()), "Helm will refuse this "+operation+", so the update will fail"
	// An earlier step can create what a template requires.
	if !c.MayUseNewOutputs() && (p.builder.FindUpgradeDoubt(c) != "" || finding.ErrorOutput != "" && c.FollowsPendingChange()) {
		finding.Certainty, finding.Headline = Might, "Helm might refuse this "+operation+", unless an earlier step of the update changes that"
	}
	p.Report(finding)
}

// listRefusedObjects returns a line for the new objects that are taken, and one for the kinds that are unknown.
func listRefusedObjects(p *Pass, c *forecast.Change, rendering *kube.Rendering) []string {
	release, _ := kube.GetDeclaredObject(c)
	var taken, unknown []string
	for _, manifest := range rendering.Manifests {
		// helm-collision knows what the stack's other resources do with their objects.
		if p.owners.IsDeletable(c.Provider, manifest.Object) {
			continue
		}
		live, isFound, err := p.kube.FindMetadata(c.Provider, manifest)
		switch {
		// An earlier step can add a kind, and so can an install, from crds/.
		case errors.Is(err, kube.ErrKindUnknown) && (!manifest.IsCustom() || kube.IsUpgraded(c) && !c.FollowsPendingChange()):
			unknown = append(unknown, strconv.Quote(path.Join(manifest.Group, manifest.Version, manifest.Kind)))
		case isFound && !kube.IsAdoptableBy(live, release) && !props.IsTrue(c.Inputs(), "takeOwnership") && c.Inputs().HasSecrets():
			taken = append(taken, "a "+manifest.Kind)
		case isFound && !kube.IsAdoptableBy(live, release) && !props.IsTrue(c.Inputs(), "takeOwnership"):
			taken = append(taken, format.Object(manifest.Object))
		}
	}
	return sliceutil.RemoveEmpty([]string{
		format.TextIf(len(taken) > 0, "These exist already, outside this release: "+format.List(taken)+"."),
		format.TextIf(len(unknown) > 0, "The cluster does not serve "+format.List(slices.Compact(slices.Sorted(slices.Values(unknown))))+"."),
	})
}
