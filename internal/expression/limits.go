package expression

import (
	"context"
	"fmt"
	"sync"
	"time"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"
)

// The limits of one evaluation.
const (
	// costLimit is in CEL's units: about one for each operation.
	costLimit = 1_000_000
	// dataLimit is the number of bytes that calls may read or allocate. CEL's tracker cannot enforce it: it charges
	// after a call has returned, ignores nested values, and charges 1 for an overload that is resolved at run time.
	dataLimit = 64 << 20
	// timeLimit bounds loops over operations that are not calls, such as hashing a long map key.
	timeLimit = 10 * time.Second
)

var (
	errCostLimit = fmt.Errorf("it exceeds the cost limit of %d", costLimit)
	errTimeLimit = fmt.Errorf("it exceeds the time limit of %s", timeLimit)
)

// meterVariable is not a valid identifier, so no expression can read it.
const meterVariable = "@meter"

// meter counts one evaluation's bytes against dataLimit.
type meter struct {
	adapter   *valueAdapter
	usedBytes float64 // A product of sizes cannot overflow a float.
}

func getMeter(frame *interpreter.ExecutionFrame) *meter {
	found, _ := frame.ResolveName(meterVariable)
	return found.(*meter)
}

// charge cancels the evaluation as CEL's tracker does, with a panic that Eval recovers: || would absorb an error value.
func (m *meter) charge(byteCount float64) {
	if m.usedBytes += byteCount; m.usedBytes > dataLimit {
		panic(interpreter.EvalCancelledError{Cause: interpreter.CostLimitExceeded})
	}
}

// evaluateWithTimeout starts a timer only for a program with a loop, the only node that CEL can interrupt.
func (p program) evaluateWithTimeout(bindings map[string]any) (ref.Val, error) {
	if !p.hasLoop {
		result, _, err := p.Eval(bindings)
		return result, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	result, _, err := p.ContextEval(ctx, bindings)
	if err != nil && ctx.Err() != nil {
		return nil, errTimeLimit
	}
	return result, err
}

// buildLimitOptions returns the options under which a program is charged before it does the work.
func buildLimitOptions(checked *cel.Ast) []cel.ProgramOption {
	operandEstimators := findMeteredOperands(checked)
	return []cel.ProgramOption{
		cel.CostLimit(costLimit), cel.InterruptCheckFrequency(1), cel.CustomDecoratorV2(decorateCall),
		cel.CustomDecoratorV2(func(node interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
			if estimate, isMetered := operandEstimators[node.ID()]; isMetered {
				return &meteredOperand{node, estimate}, nil
			}
			return node, nil
		}),
	}
}

// findMeteredOperands returns, by node ID, the operands that CEL traverses outside any call.
func findMeteredOperands(checked *cel.Ast) map[int64]estimator {
	found := map[int64]estimator{}
	ast.PostOrderVisit(checked.NativeRep().Expr(), ast.NewExprVisitor(func(node ast.Expr) {
		switch node.Kind() {
		case ast.ComprehensionKind:
			found[node.AsComprehension().IterRange().ID()] = estimateLoop
		case ast.ListKind:
			for _, index := range node.AsList().OptionalIndices() {
				found[node.AsList().Elements()[index].ID()] = estimateOptionalElement
			}
		case ast.MapKind:
			for _, entry := range node.AsMap().Entries() {
				if entry := entry.AsMapEntry(); entry.IsOptional() {
					found[entry.Key().ID()], found[entry.Value().ID()] = estimateFormat, estimateOptionalElement
				}
			}
		case ast.StructKind:
			for _, field := range node.AsStruct().Fields() {
				found[field.AsStructField().Value().ID()] = estimateFormat
			}
		default:
		}
	}))
	return found
}

// meteredOperand charges for a value before its parent node uses it.
type meteredOperand struct {
	interpreter.InterpretableV2
	estimate estimator
}

// Exec implements [interpreter.InterpretableV2].
func (o *meteredOperand) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	value, m := o.InterpretableV2.Exec(frame), getMeter(frame)
	m.charge(o.estimate(m, []ref.Val{value}))
	return value
}

// Eval implements [interpreter.Interpretable].
func (o *meteredOperand) Eval(activation interpreter.Activation) ref.Val {
	return interpreter.EvalActivation(activation, o.Exec)
}

// getOverloads indexes the implementations by overload ID and by function name, as CEL's private dispatcher does.
var getOverloads = sync.OnceValues(func() (map[string]*functions.Overload, error) {
	environment, err := getEnvironment()
	if err != nil {
		return nil, err
	}
	overloads := map[string]*functions.Overload{}
	for _, function := range environment.Functions() {
		bindings, err := function.Bindings()
		if err != nil {
			return nil, err
		}
		for _, binding := range bindings {
			overloads[binding.Operator] = binding
		}
	}
	return overloads, nil
})

// decorateCall meters every call that is not known to take constant time.
func decorateCall(node interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	call, isCall := node.(interpreter.InterpretableCall)
	if !isCall {
		return node, nil
	}
	estimate := selectEstimator(call.Function())
	if estimate == nil {
		return node, nil
	}
	overloads, err := getOverloads()
	overload, isResolved := overloads[call.OverloadID()]
	if !isResolved {
		overload = overloads[call.Function()]
	}
	return &meteredCall{call, call.Args(), overload, estimate}, err
}

// meteredCall charges for a call between the evaluation of its arguments and its invocation, where CEL has no hook.
type meteredCall struct {
	interpreter.InterpretableCall
	operands []interpreter.InterpretableV2
	overload *functions.Overload
	estimate estimator
}

// Exec implements [interpreter.InterpretableV2].
func (c *meteredCall) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	args := make([]ref.Val, len(c.operands))
	for i, operand := range c.operands {
		if args[i] = operand.Exec(frame); types.IsUnknownOrError(args[i]) {
			return args[i]
		}
	}
	frame.CostTracker().Qualify(c.ID()) // Adds 1 to CEL's cost.
	m := getMeter(frame)
	m.charge(c.estimate(m, args))
	return c.invoke(m, args)
}

// Eval implements [interpreter.Interpretable].
func (c *meteredCall) Eval(activation interpreter.Activation) ref.Val {
	return interpreter.EvalActivation(activation, c.Exec)
}

func (c *meteredCall) invoke(m *meter, args []ref.Val) ref.Val {
	switch function, overload := c.Function(), c.overload; {
	case function == operators.Equals:
		return types.Equal(args[0], args[1])
	case function == operators.NotEquals:
		return types.Bool(types.Equal(args[0], args[1]) != types.True)
	case function == "parseYAML":
		return parseYAML(m, args[0])
	case overload == nil || overload.OperandTrait != 0 && !args[0].Type().HasTrait(overload.OperandTrait):
		return types.NoSuchOverloadErr()
	case len(args) == 1 && overload.Unary != nil:
		return overload.Unary(args[0])
	case len(args) == 2 && overload.Binary != nil:
		return overload.Binary(args[0], args[1])
	default:
		return overload.Function(args...)
	}
}
