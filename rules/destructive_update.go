package rules

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/loss"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// DestructiveUpdate stops the losses that Pulumi shows as a plain update.
var DestructiveUpdate = &Rule{
	Name:    "destructive-update",
	Summary: "An update in place will destroy data, or the means to recover it.",
	Fires: "An update shortens a retention, turns off backups or versioning, makes an expiry wider or sooner, scales down " +
		"onto deleted volumes, or drops a node role from `aws-auth`; or the resource that keeps such a setting on is removed or pointed elsewhere. It " +
		"checks resources, Patches, and the objects of a Helm Release, whose upgrade must not generate a password again. Turning off a deletion safeguard, or adding an expiry " +
		"as a new resource, is advisory, unless that expires all of an S3 bucket that has objects. The [catalog](catalog.md) lists each case.",
	Silent:      "For the opposite direction, for a resource that is replaced, for an empty S3 bucket, and for a setting that is removed with what it configures.",
	Fix:         "Undo the change, or save what it would destroy and approve it.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	NeedsUpdate: true,
	YieldsTo:    []*Rule{ObjectCollision, StatefulDeletion},
	AppliesTo: func(typ tokens.Type) bool {
		return typ == kube.ReleaseType || kube.MayBePatch(typ) || len(catalog.Lookup(typ).Updates) > 0
	},
	NeedsPreview: needsPreviewIfAny(func(_ *Pass, s *forecast.Stored) bool {
		return loss.CanLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).Updates, func(row *catalog.Update) bool {
			return row.AppliesTo(forecast.Delete) && !row.Advisory
		})
	}),
	Resource: func(p *Pass, c *forecast.Change) {
		switch {
		case c.Type == kube.ReleaseType || c.Provider == nil || !c.IsTargeted() || !c.Edited():
		case c.Old != nil:
			checkUpdateInPlace(p, c)
		case kube.IsKubernetesType(c.Type):
			checkTakeover(p, c)
		default:
			checkNewSetting(p, c)
		}
	},
	BeforeStep: func(p *Pass, c *forecast.Change) {
		checkUpdatedObjects(p, c)
		checkOverwrittenPasswords(p, c)
		checkMovedSetting(p, c)
	},
	Stack: checkRemovedSettings,
}

func checkUpdateInPlace(p *Pass, c *forecast.Change) {
	instance, inputs := catalog.NewStoredInstance(c.Old), c.Inputs()
	isPatch := kube.IsPatch(&c.Resource)
	if isPatch {
		object, _ := kube.GetStoredObject(c.Old)
		if declared, _ := kube.GetDeclaredObject(c); declared.Name != object.Name {
			checkTakeover(p, c)
			return
		}
		instance.Entry = catalog.Lookup(catalog.GetKubernetesType(object.Group, object.Kind))
		instance.GetInputs = func() property.Map { return props.Merge(c.Old.Outputs(), c.Old.Inputs()) }
		inputs = props.Merge(c.Old.Outputs(), inputs)
	}
	matches := slices.DeleteFunc(instance.MatchUpdates(forecast.Update, inputs), func(match catalog.UpdateMatch) bool {
		return testHarmless(c, match) == expression.True
	})
	// A Patch that is replaced still writes to the same object.
	replacementMatches := matches
	if !isPatch {
		replacementMatches = sliceutil.Filter(instance.MatchUpdates(forecast.Replace, inputs), func(match catalog.UpdateMatch) bool {
			return props.HaveEqualContent(instance.Normalize(inputs).Get(match.Target), instance.Normalize(c.Old.Inputs()).Get(match.Target))
		})
	}
	if len(matches)+len(replacementMatches) == 0 || !c.Old.IsManaged() {
		return
	}
	// A preview cannot always tell the two operations apart, so both have one code.
	finding := Finding{Subject: c.Old.Subject(forecast.Update)}
	switch outcome := c.Outcome(); {
	case outcome.Op == forecast.Update || outcome.Doubt == forecast.UnknownProvider:
		reportMatches(p, finding, "This update", matches)
	case outcome.Op == forecast.Replace && !outcome.Gone():
		reportMatches(p, finding, "This update", replacementMatches)
	}
}

// checkTakeover is for a new resource that writes to an existing object: a Patch, or one that forces its fields.
func checkTakeover(p *Pass, c *forecast.Change) {
	object, isNamed := kube.GetDeclaredObject(c)
	isPatch, typ := kube.IsPatch(&c.Resource), c.Type
	if isPatch {
		typ = tokens.Type(strings.TrimSuffix(string(typ), "Patch"))
	}
	entry := catalog.Lookup(typ)
	if !isNamed || !isPatch && !props.IsTrue(c.Inputs(), "metadata", "annotations", "pulumi.com/patchForce") || c.Provider.HasUnknownConfig() ||
		!slices.ContainsFunc(entry.Updates, func(row *catalog.Update) bool { return row.Selects(object.Path()) }) {
		return
	}
	if live, isFound := p.kube.RequireLive(&c.Resource, kube.NewManifest(typ, object)); isFound {
		getLive := func() property.Map { return live }
		instance := catalog.Instance{Entry: entry, ID: object.Path(), GetInputs: getLive, GetOutputs: getLive}
		reportMatches(p, Finding{Subject: forecast.Subject{Op: forecast.Create, URN: c.URN, Instance: props.Text(live, "metadata", "uid")}},
			"Applying this to the live "+object.Kind, instance.MatchUpdates(forecast.Update, props.Merge(live, c.Inputs())))
	}
}

