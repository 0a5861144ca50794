package rules

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// CascadeDeletion stops Kubernetes from garbage-collecting what the program still declares.
var CascadeDeletion = &Rule{
	Name:    "cascade-deletion",
	Summary: "A Namespace or CRD goes while the program still declares things that live in it.",
	Fires: "A Namespace or a CustomResourceDefinition is deleted or replaced, and the program still declares objects in " +
		"that namespace or of that kind on the same cluster. Helm may be the one that deletes it. Kubernetes deletes them, and Pulumi goes on thinking they exist.",
	Silent:       "The contents are removed, moved or re-created in the same update, or the Namespace or CRD is retained.",
	Fix:          "Put it back, or deploy it with `retainOnDelete: true` before removing it, or move the contents out.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	NeedsUpdate:  true,
	YieldsTo:     []*Rule{ProviderReplacement, ObjectCollision},
	Watches:      func(_ *Pass, c *forecast.Change) bool { return isContainer(c.Old) },
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool { return isContainer(s) || hasContainers(p, s) }),
	Stack:        checkCascadeDeletion,
}

func isContainer(s *forecast.Stored) bool {
	_, ok := ownership.GetContainer(s)
	return ok
}

func checkCascadeDeletion(p *Pass) {
	getContents := sync.OnceValue(func() map[ownership.Container][]*forecast.Change { return indexContents(p) })
	listContents := func(s *forecast.Stored) []*forecast.Change {
		key, ok := ownership.GetContainer(s)
		if !ok {
			return nil
		}
		return sliceutil.Filter(getContents()[key], func(c *forecast.Change) bool { return p.kube.IsSameCluster(c.Provider, s.Provider) })
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return len(listContents(s)) > 0 }) {
		reportContents(p, p.builder.NewDeletion(removed), listContents(removed),
			"put it back. To stop managing it and keep it, deploy it with retainOnDelete: true first, and remove it in the next update.")
	}
	checkReleaseContainers(p, getContents)
	for _, c := range p.Stack.Changes() {
		if !isContainer(c.Old) || !c.Outcome().MayReplace() {
			continue
		}
		contents := sliceutil.Filter(listContents(c.Old), func(content *forecast.Change) bool {
			isRecreated := content.Outcome().Op == forecast.Create || content.Outcome().Op == forecast.Replace
			return !isRecreated || !c.Outcome().DeleteFirst
		})
		if len(contents) == 0 {
			continue
		}
		finding := findings.NewReplacement(c, "")
		finding.URN, finding.Headline = c.URN, fmt.Sprintf("%s %s replaced", format.Resource(c.URN), p.builder.FormatTense(1))
		if finding.Certainty == Might {
			finding.Headline = format.Resource(c.URN) + " might be replaced"
		}
		reportContents(p, finding, contents, "keep it from being replaced, or move them to the new one in the same update.")
	}
}

func isContainerManifest(m kube.Manifest) bool {
	return m.Type() == kube.NamespaceType || m.Group == "apiextensions.k8s.io" && m.Kind == "CustomResourceDefinition"
}

func hasContainers(p *Pass, s *forecast.Stored) bool {
	return s.Type == kube.ReleaseType && loss.CanLose(s) && slices.ContainsFunc(p.losses.ListStoredManifests(s), isContainerManifest)
}

// checkReleaseContainers needs the cluster as it is before the update, and so cannot run after it.
func checkReleaseContainers(p *Pass, getContents func() map[ownership.Container][]*forecast.Change) {
	if p.Stack.IsApplied() {
		return
	}
	report := func(release *forecast.Stored, deleted []kube.Manifest, newFinding func([]kube.Object) Finding) {
		var objects []kube.Object
		var contents []*forecast.Change
		for _, m := range deleted {
			key := ownership.Container{Namespace: format.TextIf(m.Group == "", m.Name), Group: props.Text(m.Body, "spec", "group"), Kind: props.Text(m.Body, "spec", "names", "kind")}
			if found := sliceutil.Filter(getContents()[key], func(c *forecast.Change) bool { return p.kube.IsSameCluster(c.Provider, release.Provider) }); len(found) > 0 {
				objects, contents = append(objects, m.Object), append(contents, found...)
			}
		}
		if len(contents) > 0 {
			finding := newFinding(objects)
			finding.Details = []string{"Helm deletes " + format.ReleaseObjects(release, objects) + "."}
			reportContents(p, finding, contents, "undo that change, or remove those resources in the same update.")
		}
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return hasContainers(p, s) }) {
		report(removed, p.kube.ListUninstalled(removed, isContainerManifest), func([]kube.Object) Finding { return p.builder.NewDeletion(removed) })
	}
	for _, c := range p.Stack.Changes() {
		if c.Old == nil || !hasContainers(p, c.Old) {
			continue
		}
		dropped := p.kube.ForecastUpgrade(c, isContainerManifest).ListDeleted()
		report(c.Old, dropped, func(objects []kube.Object) Finding { return p.builder.NewDrop(c, objects) })
	}
}

func reportContents(p *Pass, finding Finding, contents []*forecast.Change, fix string) {
	finding.Affected, finding.Fix = sliceutil.Map(contents, (*forecast.Change).GetURN), []string{fix}
	// Under a replaced provider, the provider's own subject covers the contents. An upgrade's has to hold in its update.
	if finding.Subject.URN.Type() != kube.ProviderType && finding.Subject.Op != forecast.Update {
		finding.Subject = finding.Subject.WithScope(finding.Affected...)
	}
	finding.Details = append(finding.Details, fmt.Sprintf("Kubernetes deletes all that lives in it, including %s that the program still declares: %s.",
		format.Count(len(contents), "resource"), format.Resources(finding.Affected)))
	finding = p.builder.AddGroup(finding)
	if removed := p.Stack.FindStored(finding.Subject.URN); removed != nil && removed.IsRemoved() {
		finding = p.builder.AddRename(finding, p.builder.FindRename(removed))
	}
	p.Report(finding)
}

func indexContents(p *Pass) map[ownership.Container][]*forecast.Change {
	contents := map[ownership.Container][]*forecast.Change{}
	for _, c := range p.Stack.Changes() {
		declared, hasClaim := p.owners.FindClaim(c)
		if !hasClaim || declared.Cloud != nil {
			continue
		}
		object := declared.Object
		if p.owners.KeepsObject(c) {
			object, _ = kube.GetStoredObject(c.Old) // Only the ID shows that a namespace does not apply.
		}
		for _, key := range []ownership.Container{{Namespace: object.Namespace}, {Group: object.Group, Kind: object.Kind}} {
			contents[key] = append(contents[key], c)
		}
	}
	delete(contents, ownership.Container{})
	return contents
}
