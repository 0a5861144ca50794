package findings

import (
	"fmt"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// BuildReplacementFix says how to keep a resource from being replaced.
func BuildReplacementFix(c *forecast.Change) []string {
	outcome := c.Outcome()
	paths := sliceutil.Map(outcome.Fields, format.FieldPath)
	var fix string
	switch {
	case outcome.Doubt == forecast.UnknownProvider:
		fix = "none is needed unless the update stops here."
	case outcome.Cause == forecast.ByTaint:
		fix = terminal.QuoteCommand("pulumi", "state", "untaint", string(c.Old.URN))
	case outcome.Cause == forecast.ByFlag:
		fix = "leave it out of --replace and --target-replace."
	case outcome.Cause == forecast.ByConversion:
		fix = "remove the alias, after deploying the old resource with retainOnDelete: true."
	case outcome.Cause == forecast.ByProvider && kube.IsKubernetesType(c.Type):
		fix = "put the provider back as it was, and give it a clusterIdentifier in an update of its own first."
	case outcome.Cause == forecast.ByProvider:
		fix = "keep the resource on a provider that is configured as before."
	case outcome.Cause == forecast.ByHiddenOption:
		fix = "put its import or replacementTrigger back, or remove the replaceOnChanges, replaceWith or deletedWith option that is new."
	case outcome.Cause == forecast.ByDiff && outcome.Option != "":
		fix = "undo the change, or take " + format.List(paths) + " out of its replaceOnChanges option."
	case outcome.Cause == forecast.ByOption:
		fix = fmt.Sprintf("remove the %s option, or keep %s from being replaced.", outcome.Option, format.Resource(outcome.Root.URN))
	case isDataOnlyChange(c) && FindChart(c) != nil && c.Type == kube.SecretType:
		return BuildChartFix(c)
	case !c.Edited():
		fix = "set " + format.List(paths) + " to what is live (see `pulumi refresh --diff`), " +
			"or stay on the provider version that created the resource."
	default:
		fix = "undo the change, or keep the old value with the resource option ignoreChanges: " +
			format.Array(paths[:min(len(paths), format.MaxListLength)]...) + "."
		if isDataOnlyChange(c) && !props.IsTrue(c.Old.Inputs(), "immutable") {
			fix += fmt.Sprintf(" To update the data in place, set enable%sMutable: true on the provider.", format.Kind(c.Type))
		}
	}
	return []string{fix}
}

// isDataOnlyChange reports a Secret or ConfigMap that is replaced for its contents alone.
func isDataOnlyChange(c *forecast.Change) bool {
	if c.Type != kube.SecretType && c.Type != kube.ConfigMapType || c.Outcome().Cause != forecast.ByDiff {
		return false
	}
	before, _ := kube.GetStoredObject(c.Old)
	after, _ := kube.GetDeclaredObject(c)
	return before.Name == after.Name && HasDataChanged(c) &&
		props.HaveEqualContent(props.At(c.Inputs(), "metadata", "namespace"), props.At(c.Old.Inputs(), "metadata", "namespace")) &&
		props.HaveEqualContent(c.Inputs().Get("type"), c.Old.Inputs().Get("type"))
}

// HasDataChanged compares the contents of a Secret or a ConfigMap with the stored ones.
func HasDataChanged(c *forecast.Change) bool {
	before, after := c.Old.Inputs(), c.Inputs()
	for _, key := range []string{"data", "stringData", "binaryData"} {
		if !props.HaveEqualContent(after.Get(key), before.Get(key)) {
			return true
		}
	}
	return false
}
