package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/props"
)

// DefaultTagsFanout says how far one line of provider configuration reaches.
var DefaultTagsFanout = &Rule{
	Name:    "default-tags-fanout",
	Summary: "A provider's default tags or labels will touch existing resources.",
	Fires: "The tags that existing resources will have differ from the stored ones because of AWS `defaultTags` or GCP " +
		"`defaultLabels`: the defaults changed, an upgrade starts applying them, or an earlier update was denied.",
	Silent: "For resources that override the key, for ignored keys, before pulumi-aws 5.42, and for the upgrade from 6 " +
		"to 7, which only appears to remove tags.",
	Fix:          "Give the deploying role the tagging permissions, or undo the change.",
	Level:        apitype.Advisory,
	Severity:     apitype.PolicySeverityMedium,
	NeedsUpdate:  true,
	NeedsPreview: neverNeedsPreview,
	Stack: func(p *Pass) {
		for _, c := range p.Stack.Changes() {
			if scheme, ok := tagSchemes[c.Type]; ok {
				checkFanout(p, c.AsProvider(), scheme)
			}
		}
	},
}

// tagScheme is how one cloud's provider spreads its defaults.
type tagScheme struct {
	// defaults is the path of the provider's setting. own and effective are properties of a resource.
	defaults       []string
	own, effective string
	// since is the first version that applies defaults to existing resources.
	since semver.Version
	// reserved is the prefix of the keys that the cloud or the provider sets.
	reserved    string
	permissions map[string]string
}

var tagSchemes = map[tokens.Type]tagScheme{
	"pulumi:providers:aws": {
		defaults: []string{"defaultTags", "tags"}, own: "tags", effective: "tagsAll", since: semver.MustParse("5.42.0"),
		reserved: "aws:", permissions: map[string]string{"iam": "iam:Tag* and iam:Untag*", "kms": "kms:TagResource and kms:UntagResource"},
	},
	"pulumi:providers:gcp": {defaults: []string{"defaultLabels"}, own: "labels", effective: "pulumiLabels", reserved: "goog-"},
}

func (s tagScheme) getDefaults(provider *forecast.Provider) property.Map {
	if provider == nil {
		return property.Map{}
	}
	tags := provider.Config()
	for _, key := range s.defaults {
		tags = props.GetObject(tags, key)
	}
	return tags
}

func checkFanout(p *Pass, provider *forecast.Provider, scheme tagScheme) {
	version, known := provider.DeclaredVersion()
	version.Pre = nil
	if known && version.LT(scheme.since) || provider.Config().Get(scheme.defaults[0]).HasComputed() {
		return
	}
	var keys, services, permissions []string
	var affected []resource.URN
	for _, c := range provider.DeclaredResources() {
		if changed := scheme.listChangedKeys(c); len(changed) > 0 {
			_, module, _ := strings.Cut(string(c.Type), ":")
			service := module[:strings.IndexAny(module+":", "/:")]
			keys, services, affected = append(keys, changed...), append(services, service), append(affected, c.URN)
			if needed, ok := scheme.permissions[service]; ok {
				permissions = append(permissions, needed)
			}
		}
	}
	if len(affected) == 0 {
		return
	}
	slices.Sort(keys)
	slices.Sort(permissions)
	keys = slices.Compact(keys)
	p.Report(Finding{
		Subject: forecast.Subject{Instance: string(provider.URN) + format.List(keys)}, Affected: affected,
		Headline: fmt.Sprintf("Through the %s of %s, %s %s changed on %s: %s", scheme.defaults[0], format.Resource(provider.URN),
			format.List(keys), p.builder.FormatTense(len(keys)), format.Count(len(affected), "existing resource"), format.Histogram(services)),
		Details: []string{
			"The preview may show these updates with an empty diff, and any that is denied comes back on every run.",
			format.TextIf(len(permissions) > 0,
				"IAM and KMS need tagging permissions that deploy roles often lack: "+strings.Join(slices.Compact(permissions), "; ")+"."),
		},
		Fix: []string{"make sure that the deploying role may tag them, or undo the change."},
	})
}

// listChangedKeys lists, safe to show, the keys that the defaults add to a resource, change or take away.
func (s tagScheme) listChangedKeys(c *forecast.Change) []string {
	if c.Old == nil || !c.Old.IsManaged() || !c.IsTargeted() {
		return nil
	}
	outputs, inputs := c.Old.Outputs(), c.Inputs()
	storedValue, taggable := outputs.GetOk(s.effective)
	if !taggable || storedValue.HasComputed() || inputs.Get(s.own).IsComputed() {
		return nil
	}
	stored, own := props.GetObject(outputs, s.effective), props.GetObject(inputs, s.own)
	defaults, previous := s.getDefaults(c.Provider), s.getDefaults(c.Old.Provider)
	var changed []string
	addKey := func(key string, source property.Value) {
		switch {
		case strings.HasPrefix(key, s.reserved) || isIgnoredTag(c.Provider, key):
		case source.IsSecret():
			changed = append(changed, "a secret key")
		default:
			changed = append(changed, strconv.Quote(key))
		}
	}
	for key, value := range defaults.All() {
		// pulumi-aws 6 merges the defaults into the resource's own tags, so there only a different value is an override.
		ownValue, overridden := own.GetOk(key)
		if version, _ := c.Provider.DeclaredVersion(); s.effective == "tagsAll" && version.Major == 6 {
			overridden = overridden && !props.HaveEqualContent(ownValue, value)
		}
		if !overridden && !props.HaveEqualContent(value, stored.Get(key)) {
			addKey(key, value)
		}
	}
	for key, value := range stored.All() {
		if hasKey(defaults, key) || hasKey(own, key) {
			continue
		}
		if oldValue, ok := previous.GetOk(key); ok && props.HaveEqualContent(oldValue, value) {
			addKey(key, oldValue)
		} else if hasKey(outputs, s.own) && !hasKey(props.GetObject(outputs, s.own), key) && !hasKey(props.GetObject(c.Old.Inputs(), s.own), key) {
			// It never was the resource's own, so it is left from defaults whose removal was denied.
			addKey(key, value)
		}
	}
	return changed
}

func hasKey(m property.Map, key string) bool {
	_, ok := m.GetOk(key)
	return ok
}

func isIgnoredTag(provider *forecast.Provider, key string) bool {
	ignored := props.GetObject(provider.Config(), "ignoreTags")
	matches := func(setting string, match func(key, pattern string) bool) bool {
		return slices.ContainsFunc(props.GetList(ignored, setting), func(v property.Value) bool { return v.IsString() && match(key, v.AsString()) })
	}
	return matches("keys", func(a, b string) bool { return a == b }) || matches("keyPrefixes", strings.HasPrefix)
}