func testHarmless(c *forecast.Change, match catalog.UpdateMatch) expression.Truth {
	return catalog.NewDeclaredInstance(c).TestHarmless(c.Provider, match.HarmlessIf)
}

// checkNewSetting blocks only on live evidence, because moving a setting from an input to a resource of its own looks the same.
func checkNewSetting(p *Pass, c *forecast.Change) {
	instance := catalog.Instance{Entry: catalog.Lookup(c.Type), GetInputs: func() property.Map { return property.Map{} }}
	matches := sliceutil.Filter(instance.MatchUpdates(forecast.Create, c.Inputs()), func(match catalog.UpdateMatch) bool {
		return match.IsCertain && p.hasStoredTarget(getTargets(instance.Entry, match.Update, c.Inputs()))
	})
	for _, match := range matches {
		switch testHarmless(c, match) {
		case expression.False:
			reportMatches(p, Finding{Subject: forecast.Subject{Op: forecast.Create, URN: c.URN}}, "Creating this", []catalog.UpdateMatch{match})
		case expression.Unknown:
			reportMatches(p, Finding{Certainty: Advice}, "Creating this", []catalog.UpdateMatch{match})
		default:
		}
	}
}

func (c *Context) hasStoredTarget(candidates []target) bool {
	if c.storedTargets == nil {
		c.storedTargets = indexTargets(c.stack.Stored())
	}
	return containsAny(c.storedTargets, candidates)
}

// reportMatches reports the matches in groups of one certainty. subject completes "... will turn off backups".
func reportMatches(p *Pass, base Finding, subject string, matches []catalog.UpdateMatch) {
	groups := map[Certainty][]catalog.UpdateMatch{}
	for _, match := range matches {
		switch {
		case match.IsAdvisory || base.Certainty == Advice:
			if match.IsCertain {
				groups[Advice] = append(groups[Advice], match)
			}
		case base.Certainty != Will || !match.IsCertain && match.Err == nil:
			groups[Might] = append(groups[Might], match)
		case match.Err != nil:
			groups[Unchecked] = append(groups[Unchecked], match)
		default:
			groups[Will] = append(groups[Will], match)
		}
	}
	for _, certainty := range []Certainty{Will, Unchecked, Might, Advice} {
		group := groups[certainty]
		if len(group) == 0 {
			continue
		}
		finding := describeMatches(base, group)
		switch finding.Certainty, finding.Headline = certainty, subject+" will "+formatActions(group); certainty {
		case Might:
			finding.Headline = subject + " might " + formatActions(group)
		case Unchecked:
			finding.Headline, finding.Cause, finding.Details = "Holdfast could not check whether this will "+formatActions(group), group[0].Err.Error(), nil
			finding.Fix = []string{"correct " + format.List(sliceutil.Map(group[0].Changed, format.FieldPath)) + "."}
		default:
		}
		p.Report(finding)
	}
}

func formatActions(matches []catalog.UpdateMatch) string {
	return format.List(slices.Compact(sliceutil.Map(matches, func(match catalog.UpdateMatch) string { return match.Does })))
}

// describeMatches adds the consequences and the fixes, and the changed fields unless the finding has a cause.
func describeMatches(finding Finding, matches []catalog.UpdateMatch) Finding {
	var fields []forecast.Field
	finding.Details = slices.Clone(finding.Details)
	for _, match := range matches {
		names := sliceutil.RemoveEmpty(sliceutil.Map(match.RemovedNames, format.Entry))
		finding.Details = append(finding.Details, match.Loses+format.TextIf(len(names) > 0, " Removed: "+format.List(names)+"."))
		if len(finding.Fix) == 0 {
			finding.Fix = []string{match.Fix}
		} else if match.Fix != matches[0].Fix {
			finding.Fix = append(finding.Fix, "Also, "+match.Fix)
		}
		for _, field := range match.Changed {
			fields = append(fields, format.ExpandField(field)...)
		}
		finding.Changes, finding.RemovedEntries = slices.Concat(finding.Changes, match.Changed), slices.Concat(finding.RemovedEntries, match.RemovedNames)
	}
	if finding.Details = slices.Compact(finding.Details); finding.Cause == "" {
		finding.Cause = format.Fields(slices.CompactFunc(fields, func(a, b forecast.Field) bool { return a.Path == b.Path }))
	}
	return finding
}
