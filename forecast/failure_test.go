package forecast_test

import (
	"errors"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

func requireFailure(t *testing.T, stack *forecast.Stack, kind forecast.FailureKind, resourceNames ...string) *forecast.Failure {
	t.Helper()
	require.Len(t, stack.Failures(), 1)
	failure := stack.Failures()[0]
	assert.Equal(t, kind, failure.Kind)
	assert.ElementsMatch(t, resourceNames, listNames(failure.Resources))
	return failure
}

func TestUnknownOutcomeRecordsFailure(t *testing.T) {
	encrypted := forecast.Entry{HasEncryptedSecrets: true}
	readFailure := buildEdit("", "")
	readFailure.options, readFailure.provider.readErr = refreshOptions, errProvider
	encryptedProvider := buildMove("provider2", "region: a", "name: a")
	encryptedProvider.state = append(entries{buildEntry("provider", "region: !unknown", encrypted)}, encryptedProvider.state...)
	undeclaredProvider := buildEdit("", "")
	undeclaredProvider.program[0].Provider = buildURN("provider2")
	for name, test := range map[string]struct {
		run      scenario
		kind     forecast.FailureKind
		affected string
	}{
		"Diff":                       {buildEdit("", "invalid: true"), forecast.ProviderFailed, "db"},
		"Read":                       {readFailure, forecast.ProviderFailed, "db"},
		"DiffConfig of an edit":      {buildMove("provider", "invalid: true", "name: a"), forecast.ProviderFailed, "provider"},
		"DiffConfig of a move":       {buildMove("provider2", "invalid: true", "name: a"), forecast.ProviderFailed, "provider2"},
		"encrypted resource":         {buildEdit("name: !unknown", "name: a", encrypted), forecast.SecretsEncrypted, "db"},
		"encrypted provider":         {encryptedProvider, forecast.SecretsEncrypted, "provider"},
		"stored provider dangling":   {buildEdit("", "", forecast.Entry{Provider: buildReference("provider2")}), forecast.ProviderDangling, "db"},
		"declared provider dangling": {undeclaredProvider, forecast.ProviderDangling, "db"},
	} {
		t.Run(name, func(t *testing.T) {
			stack := test.run.buildStack()
			assert.Equal(t, forecast.Unknown, findChange(stack, "db").Verified().Op)
			failure := requireFailure(t, stack, test.kind, test.affected)
			assert.Equal(t, test.kind == forecast.ProviderFailed, failure.Provider != nil)
			assert.Equal(t, test.kind != forecast.ProviderDangling, failure.Err != nil)
		})
	}
}

func TestUndecidedDependentRecordsFailure(t *testing.T) {
	invalid := buildDependent("db", "name", "root")
	invalid.Inputs = parseProperties("{name: a, invalid: true}")
	for kind, dependent := range map[forecast.FailureKind]forecast.Entry{
		forecast.ProviderFailed:   invalid,
		forecast.SecretsEncrypted: buildDependent("db", "name", "root", forecast.Entry{HasEncryptedSecrets: true}),
		forecast.ProviderDangling: buildDependent("db", "name", "root", forecast.Entry{Provider: buildReference("provider2")}),
	} {
		run := scenario{state: entries{buildEntry("root", "zone: a"), dependent}, program: declarations{buildDeclaration("root", "zone: b")}}
		stack := run.buildStack()
		findChange(stack, "root").ListCascade()
		requireFailure(t, stack, kind, "db")
	}
}

func TestUnreadableState(t *testing.T) {
	stack := forecast.NewStack(forecast.Preview, forecast.RunOptions{}, forecast.Evidence{SnapshotError: forecast.ErrNoCLI}, forecast.Sources{})
	assert.Equal(t, forecast.Unknown, stack.Declare(buildDeclaration("db", "")).Outcome().Op)
	assert.ErrorIs(t, requireFailure(t, stack, forecast.StateUnreadable).Err, forecast.ErrNoCLI)
}

func TestEncryptedSecretsNeedNoDiffWhileUnchanged(t *testing.T) {
	checkOutcomes(t, outcomeCases{"unguarded": {
		buildEdit("size: 1\nkey: !unknown", "{size: 1, key: a}", forecast.Entry{HasEncryptedSecrets: true}), summary{Op: forecast.Same},
	}})
}

type malformedProperties struct{}

func (malformedProperties) Decode() (property.Map, error) {
	return property.Map{}, errors.New("malformed")
}

func TestUnreadableValue(t *testing.T) {
	run := buildEdit("", "")
	run.program[0].Inputs = malformedProperties{}
	stack := run.buildStack()
	findChange(stack, "db").Outcome()
	requireFailure(t, stack, forecast.ValueUnreadable, "db")
}

func TestListedResourceWithUnknownCommand(t *testing.T) {
	run := scenario{options: forecast.RunOptions{IsUnknown: true}, state: entries{buildEntry("listed", ""), buildEntry("unlisted", "")}}
	stack := run.buildStack()
	finishStack(stack, "listed")
	assert.Equal(t, []string{"unlisted"}, listNames(stack.Removed()))
	requireFailure(t, stack, forecast.CommandUnknown, "listed")
}

func TestFailuresAreGroupedByProvider(t *testing.T) {
	run := scenario{
		provider: fakeProvider{diffErr: errProvider},
		state:    entries{buildEntry("a", ""), buildEntry("b", ""), buildEntry("c", "")},
		program: declarations{
			buildDeclaration("a", "size: 1"), buildDeclaration("b", "size: 1"), buildDeclaration("provider2", "region: a"),
			buildDeclaration("c", "size: 1", forecast.Declaration{Provider: buildURN("provider2")}),
		},
	}
	stack := run.buildStack()
	for _, change := range stack.Changes() {
		change.Outcome()
		change.Verified()
	}
	affected := map[string][]string{}
	for _, failure := range stack.Failures() {
		affected[failure.Provider.Name()] = listNames(failure.Resources)
	}
	assert.Equal(t, map[string][]string{"provider": {"a", "b"}, "provider2": {"c"}}, affected)
}

func TestAProviderGetsItsOwnSecrets(t *testing.T) {
	for outputs, expectedFailureCount := range map[string]int{"__inputs: !secret a": 0, "__inputs: !unknown null": 1} {
		s := &scenario{
			guarded: []string{"db"}, program: declarations{buildDeclaration("db", "name: b")},
			state: entries{buildEntry("db", "name: a", forecast.Entry{ProviderOutputs: parseProperties(outputs)})},
		}
		assert.Len(t, s.buildStack().Failures(), expectedFailureCount)
		require.Len(t, s.provider.diffRequests, 1)
		assert.False(t, s.provider.diffRequests[0].OldOutputs.Get("__inputs").IsNull())
	}
}
