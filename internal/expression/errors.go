package expression

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"
)

// causes maps a part of CEL's message to ours.
var causes = [][2]string{
	{"index out of", "an index is out of range"},
	{"no such key", "a key is not set"},
	{"by zero", "it divides by zero"},
	{"overflow", "a number overflows"},
	{"no such overload", "an operator or a function does not take a value of that type"},
	{"type conversion error", "a value cannot be converted to that type"},
	{"optional.none()", "an optional value is not set"},
	{"error parsing regexp", "a regular expression is invalid"},
}

// describeError replaces CEL's message, which can quote a value.
func describeError(err error, fieldNames []string) error {
	if key, isMissing := strings.CutPrefix(err.Error(), "no such key: "); isMissing && slices.Contains(fieldNames, key) {
		return fmt.Errorf("the property %q is not set", key)
	}
	if errors.As(err, new(interpreter.EvalCancelledError)) {
		return errCostLimit
	}
	for _, known := range []error{errCostLimit, errTimeLimit, errInvalidYAML} {
		if errors.Is(err, known) {
			return known
		}
	}
	if index := slices.IndexFunc(causes, func(cause [2]string) bool { return strings.Contains(err.Error(), cause[0]) }); index >= 0 {
		return errors.New(causes[index][1])
	}
	return errors.New("a value has an unexpected type or format")
}

// locatedError is an error of an evaluation, with its position in the source.
type locatedError struct {
	error
	line, column int
}

func (e locatedError) Unwrap() error { return e.error }

func (p program) locateError(described, original error) error {
	if celErr, ok := errors.AsType[*types.Err](original); ok && celErr.NodeID() != 0 {
		location := p.checked.NativeRep().SourceInfo().GetStartLocation(celErr.NodeID())
		return locatedError{described, location.Line(), location.Column() + 1}
	}
	return described
}

// FormatPosition returns " at line 1, column 9" if the error of an evaluation has a position.
func FormatPosition(err error) string {
	if located, ok := errors.AsType[locatedError](err); ok {
		return fmt.Sprintf(" at line %d, column %d", located.line, located.column)
	}
	return ""
}
