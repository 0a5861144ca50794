package config

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/rules"
)

const selectorsSchema = `{"type": "array", "items": {"type": "object", "additionalProperties": false, "minProperties": 1,
	"properties": {"project": {"type": "string"}, "stack": {"type": "string"},
		"tags": {"type": "object", "additionalProperties": {"type": "string"}}}}}`

var (
	mandatoryFor = rules.NewOption[Selectors]("mandatoryFor", selectorsSchema, "Stacks in which the rule is mandatory.")
	advisoryFor  = rules.NewOption[Selectors]("advisoryFor", selectorsSchema, "Stacks in which the rule is advisory.")
	defaultFor   = rules.NewOption[Selectors]("defaultFor", selectorsSchema, "Stacks in which the rule has its default level.")
)

// Selector matches the stacks that match all of its fields.
type Selector struct {
	Project, Stack glob.Pattern
	Tags           map[string]glob.Pattern
}

// Selectors match the stacks that any of them does.
type Selectors []Selector

// Validate refuses an empty selector, which would match every stack by accident.
func (s Selectors) Validate() error {
	if slices.ContainsFunc(s, func(s Selector) bool { return s.Project == "" && s.Stack == "" && len(s.Tags) == 0 }) {
		return errors.New("each entry needs a project, a stack or tags")
	}
	return nil
}

// Stack identifies the stack of a run.
type Stack struct {
	Organization, Project, Name string
	Tags                        map[string]string
}

func (s Selectors) matchesStack(stack Stack) bool {
	return slices.ContainsFunc(s, func(s Selector) bool {
		for name, pattern := range s.Tags {
			if value, ok := stack.Tags[name]; !ok || !pattern.Matches(value) {
				return false
			}
		}
		names := []string{stack.Name}
		if strings.Contains(string(s.Stack), "/") {
			names = []string{path.Join(stack.Organization, stack.Name), path.Join(stack.Organization, stack.Project, stack.Name)}
		}
		return matchesOrIsEmpty(s.Project, stack.Project) && slices.ContainsFunc(names, func(name string) bool { return matchesOrIsEmpty(s.Stack, name) })
	})
}

func matchesOrIsEmpty(pattern glob.Pattern, text string) bool {
	return pattern == "" || pattern.Matches(text)
}

// IsMandatory applies the rule's own scopes, then its own level, then the same of what it inherits from.
func (s Setting) IsMandatory(stack Stack) bool {
	return s.resolveLevel(stack, s.defaultLevel) == apitype.Mandatory
}

// CanBlock reports whether any rule is mandatory for some stack.
func (s Settings) CanBlock() bool {
	for _, setting := range s {
		if setting.Level != apitype.Disabled && (setting.IsMandatory(Stack{}) || len(mandatoryFor.Get(setting.Values))+len(defaultFor.Get(setting.Values)) > 0) {
			return true
		}
	}
	return false
}

func (s Setting) resolveLevel(stack Stack, defaultLevel apitype.EnforcementLevel) apitype.EnforcementLevel {
	scopes := []rules.Values{s.own, s.Values}
	if s.hasOwnLevel || s.parent != nil {
		scopes = scopes[:1]
	}
	for _, values := range scopes {
		switch {
		case mandatoryFor.Get(values).matchesStack(stack):
			return apitype.Mandatory
		case advisoryFor.Get(values).matchesStack(stack):
			return apitype.Advisory
		case defaultFor.Get(values).matchesStack(stack):
			return defaultLevel
		}
	}
	switch {
	case s.parent != nil && !s.hasOwnLevel:
		return s.parent.resolveLevel(stack, defaultLevel)
	case s.Level == apitype.Advisory || s.Level == apitype.Disabled:
		return s.Level
	}
	return apitype.Mandatory
}
