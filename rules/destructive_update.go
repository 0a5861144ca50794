package rules

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// DestructiveUpdate stops the losses that Pulumi shows as a plain update.
var DestructiveUpdate = &Rule{
	Name:    "destructive-update",
	Summary: "An update in place will destroy data, or the means to recover it.",
	Fires: "An update shortens a retention, turns off backups or versioning, makes an expiry wider or sooner, scales down " +
		"onto deleted volumes, or drops a node role from `aws-auth`; or the resource that keeps such a setting on is removed. It " +
		"checks resources, Patches, and the objects of a Helm Release. Turning off a deletion safeguard, or adding an expiry " +
		"as a new resource, is advisory. The [catalog](catalog.md) lists each case.",
	Silent:      "For the opposite direction, for a resource that is replaced, and for a setting that is removed with what it configures.",
	Fix:         "Undo the change, or save what it would destroy and approve it.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityCritical,
	NeedsUpdate: true,
	YieldsTo:    []*Rule{ObjectCollision, StatefulDeletion},
	AppliesTo: func(typ tokens.Type) bool {
		return typ == kube.ReleaseType || kube.MayBePatch(typ) || len(catalog.Lookup(typ).Updates) > 0
	},
	NeedsPreview: needsPreviewIfAny(func(_ *Pass, s *forecast.Stored) bool {
		return canLose(s) && slices.ContainsFunc(catalog.Lookup(s.Type).Updates, func(row *catalog.Update) bool {
			return row.AppliesTo(forecast.Delete) && !row.Advisory
		})
	}),
	Resource: func(p *Pass, c *forecast.Change) {
		switch {
		case c.Type == kube.ReleaseType:
			upgradeCheck(checkUpdatedObjects).runInUpdate(p, c)
		case c.Provider == nil || !c.IsTargeted() || !c.Edited():
		case c.Old != nil:
			checkUpdateInPlace(p, c)
		case kube.IsKubernetesType(c.Type):
			checkTakeover(p, c)
		default:
			checkNewSetting(p, c)
		}
	},
	Stack: func(p *Pass) {
		upgradeCheck(checkUpdatedObjects).runInPreview(p)
		checkRemovedSettings(p)
	},
}

