package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// LiveValueRevert warns of the change that nobody asked for: the program's old value, written again.
var LiveValueRevert = &Rule{
	Name:    "live-value-revert",
	Summary: "An update will revert or drop a live value that something else has set.",
	Fires: "A Kubernetes resource is updated or replaced, or a Release is upgraded, and that overwrites a value which another field " +
		"manager has changed since, such as an autoscaler's replicas or a Secret that was edited by hand.",
	Silent:      "The program leaves the field unset, ignores its changes, or has the live value. The cluster cannot be read.",
	Fix:         "Put the live value into the program, or leave the field to its other manager.",
	Level:       apitype.Advisory,
	Severity:    apitype.PolicySeverityMedium,
	NeedsUpdate: true,
	AppliesTo:   kube.IsKubernetesType,
	BeforeStep:  checkLiveValues,
}

func checkLiveValues(p *Pass, c *forecast.Change) {
	var lines []string
	switch {
	case c.Old == nil || !c.Old.IsManaged() || !c.IsTargeted() || kube.IsPatch(&c.Resource):
	case c.Type == kube.ReleaseType:
		for _, change := range p.kube.ForecastUpgrade(c, func(kube.Manifest) bool { return true }).Changes {
			// Helm patches a custom resource only with what differs between its two manifests.
			isWritten := func(_ string, before, after property.Value) bool {
				return !change.IsCustom() || !props.HaveEqualContent(before, after)
			}
			if change.Op == forecast.Update {
				lines = append(lines, describeReverts(p, c, change, format.ReleaseObject(c.Old, change.Object), isWritten)...)
			}
		}
	case c.Edited() && p.owners.KeepsObject(c):
		object, _ := kube.GetStoredObject(c.Old)
		change := kube.ObjectChange{Manifest: kube.NewManifest(c.Type, object), New: c.Inputs()}
		change.Body = c.Old.Inputs()
		lines = describeReverts(p, c, change, "this "+object.Kind, func(path string, _, _ property.Value) bool {
			return !slices.ContainsFunc(c.GetIgnoreChanges(), func(ignored string) bool {
				prefix, _, _ := strings.Cut(ignored, "[")
				return strings.HasPrefix(path, prefix)
			})
		})
	}
	if len(lines) == 0 || c.Outcome().Op == forecast.Same || c.Outcome().Gone() {
		return
	}
	p.Report(Finding{
		Subject: c.Old.Subject(forecast.Update), Headline: "This update will overwrite " + format.Count(len(lines), "live value") + " that something else has set",
		Details: lines[:min(len(lines), format.MaxListLength)],
		Fix:     []string{"put the live value into the program. To leave a field to an autoscaler, use ignoreChanges, or a chart's value that omits it."},
	})
}

// describeReverts returns a line for each live value of another manager that the change overwrites.
func describeReverts(p *Pass, c *forecast.Change, change kube.ObjectChange, name string, isWritten func(path string, before, after property.Value) bool) (lines []string) {
	metadata, _, _ := p.kube.FindMetadata(c.Provider, change.Manifest)
	ownManager := props.Text(c.Old.Outputs(), "__fieldManager")
	if len(kube.ListForeignFields(metadata, ownManager)) == 0 {
		return nil
	}
	live, _, _ := p.kube.ReadLive(c.Provider, change.Manifest)
	oldBody, newBody := kube.EncodeStringData(change.Body), kube.EncodeStringData(change.New)
	isConfidential := c.Inputs().HasSecrets() || c.Old.Inputs().HasSecrets() || change.Kind == "Secret"
	for _, field := range kube.ListForeignFields(live, ownManager) {
		value, path := field.GetValue(live)
		before, _ := field.GetValue(oldBody)
		after, _ := field.GetValue(newBody)
		// A replacement also drops what the program has never set.
		isUntouched := before.IsNull() && after.IsNull() && (c.Type == kube.ReleaseType || !strings.HasPrefix(path, "data.") || c.Outcome().Op != forecast.Replace)
		if isUntouched || after.HasComputed() || props.HaveEqualContent(value, before) || props.HaveEqualContent(value, after) || !isWritten(path, before, after) {
			continue
		}
		// A live body does not mark its secrets.
		isPublic := value.IsNumber() || value.IsBool() || !isConfidential && !slices.ContainsFunc(strings.Split(path, "."), props.IsConfidentialKey) && !strings.Contains(path, "env[")
		from, to := format.Value(value.WithSecret(!isPublic)), format.Value(after)
		lines = append(lines, fmt.Sprintf("In %s, %s%s, which %q has set.", name, path, format.TextIf(from != "" && to != "", " ("+from+" → "+to+")"), field.Manager))
	}
	return lines
}
