package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// caseFile is the input of `holdfast test`.
type caseFile struct {
	// Config is relative to the file.
	Config string
	Cases  []testCase
	// Definitions is free space for YAML anchors.
	Definitions yaml.Node
}

type testCase struct {
	Name          string
	Stack         ruletest.Stack
	Before, After []testResource
	Replaces      []string
	// Live is nil for a case with no cluster.
	Live *[]yaml.Node
	// Expected is a pointer, so that a case has to say when it expects nothing.
	Expected *[]expectedFinding
}

type testResource struct {
	Type            tokens.Type
	Name            string
	Inputs, Outputs yaml.Node
	Protect         bool
	RetainOnDelete  bool `yaml:"retainOnDelete"`
	Aliases         []string
	// Release names the Helm Release that renders the resource.
	Release string
}

type expectedFinding struct {
	Rule, Resource, Contains string
	Status                   ruletest.Status
}

var statuses = []ruletest.Status{"", ruletest.Blocked, ruletest.Advisory, ruletest.Approved, ruletest.Exempt}

func readCaseFile(path string) (caseFile, error) {
	var file caseFile
	content, err := readText(path)
	if err == nil && strings.TrimSpace(string(content)) != "" {
		// The errors of version 3 name a line, not the parser's stage.
		err = yaml.Load(content, &file, yaml.WithV3Defaults(), yaml.WithKnownFields())
	}
	if err == nil && len(file.Cases) == 0 {
		err = errors.New("it has no cases")
	}
	return file, err
}

// convert needs the names of all rules, to refuse a misspelled one.
func (c testCase) convert(ruleNames []string) (converted ruletest.Case, err error) {
	if c.Expected == nil {
		return converted, errors.New(`it has no "expected": write "expected: []" for a change that must pass`)
	}
	converted = ruletest.Case{Stack: c.Stack, Provider: ruletest.Provider{Replaces: c.Replaces, Charts: map[string]ruletest.Chart{}}}
	if c.Live != nil {
		converted.Provider.Objects = make([]string, len(*c.Live))
		for i, node := range *c.Live {
			if converted.Provider.Objects[i], err = formatNode(node); err != nil {
				return converted, err
			}
		}
	}
	for _, expected := range *c.Expected {
		if !slices.Contains(ruleNames, expected.Rule) {
			return converted, fmt.Errorf("it expects the unknown rule %q%s", expected.Rule, config.FormatSuggestion(expected.Rule, ruleNames))
		} else if !slices.Contains(statuses, expected.Status) {
			return converted, fmt.Errorf("%q is not a status: use blocked, advisory, approved or exempt", expected.Status)
		}
		converted.Expected = append(converted.Expected, ruletest.Expected{
			Rule: &rules.Rule{Name: expected.Rule}, Resource: expected.Resource, Status: expected.Status, Contains: strings.FieldsFunc(expected.Contains, isNewline),
		})
	}
	if converted.Before, err = convertResources(c.Before, converted.Provider.Charts); err == nil {
		converted.After, err = convertResources(c.After, converted.Provider.Charts)
	}
	return converted, err
}

func isNewline(r rune) bool { return r == '\n' }

func convertResources(list []testResource, charts map[string]ruletest.Chart) (converted []ruletest.Resource, err error) {
	if converted, err = buildReleases(list, charts); err != nil {
		return nil, err
	}
	for _, r := range sliceutil.Filter(list, func(r testResource) bool { return r.Release == "" }) {
		inputs, inputsErr := formatNode(r.Inputs)
		outputs, outputsErr := formatNode(r.Outputs)
		if err := errors.Join(inputsErr, outputsErr); err != nil {
			return nil, err
		}
		converted = append(converted, ruletest.Resource{
			Type: r.Type, Name: r.Name, Inputs: inputs, Outputs: outputs, Protect: r.Protect, RetainOnDelete: r.RetainOnDelete, Aliases: r.Aliases,
		})
	}
	return converted, nil
}

func formatNode(node yaml.Node) (string, error) {
	if node.IsZero() {
		return "", nil
	}
	expanded, err := expandAliases(&node, 0)
	if err != nil {
		return "", err
	}
	text, err := yaml.Marshal(expanded)
	return string(text), err
}

// maxNodeDepth ends the expansion of an anchor that contains itself.
const maxNodeDepth = 100

// expandAliases makes a node independent of the anchors elsewhere in its file.
func expandAliases(node *yaml.Node, depth int) (_ *yaml.Node, err error) {
	if depth > maxNodeDepth {
		return nil, fmt.Errorf("line %d: values are nested more than %d deep", node.Line, maxNodeDepth)
	} else if node.Kind == yaml.AliasNode {
		return expandAliases(node.Alias, depth+1)
	}
	expanded := *node
	expanded.Anchor, expanded.Content = "", make([]*yaml.Node, len(node.Content))
	for i, child := range node.Content {
		if expanded.Content[i], err = expandAliases(child, depth+1); err != nil {
			return nil, err
		}
	}
	return &expanded, nil
}