func checkUpdateInPlace(p *Pass, c *forecast.Change) {
	instance, inputs := getStoredInstance(c.Old), c.Inputs()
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
	matches := instance.MatchUpdates(forecast.Update, inputs)
	// A Patch that is replaced still writes to the same object.
	replacementMatches := matches
	if !isPatch {
		replacementMatches = filterSlice(instance.MatchUpdates(forecast.Replace, inputs), func(match catalog.UpdateMatch) bool {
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
	live, isFound, err := p.kube.ReadLive(c.Provider, typ, object.Path())
	if err != nil {
		p.Stack.RecordFailure(forecast.Failure{Kind: forecast.ProviderFailed, Provider: c.Provider, Err: err}, &c.Resource)
	}
	if isFound {
		getLive := func() property.Map { return live }
		instance := catalog.Instance{Entry: entry, ID: object.Path(), GetInputs: getLive, GetOutputs: getLive}
		reportMatches(p, Finding{Subject: forecast.Subject{Op: forecast.Create, URN: c.URN, Instance: props.Text(live, "metadata", "uid")}},
			"Applying this to the live "+object.Kind, instance.MatchUpdates(forecast.Update, props.Merge(live, c.Inputs())))
	}
}

// checkNewSetting only advises, because moving a setting from an input to a resource of its own looks the same.
func checkNewSetting(p *Pass, c *forecast.Change) {
	instance := catalog.Instance{Entry: catalog.Lookup(c.Type), GetInputs: func() property.Map { return property.Map{} }}
	matches := filterSlice(instance.MatchUpdates(forecast.Create, c.Inputs()), func(match catalog.UpdateMatch) bool {
		return match.IsCertain && p.hasStoredID(props.Text(instance.Normalize(c.Inputs()), match.Target))
	})
	reportMatches(p, Finding{Certainty: Advice}, "Creating this", matches)
}

// hasStoredID also matches the name at the end of an ID.
func (c *Context) hasStoredID(id string) bool {
	if c.storedIDs == nil {
		c.storedIDs = map[string]bool{}
		for _, s := range c.stack.Stored() {
			c.storedIDs[string(s.ID)], c.storedIDs[path.Base(string(s.ID))] = true, true
		}
	}
	return id != "" && c.storedIDs[id]
}

// reportMatches reports the matches in groups of one certainty. subject completes "... will turn off backups".
func reportMatches(p *Pass, base Finding, subject string, matches []catalog.UpdateMatch) {
	groups := map[Certainty][]catalog.UpdateMatch{}
	for _, match := range matches {
		switch {
		case match.Err != nil:
			p.Report(Finding{URN: base.URN, Certainty: Advice, Headline: fmt.Sprintf("Holdfast could not check whether this will %s: %v", match.Does, match.Err)})
		case match.Advisory || base.Certainty == Advice:
			if match.IsCertain {
				groups[Advice] = append(groups[Advice], match)
			}
		case match.IsCertain && base.Certainty == Will:
			groups[Will] = append(groups[Will], match)
		default:
			groups[Might] = append(groups[Might], match)
		}
	}
	for _, certainty := range []Certainty{Will, Might, Advice} {
		if group := groups[certainty]; len(group) > 0 {
			finding, modal := describeMatches(base, group), "will"
			if certainty == Might {
				modal = "might"
			}
			finding.Certainty, finding.Headline = certainty, fmt.Sprintf("%s %s %s", subject, modal, formatActions(group))
			p.Report(finding)
		}
	}
}

func formatActions(matches []catalog.UpdateMatch) string {
	return formatList(slices.Compact(mapSlice(matches, func(match catalog.UpdateMatch) string { return match.Does })))
}

// describeMatches adds the consequences and the fixes, and the changed fields unless the finding has a cause.
func describeMatches(finding Finding, matches []catalog.UpdateMatch) Finding {
	var fields []forecast.Field
	finding.Details = slices.Clone(finding.Details)
	for _, match := range matches {
		names := removeEmpty(mapSlice(match.RemovedNames, formatValue))
		finding.Details = append(finding.Details, match.Loses+textIf(len(names) > 0, " Removed: "+formatList(names)+"."))
		if len(finding.Fix) == 0 {
			finding.Fix = []string{match.Fix}
		} else if match.Fix != matches[0].Fix {
			finding.Fix = append(finding.Fix, "Also, "+match.Fix)
		}
		for _, field := range match.Changed {
			fields = append(fields, expandField(field)...)
		}
	}
	if finding.Details = slices.Compact(finding.Details); finding.Cause == "" {
		finding.Cause = formatFields(slices.CompactFunc(fields, func(a, b forecast.Field) bool { return a.Path == b.Path }))
	}
	return finding
}

// maxExpandedFields keeps a reordered list from being shown as a change of each of its values.
const maxExpandedFields = 3

// expandField returns the few innermost values that differ in a structure, or else the field itself.
func expandField(field forecast.Field) []forecast.Field {
	before, after := property.Map{}.Set("value", field.Old), property.Map{}.Set("value", field.New)
	paths := props.ListChangedPaths(before, after)
	if before.HasSecrets() || after.HasSecrets() || len(paths) > maxExpandedFields {
		return []forecast.Field{field}
	}
	return mapSlice(paths, func(text string) forecast.Field {
		var parsed property.Path
		_ = parsed.UnmarshalText([]byte(text)) // It has just been formatted.
		inner := forecast.Field{Path: field.Path + strings.TrimPrefix(text, "value"), Old: property.New(before), New: property.New(after)}
		for segment := range parsed.Segments {
			key, _ := segment.(property.KeySegment)
			inner.Old, inner.New = props.GetChild(inner.Old, segment), props.GetChild(inner.New, segment)
			inner.Old = inner.Old.WithSecret(inner.Old.IsSecret() || props.IsConfidentialKey(key.Key()))
		}
		return inner
	})
}
