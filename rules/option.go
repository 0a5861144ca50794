package rules

import (
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Option is a setting in a rule's entry of the policy pack configuration.
type Option interface {
	Describe() OptionInfo
	// Parse checks a configured value and stores it.
	Parse(text jsontext.Value, into Values) error
}

// OptionInfo documents an option.
type OptionInfo struct {
	Name, Doc string
	// Schema is the JSON schema of its value.
	Schema string
	// IsShared makes a value that one rule is given the default of every other rule that has the option.
	IsShared bool
}

// Values are parsed options.
type Values map[Option]any

// Typed is an option whose value decodes from JSON into a T. If T has a method Validate() error, that is called.
type Typed[T any] struct{ OptionInfo }

// NewOption declares an option.
func NewOption[T any](name, schema, doc string) *Typed[T] {
	return &Typed[T]{OptionInfo{Name: name, Doc: doc, Schema: schema}}
}

// Describe implements [Option].
func (o *Typed[T]) Describe() OptionInfo { return o.OptionInfo }

// Parse implements [Option].
func (o *Typed[T]) Parse(text jsontext.Value, into Values) error {
	var value T
	// The version 1 semantics are what a team's own option types were written for.
	err := json.Unmarshal(text, &value, jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false), json.RejectUnknownMembers(true))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		path := strings.Join(slices.AppendSeq([]string{o.Name}, semantic.JSONPointer.Tokens()), ".")
		if errors.Is(err, json.ErrUnknownName) {
			return fmt.Errorf("%s: unknown field %q", o.Name, semantic.JSONPointer.LastToken())
		}
		return fmt.Errorf("%s has the wrong type, or a value out of range", path)
	} else if err != nil {
		return fmt.Errorf("%s: %w", o.Name, err)
	}
	if validator, ok := any(value).(interface{ Validate() error }); ok {
		if err := validator.Validate(); err != nil {
			return fmt.Errorf("%s: %w", o.Name, err)
		}
	}
	into[o] = value
	return nil
}

// Get returns the configured value, or the zero value.
func (o *Typed[T]) Get(values Values) T {
	value, _ := values[o].(T)
	return value
}
