package main

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// A tagMode is the handling of default tags in one range of pulumi-aws versions.
type tagMode int

const (
	defaultsAtCreation tagMode = iota // to 5.41: defaults never reach existing resources
	hiddenDefaults                    // later 5.x: they do, by an update with an empty diff
	mergedTags                        // to 6.8: checked tags include the defaults
	mergedTagsAndAll                  // later 6.x: and checked tagsAll is equal to them
	mergedTagsAll                     // 7.x: only checked tagsAll includes them
)

func getTagMode(version semver.Version) tagMode {
	for index, upperBound := range []string{"5.42.0", "6.0.0", "6.9.0", "7.0.0"} {
		if version.LT(semver.MustParse(upperBound)) {
			return tagMode(index)
		}
	}
	return mergedTagsAll
}

type tags = map[string]any

type tagSettings struct {
	defaults                     tags
	ignoredKeys, ignoredPrefixes []any
}

func readTagSettings(config *schema.ResourceData) tagSettings {
	return tagSettings{
		defaults:        config.Get("default_tags.0.tags").(tags),
		ignoredKeys:     config.Get("ignore_tags.0.keys").(*schema.Set).List(),
		ignoredPrefixes: config.Get("ignore_tags.0.key_prefixes").(*schema.Set).List(),
	}
}

func (s tagSettings) removeIgnored(all tags) tags {
	filtered := maps.Clone(all)
	maps.DeleteFunc(filtered, func(key string, _ any) bool {
		return slices.Contains(s.ignoredKeys, any(key)) ||
			slices.ContainsFunc(s.ignoredPrefixes, func(prefix any) bool { return strings.HasPrefix(key, prefix.(string)) })
	})
	return filtered
}

func mergeTags(defaults, resourceTags tags) tags {
	merged := tags{}
	maps.Copy(merged, defaults)
	maps.Copy(merged, resourceTags)
	return merged
}

// newCheckCallback returns the callback that merges default tags into the checked inputs.
func (m tagMode) newCheckCallback(terraform *schema.Provider) tfbridge.PreCheckCallback {
	return func(_ context.Context, inputs, _ resource.PropertyMap) (resource.PropertyMap, error) {
		if m < mergedTags {
			return inputs, nil
		}
		settings, _ := terraform.Meta().(tagSettings)
		merged, effective := inputs["tags"], inputs["tags"]
		if !merged.IsComputed() {
			resourceTags := tags{}
			if merged.IsObject() {
				resourceTags = merged.ObjectValue().Mappable()
			}
			all := mergeTags(settings.defaults, resourceTags)
			if len(all) == 0 {
				return inputs, nil
			}
			merged, effective = resource.NewPropertyValue(all), resource.NewPropertyValue(settings.removeIgnored(all))
		}
		checked := inputs.Copy()
		switch m {
		case mergedTags:
			checked["tags"] = merged
		case mergedTagsAndAll:
			checked["tags"], checked["tagsAll"] = merged, merged
		default:
			checked["tagsAll"] = effective
		}
		return checked, nil
	}
}

// planTags computes the tagsAll output: the tags that the live resource has.
func (m tagMode) planTags(_ context.Context, plan *schema.ResourceDiff, meta any) error {
	if !plan.GetRawConfig().GetAttr("tags").IsWhollyKnown() {
		return plan.SetNewComputed("tags_all")
	}
	settings := meta.(tagSettings)
	storedTags, resourceTags := plan.GetChange("tags")
	storedAll, _ := plan.GetChange("tags_all")
	defaults := settings.defaults
	if m == defaultsAtCreation && plan.Id() != "" {
		if !plan.HasChange("tags") {
			return plan.Clear("tags_all")
		}
		defaults = maps.Clone(storedAll.(tags))
		for key := range storedTags.(tags) {
			delete(defaults, key)
		}
	}
	all := settings.removeIgnored(mergeTags(defaults, resourceTags.(tags)))
	// Terraform treats an empty map as unknown, which would be a change on every run.
	if maps.Equal(all, storedAll.(tags)) {
		return plan.Clear("tags_all")
	}
	return plan.SetNew("tags_all", all)
}
