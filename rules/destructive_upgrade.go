package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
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
		for i := range matches {
			// A rendered body does not mark what comes from a secret value.
			if c.Inputs().HasSecrets() || c.Old.Inputs().HasSecrets() {
				matches[i] = hideStrings(matches[i])
			}
		}
		name := format.ReleaseObject(c.Old, change.Object)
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

// checkOverwrittenPasswords is about a Secret that stays, and loses a value that the data in a claim depends on.
func checkOverwrittenPasswords(p *Pass, c *forecast.Change) {
	for _, change := range p.kube.ForecastUpgrade(c, func(m kube.Manifest) bool { return m.Type() == kube.SecretType }).Changes {
		if change.Op != forecast.Update {
			continue
		}
		name := format.ReleaseObject(c.Old, change.Object)
		finding := Finding{Subject: findings.ScopeToObjects(c.Old.Subject(forecast.Update), []kube.Object{change.Object})}
		keys, reader, err := loss.Finder{Index: p.losses}.FindOverwrittenPasswords(c, change)
		switch doubt := p.builder.FindUpgradeDoubt(c); {
		case err != nil && !errors.Is(err, kube.ErrNoCluster):
			finding.Certainty, finding.Headline = Advice, fmt.Sprintf("Holdfast could not read whether a workload needs what this upgrade changes in %s: %v", name, err)
			p.Report(finding)
			continue
		case keys == "":
			continue
		case doubt != "":
			finding.Certainty, finding.Headline, finding.Cause = Might, "This upgrade might lose "+keys+" of "+name, doubt
		default:
			finding.Headline, finding.Cause = "This upgrade will lose "+keys+" of "+name, "the chart generates the value again, or drops it"
		}
		finding.Details = []string{reader + " reads it, and the data in its claims was set up with the old value."}
		finding.Fix = []string{"read the live value with kubectl, and set it in the Release's values as a secret."}
		p.Report(finding)
	}
}
