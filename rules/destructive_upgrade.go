package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// checkUpdatedObjects applies the catalog's update rows to the objects of a Release.
func checkUpdatedObjects(p *Pass, c *forecast.Change) {
	if c.Type != kube.ReleaseType {
		return
	}
	upgrade := p.kube.ForecastUpgrade(c, func(m kube.Manifest) bool {
		return slices.ContainsFunc(catalog.Lookup(m.Type()).Updates, func(row *catalog.Update) bool { return row.Selects(m.Path()) })
	})
	reportUnchecked(p, c, upgrade, func(m kube.Manifest) bool {
		return slices.ContainsFunc(catalog.Lookup(m.Type()).Updates, func(row *catalog.Update) bool { return row.Selects(m.Path()) && !row.Advisory })
	})
	for _, change := range upgrade.Changes {
		if change.Op != forecast.Update {
			continue
		}
		instance := catalog.NewManifestInstance(change.Manifest)
		matches := instance.MatchUpdates(forecast.Update, change.New)
		if len(matches) == 0 {
			continue
		}
		var keys []string
		for i := range matches {
			// A rendered body does not mark what comes from a secret value.
			if c.Inputs().HasSecrets() || c.Old.Inputs().HasSecrets() {
				matches[i] = hideStrings(matches[i])
			}
			for _, field := range matches[i].Changed {
				keys = append(keys, field.Path[strings.LastIndex(field.Path, ".")+1:])
			}
		}
		name := format.ReleaseObject(c.Old, change.Object)
		if doubt := change.FindFieldDoubt(keys); doubt != "" {
			p.Report(Finding{
				URN: c.URN, Certainty: Advice, Cause: doubt,
				Headline: fmt.Sprintf("Holdfast cannot tell whether this upgrade of %s will %s", name, formatActions(matches)),
			})
			continue
		}
		finding := p.builder.NewUpgrade(c, []kube.Object{change.Object}, "", func(rendered map[kube.Object]property.Map) bool {
			return rendered[change.Object].Len() == 0 || len(instance.MatchUpdates(forecast.Update, rendered[change.Object])) > 0
		})
		finding.Details = []string{"In the object, " + describeMatches(Finding{}, matches).Cause + "."}
		reportMatches(p, finding, "This upgrade of "+name, matches)
	}
}

func hideStrings(match catalog.UpdateMatch) catalog.UpdateMatch {
	isNumeric := func(value property.Value) bool { return value.IsNumber() || value.IsBool() || value.IsNull() }
	match.RemovedNames = nil
	match.Changed = sliceutil.Map(match.Changed, func(field forecast.Field) forecast.Field {
		field.Old = field.Old.WithSecret(!isNumeric(field.Old) || !isNumeric(field.New))
		return field
	})
	return match
}
