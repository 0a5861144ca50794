package forecast

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Causes that [Failure.Err] can wrap.
var (
	ErrNoCLI          = errors.New("the Pulumi CLI was not found")
	ErrNewerState     = errors.New("the state is in a newer format")
	ErrStateTooLarge  = errors.New("the exported state is larger than the limit of 1 GiB")
	ErrPluginMissing  = errors.New("its plugin is not installed")
	ErrUpdateConflict = errors.New("the backend allows no preview while this update is in progress")
	ErrTempDirectory  = errors.New("no temporary directory can be created")
	ErrConfigChanged  = errors.New("the stack's configuration file has changed since the update started")
	ErrCommandUnknown = errors.New("the update is not run by `pulumi up` among the pack's parent processes, so its options cannot be read")
)

// OutputError is a failure that another program has described. Error leaves out that program's Output, which can hold a
// secret in a form that no redaction finds, and so belongs in no report.
type OutputError struct {
	Err    error
	Output string
}

func (e OutputError) Error() string { return e.Err.Error() }
func (e OutputError) Unwrap() error { return e.Err }

// GetErrorOutput returns the output of the [OutputError] that err wraps, or "".
func GetErrorOutput(err error) string {
	outputErr, _ := errors.AsType[OutputError](err)
	return outputErr.Output
}

// FailureKind is why part of a forecast could not be made.
type FailureKind int

// The kinds of failure.
const (
	StateUnreadable FailureKind = iota
	SecretsEncrypted
	ValueUnreadable
	ProviderFailed
	// ProviderDangling is a resource whose provider is in neither the state nor the program.
	ProviderDangling
	// CommandUnknown is a resource whose step depends on options of the engine that could not be read.
	CommandUnknown
	// PreflightFailed is an update whose own preview did not complete.
	PreflightFailed
)

// Failure is one cause for which a forecast could not be made.
type Failure struct {
	Kind FailureKind
	// Provider is set for [ProviderFailed].
	Provider *Provider
	// Err contains no secret. It may be nil.
	Err error
	// Resources have no forecast. They are a set, in no particular order. It is empty if no resource has one.
	Resources []*Resource

	recorded map[*Resource]bool
}

func (f *Failure) getProviderURN() resource.URN {
	if f.Provider == nil {
		return ""
	}
	return f.Provider.URN
}

// Failures lists the failures so far, one for each cause.
func (s *Stack) Failures() []*Failure { return s.failures }

// RecordFailure records that the affected resource, or if that is nil the stack, has no forecast.
func (s *Stack) RecordFailure(failure Failure, affected *Resource) {
	index := slices.IndexFunc(s.failures, func(f *Failure) bool {
		return f.Kind == failure.Kind && f.getProviderURN() == failure.getProviderURN()
	})
	if index < 0 {
		failure.recorded = map[*Resource]bool{}
		index, s.failures = len(s.failures), append(s.failures, &failure)
	}
	existing := s.failures[index]
	slices.SortFunc(s.failures, func(a, b *Failure) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.getProviderURN(), b.getProviderURN()))
	})
	// Keeping the least message makes the result independent of the order of calls.
	if failure.Err != nil && (existing.Err == nil || failure.Err.Error() < existing.Err.Error()) {
		existing.Err = failure.Err
	}
	if affected != nil && !existing.recorded[affected] {
		existing.recorded[affected], existing.Resources = true, append(existing.Resources, affected)
	}
}

// failForecast is the only source of an [Unknown] outcome, so that none can pass without a recorded failure.
func (s *Stack) failForecast(failure Failure, affected *Resource) Outcome {
	s.RecordFailure(failure, affected)
	return Outcome{Op: Unknown}
}

func (s *Stack) failDecryption(affected *Resource) Outcome {
	return s.failForecast(Failure{Kind: SecretsEncrypted, Err: s.evidence.Snapshot.DecryptionError}, affected)
}
