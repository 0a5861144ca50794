package schemas

import (
	"errors"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/catalog"
)

func (c *checker) checkSpelling(typ tokens.Type, spelling catalog.Spelling) {
	for _, alias := range spelling.Aliases {
		c.checkToken(alias)
	}
	if !c.checkToken(typ) {
		return
	}
	canonicalView, _ := c.findNewestView(typ)
	bridgedViews := c.findTerraformViews(spelling)
	for bridgedName, canonicalName := range spelling.Properties {
		if !canonicalView.hasProperty(canonicalName) {
			c.recordFailure("spelling of %s: the SDK has no property %s", typ, canonicalName)
		}
		for name, view := range bridgedViews {
			if !view.hasProperty(bridgedName) && !c.useException(name+"."+bridgedName) {
				c.recordFailure("spelling of %s: %s has no property %s", typ, name, bridgedName)
			}
		}
	}
}

// findTerraformViews returns the schemas of the spelling's Terraform resources by name, and fails for a missing one.
func (c *checker) findTerraformViews(spelling catalog.Spelling) map[string]resourceView {
	views := map[string]resourceView{}
	for _, name := range spelling.Terraform {
		provider := c.loadTerraformIndex()
		if provider == nil {
			break
		}
		if schema, exists := provider.Resources[tokens.Type(name)]; exists {
			views[name] = resourceView{index: provider, schema: schema}
		} else if !c.useException(name) {
			c.recordFailure("%s: no such resource in %s", name, provider.Source)
		}
	}
	return views
}

// checkTerraformPath checks that the spelling's renames give each Terraform resource the canonical path.
func (c *checker) checkTerraformPath(rowName string, spelling catalog.Spelling, path propertyPath) {
	for name, view := range c.findTerraformViews(spelling) {
		view.renames = spelling.Properties
		err := view.checkPath(path)
		if err == nil {
			continue
		}
		if failedPath, _, _ := strings.Cut(err.Error(), ": "); !errors.Is(err, errNoProperty) || !c.useException(name+"."+failedPath) {
			c.recordFailure("%s: %s after renames: %v", rowName, name, err)
		}
	}
}

// checkTerraformExample checks an example that has the dynamic bridge's token. It returns false if there is no schema.
func (c *checker) checkTerraformExample(rowName string, spelling catalog.Spelling, example exampleUsage) bool {
	views := c.findTerraformViews(spelling)
	for name, view := range views {
		for _, path := range example.listPaths() {
			if err := view.checkPath(path); err != nil {
				c.recordFailure("%s: example of %s: %v", rowName, name, err)
			}
		}
	}
	return len(views) > 0
}

// useException reports whether name is in absentFromTerraform, and records that it is needed.
func (c *checker) useException(name string) bool {
	c.usedExceptions[name] = slices.Contains(absentFromTerraform, name)
	return c.usedExceptions[name]
}
