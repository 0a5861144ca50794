package schemas

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/catalog"
)

// A checker compares one package's rows and spellings with its schemas.
type checker struct {
	*resolver
	spellings map[tokens.Type]catalog.Spelling
	// The rest are sets. usedExceptions are members of absentFromTerraform.
	failures, uncheckedGroups, usedExceptions map[string]bool
}

func newChecker(r *resolver, spellings map[tokens.Type]catalog.Spelling) *checker {
	return &checker{r, spellings, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

func (c *checker) recordFailure(format string, args ...any) {
	c.failures[fmt.Sprintf(format, args...)] = true
}

// listFailures checks the spellings and usages, and returns the distinct failures in order.
func (c *checker) listFailures(usages []rowUsage) []string {
	for typ, spelling := range c.spellings {
		c.checkSpelling(typ, spelling)
	}
	for _, usage := range usages {
		c.checkRow(usage)
	}
	return slices.Sorted(maps.Keys(c.failures))
}

// checkToken reports whether typ has a schema.
func (c *checker) checkToken(typ tokens.Type) bool {
	_, exists := c.findNewestView(typ)
	if !c.hasSource(typ) {
		c.uncheckedGroups[getGroup(typ)] = true
	} else if !exists {
		c.recordFailure("%s: no such type", typ)
	}
	return exists
}

// checkPath returns nil if any version of typ has the path, and otherwise the newest version's error.
func (c *checker) checkPath(typ tokens.Type, path propertyPath) error {
	var newestErr error
	for view := range c.listViews(typ) {
		err := view.checkPath(path)
		if err == nil {
			return nil
		}
		newestErr = cmp.Or(newestErr, err)
	}
	return newestErr
}

// hasPath reports whether typ or an alias has the path. A type that has no schema has every path.
func (c *checker) hasPath(typ tokens.Type, path propertyPath) bool {
	return c.checkPath(typ, path) == nil ||
		slices.ContainsFunc(c.spellings[typ].Aliases, func(alias tokens.Type) bool { return c.checkPath(alias, path) == nil })
}

func (c *checker) checkRow(usage rowUsage) {
	types := slices.DeleteFunc(slices.Clone(usage.types), func(typ tokens.Type) bool { return !c.checkToken(typ) })
	for _, path := range usage.fieldPaths {
		if !slices.ContainsFunc(usage.types, func(typ tokens.Type) bool { return c.hasPath(typ, path) }) {
			c.recordFailure("%s: %s: %v", usage.name, usage.types[0], c.checkPath(usage.types[0], path))
		}
	}
	readPaths := usage.listReadPaths()
	for _, typ := range types {
		for _, path := range usage.requiredPaths {
			if err := c.checkPath(typ, path); err != nil {
				c.recordFailure("%s: %s: %v", usage.name, typ, err)
			}
		}
		hasPath := func(path propertyPath) bool { return c.hasPath(typ, path) }
		if len(usage.fieldPaths) > 0 && !slices.ContainsFunc(usage.fieldPaths, hasPath) {
			c.recordFailure("%s: %s has none of the fields %v", usage.name, typ, usage.fieldPaths)
		}
		c.checkReadPaths(usage.name, typ, readPaths)
	}
	for _, example := range usage.examples {
		c.checkExample(usage.name, example)
	}
}

// checkReadPaths checks that each spelling of typ has the paths that typ itself has.
func (c *checker) checkReadPaths(rowName string, typ tokens.Type, paths []propertyPath) {
	view, _ := c.findNewestView(typ)
	for _, path := range paths {
		if err := c.checkPath(typ, path); errors.Is(err, errTypeMismatch) {
			c.recordFailure("%s: %s: %v", rowName, typ, err)
		}
		// The row's other types have the remaining paths.
		if view.checkPath(path) != nil {
			continue
		}
		for _, alias := range c.spellings[typ].Aliases {
			// An older alias can lack a property, which the row then reads as unset.
			if err := c.checkPath(alias, path); errors.Is(err, errTypeMismatch) {
				c.recordFailure("%s: alias %s: %v", rowName, alias, err)
			}
		}
		c.checkTerraformPath(rowName, c.spellings[typ], path)
	}
}

func (c *checker) checkExample(rowName string, example exampleUsage) {
	canonical := catalog.Lookup(example.typ).Type
	spelling := c.spellings[canonical]
	typ := canonical
	if slices.Contains(spelling.Aliases, example.typ) {
		typ = example.typ
	} else if example.typ != canonical && strings.HasPrefix(getGroup(example.typ), "index/") && c.checkTerraformExample(rowName, spelling, example) {
		return
	}
	if !c.checkToken(typ) {
		return
	}
	for _, path := range example.normalizeProperties().listPaths() {
		if err := c.checkPath(typ, path); err != nil {
			c.recordFailure("%s: example of %s: %v", rowName, typ, err)
		}
	}
}
