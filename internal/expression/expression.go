// Package expression evaluates CEL over Pulumi property values, and tracks their unknowns and secrets.
package expression

import (
	"cmp"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/ext"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"
)

// Variables are the values that an expression can read. Each function is called only if its variable is read.
type Variables map[string]func() property.Value

// BindMap binds a variable to an object.
func (v Variables) BindMap(name string, getMap func() property.Map) {
	v[name] = func() property.Value { return property.New(getMap()) }
}

var variableNames = []string{"old", "new", "inputs", "outputs", "resource", "stack"}

var getEnvironment = sync.OnceValues(func() (*cel.Env, error) { return newEnvironment(nil) })

// newEnvironment gives each variable that is not in variableTypes a dynamic type.
func newEnvironment(variableTypes map[string]*cel.Type) (*cel.Env, error) {
	options := []cel.EnvOption{
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true),
		ext.Strings(), ext.Lists(), ext.Sets(), ext.Math(), ext.Bindings(), ext.Regex(), ext.TwoVarComprehensions(),
		cel.Variable("operation", cel.StringType), cel.Variable("live", cel.DynType),
		// meteredCall invokes it, because it needs the evaluation's meter.
		cel.Function("parseYAML", cel.Overload("parseYAML_string", []*cel.Type{cel.StringType}, cel.DynType)),
	}
	for _, name := range variableNames {
		options = append(options, cel.Variable(name, cmp.Or(variableTypes[name], cel.DynType)))
	}
	return cel.NewEnv(options...)
}

// Expression is CEL text that is compiled on first use.
type Expression struct {
	source     string
	getProgram func() (program, error)
}

type program struct {
	cel.Program
	checked    *cel.Ast
	fieldNames []string
	hasLoop    bool
}

// expressions maps each source to its Expression, so that one that is repeated is compiled once.
var expressions sync.Map

// New does not compile the source.
func New(source string) *Expression {
	shared, _ := expressions.LoadOrStore(source, &Expression{source, sync.OnceValues(func() (program, error) { return compileSource(source) })})
	return shared.(*Expression)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (e *Expression) UnmarshalJSON(text []byte) error {
	var source string
	err := json.Unmarshal(text, &source)
	*e = *New(source)
	return err
}

// UnmarshalYAML implements [yaml.Unmarshaler]. With UnmarshalText instead, an alias to an expression would not decode.
func (e *Expression) UnmarshalYAML(node *yaml.Node) error {
	var source string
	err := node.Decode(&source)
	*e = *New(source)
	return err
}

func (e *Expression) String() string { return e.source }

func compileSource(source string) (program, error) {
	environment, err := getEnvironment()
	if err != nil {
		return program{}, err
	}
	checked, issues := environment.Compile(source)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return program{}, fmt.Errorf("line %d, column %d: %s", first.Location.Line(), first.Location.Column()+1, first.Message)
	}
	var fieldNames []string
	var hasLoop bool
	ast.PostOrderVisit(checked.NativeRep().Expr(), ast.NewExprVisitor(func(node ast.Expr) {
		hasLoop = hasLoop || node.Kind() == ast.ComprehensionKind
		if node.Kind() == ast.SelectKind {
			fieldNames = append(fieldNames, node.AsSelect().FieldName())
		} else if node.Kind() == ast.CallKind && slices.Contains([]string{operators.OptSelect, operators.OptIndex, operators.Index}, node.AsCall().FunctionName()) {
			if name, isString := node.AsCall().Args()[1].AsLiteral().(types.String); isString {
				fieldNames = append(fieldNames, string(name))
			}
		}
	}))
	slices.Sort(fieldNames)
	compiled, err := environment.Program(checked, buildLimitOptions(checked)...)
	return program{compiled, checked, slices.Compact(fieldNames), hasLoop}, err
}

// Compile returns the expression's first syntax or type error.
func (e *Expression) Compile() error {
	_, err := e.getProgram()
	return err
}

// CompileCondition is [Expression.Compile] for a condition that is given only these variables.
func (e *Expression) CompileCondition(variables []string) error {
	compiled, err := e.getProgram()
	if err != nil {
		return err
	}
	if output := compiled.checked.OutputType(); !output.IsAssignableType(cel.BoolType) {
		return fmt.Errorf("line 1, column 1: its result is of type %s, not a boolean", output)
	}
	tree := compiled.checked.NativeRep()
	for _, node := range ast.MatchDescendants(ast.NavigateAST(tree), ast.KindMatcher(ast.IdentKind)) {
		if name := node.AsIdent(); (name == "live" || slices.Contains(variableNames, name)) && !slices.Contains(variables, name) {
			location := tree.SourceInfo().GetStartLocation(node.ID())
			return fmt.Errorf("line %d, column %d: there is no %s here, only %s", location.Line(), location.Column()+1, name, strings.Join(variables, ", "))
		}
	}
	return nil
}

// ListFieldNames returns the keys that the expression selects by name, at any depth.
func (e *Expression) ListFieldNames() []string {
	compiled, _ := e.getProgram() // An invalid expression selects none.
	return compiled.fieldNames
}

// Evaluate returns an unknown if the result can depend on one, and a secret if the expression has read one.
// Its errors contain no property value.
func (e *Expression) Evaluate(variables Variables) (property.Value, error) {
	compiled, err := e.getProgram()
	if err != nil {
		return property.Value{}, err
	}
	adapter := &valueAdapter{}
	m := &meter{adapter: adapter}
	bindings := map[string]any{meterVariable: m}
	for name, getValue := range variables {
		bindings[name] = func() any { return adapter.NativeToValue(getValue()) }
	}
	result, err := compiled.evaluateWithTimeout(bindings)
	if _, isList := result.(traits.Lister); isList && m.usedBytes+estimateFormat(m, []ref.Val{result}) > dataLimit {
		err = errCostLimit
	}
	if err != nil && !adapter.hasReadUnknown {
		return property.Value{}, compiled.locateError(describeError(err, compiled.fieldNames), err)
	}
	var value property.Value
	if err == nil {
		value = convertResult(result)
	}
	// CEL compares a nested unknown as unequal, so no result that has read one is certain.
	if adapter.hasReadUnknown {
		value = property.New(property.Computed)
	}
	return value.WithSecret(adapter.hasReadSecret), nil
}

// Truth is the result of a condition.
type Truth int

// The results. Unknown depends on a value that is unknown in a preview, or comes with an error.
const (
	Unknown Truth = iota
	False
	True
)

// Test evaluates a condition. A nil expression is true.
func (e *Expression) Test(variables Variables) (Truth, error) {
	if e == nil {
		return True, nil
	}
	value, err := e.Evaluate(variables)
	switch {
	case err != nil || value.IsComputed():
		return Unknown, err
	case !value.IsBool():
		return Unknown, errors.New("its result is not a boolean")
	case value.AsBool():
		return True, nil
	}
	return False, nil
}
