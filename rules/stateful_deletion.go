package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/kube"
)

// StatefulDeletion stops a stateful resource from being dropped along with its lines in the program.
var StatefulDeletion = &Rule{
	Name:    "stateful-deletion",
	Summary: "A resource that holds state will be deleted.",
	Fires: "A stateful resource leaves the program and is not retained, or [Helm will delete](how-it-works.md#helm-releases) a " +
		"stateful object because its Release is removed or upgraded. If it belongs to a component that registered " +
		"no children, perhaps because its inputs are unknown, the finding is a \"might\", which the update decides " +
		"before it deletes anything.",
	Silent: "The resource has `retainOnDelete` in the *stored* state, is renamed with an alias, is not targeted, or a refresh finds it " +
		"gone. A setting makes its deletion harmless, as the [catalog](catalog.md) lists. Helm keeps the object. " +
		"The [cluster shows](how-it-works.md#the-live-cluster) that nothing is lost, as for an empty Namespace, " +
		"or the [provider does](how-it-works.md#the-live-cloud), as for an empty S3 bucket.",
	Fix: "Put it back, or alias it if it was renamed. If it is declared inside `apply`, deploy with `holdfast pulumi up`. To stop managing it, or hand it over to a read (`get`), which a pack cannot see, deploy it with " +
		"`retainOnDelete: true` first. For an object of a Release, use `helm.sh/resource-policy: keep`.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	Options:      statefulOptions,
	NeedsUpdate:  true,
	YieldsTo:     []*Rule{ObjectCollision},
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool { return getLosses(p).MayBlockDeletion(s) }),
	BeforeStep:   checkDroppedObjects,
	Stack:        checkStatefulDeletion,
}

func checkStatefulDeletion(p *Pass) {
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return getLosses(p).MayLose(s, true) }) {
		// After its deletions, an update can no longer read what made one harmless.
		harmless := findings.Fact{Name: "harmless-deletion", URN: removed.URN}
		if p.builder.HasPreviewFact(harmless) {
			continue
		}
		lost := slices.DeleteFunc(getLosses(p).ListLosses(removed), func(x loss.Loss) bool { return x.ReplacementOnly })
		if lost.IsAdvisory() {
			p.builder.RecordFact(harmless)
		}
		if len(lost) == 0 {
			continue
		}
		finding := p.builder.NewDeletion(removed)
		finding.Details = lost.FormatLines(removed)
		finding.Fix = p.builder.BuildDeletionFix(finding, removed,
			"put it back. To stop managing it and keep it, deploy it with retainOnDelete: true first, and remove it in the next update.",
			p.builder.FormatAliasHint(removed),
			format.TextIf(lost[0].Manifest != nil, keepOnUninstall))
		finding.Fix = append(finding.Fix, lost.ListFixes()...)
		if lost.IsAdvisory() {
			finding.Certainty = Advice
		}
		p.Report(p.builder.AddRename(p.builder.AddGroup(finding), p.builder.FindRename(removed)))
	}
}

func checkDroppedObjects(p *Pass, c *forecast.Change) {
	if c.Type != kube.ReleaseType || c.Old == nil || getLosses(p).IsIgnored(c.Old) {
		return
	}
	upgrade := p.kube.ForecastUpgrade(c, getLosses(p).SelectStateful())
	reportUnchecked(p, c, upgrade, func(m kube.Manifest) bool {
		return !m.IsKeptByUpgrade() && !getLosses(p).ListObjectLosses([]kube.Manifest{m}).IsAdvisory()
	})
	lost := getLosses(p).ListDroppedLosses(c.Old, upgrade.ListDeleted())
	if len(lost) == 0 {
		return
	}
	objects := sliceutil.Map(lost, func(x loss.Loss) kube.Object { return x.Manifest.Object })
	finding := p.builder.NewDrop(c, objects)
	finding.Details = lost.FormatLines(c.Old)
	finding.Fix = append([]string{"undo that change. To have Helm keep an object that the chart drops, first run: " + formatKeepCommands(c.Old, objects)}, lost.ListFixes()...)
	if !slices.ContainsFunc(upgrade.Changes, func(change kube.ObjectChange) bool {
		return change.Op == forecast.Delete && !change.IsHook && slices.Contains(objects, change.Object)
	}) {
		finding.Cause = "Helm deletes a hook's object before it runs the hook again"
		finding.Fix = []string{"in the chart, make it a hook of the install only, or an ordinary object."}
	}
	if lost.IsAdvisory() {
		finding.Certainty = Advice
	}
	p.Report(finding)
}

// formatKeepCommands returns one command for each kind and namespace of the objects.
func formatKeepCommands(release *forecast.Stored, objects []kube.Object) string {
	names := map[kube.Object][]string{}
	for _, object := range objects {
		name := object.Name
		if format.ReleaseObject(release, object) != format.Object(object) {
			name = "NAME"
		}
		object.Name = ""
		names[object] = append(names[object], name)
	}
	var commands []string
	for object := range names {
		commands = append(commands, formatKeepCommand(object, names[object]))
	}
	slices.Sort(commands)
	return strings.Join(commands, " && ")
}

func formatKeepCommand(object kube.Object, names []string) string {
	command := append([]string{"kubectl", "annotate", "--overwrite", strings.TrimSuffix(fmt.Sprintf("%s.%s", strings.ToLower(object.Kind), object.Group), ".")}, names...)
	if object.Namespace != "" {
		command = append(command, "--namespace", object.Namespace)
	}
	return terminal.QuoteCommand(append(command, "helm.sh/resource-policy=keep")...)
}
