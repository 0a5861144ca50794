package provider_test

import (
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/provider"
)

func TestDiffResponse(t *testing.T) {
	for name, test := range map[string]struct {
		diff     plugin.DiffResult
		err      error
		expected forecast.DiffResult
	}{
		"unknown":     {expected: forecast.DiffResult{Status: forecast.DiffUnknown}},
		"none":        {diff: plugin.DiffResult{Changes: plugin.DiffNone}, expected: forecast.DiffResult{Status: forecast.DiffNone}},
		"unavailable": {err: plugin.DiffUnavailable("unknown config"), expected: forecast.DiffResult{Status: forecast.DiffUnavailable}},
		"keys": {
			diff: plugin.DiffResult{
				Changes: plugin.DiffSome, ChangedKeys: []resource.PropertyKey{"b", "a"}, ReplaceKeys: []resource.PropertyKey{"b", "b"}, DeleteBeforeReplace: true,
			},
			expected: forecast.DiffResult{Status: forecast.DiffSome, ChangedPaths: []string{"a", "b"}, ReplacingPaths: []string{"b"}, DeleteBeforeReplace: true},
		},
		"detailed diff": {
			diff: plugin.DiffResult{
				Changes: plugin.DiffSome, ChangedKeys: []resource.PropertyKey{"spec"}, ReplaceKeys: []resource.PropertyKey{"spec"},
				DetailedDiff: map[string]plugin.PropertyDiff{"spec.b": {Kind: plugin.DiffUpdateReplace}, "spec.a": {Kind: plugin.DiffAdd}},
			},
			expected: forecast.DiffResult{Status: forecast.DiffSome, ChangedPaths: []string{"spec.a", "spec.b"}, ReplacingPaths: []string{"spec.b"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakePlugin{diff: test.diff, script: map[string][]behavior{"Diff": {returnError(test.err)}}}
			result, err := fake.newPool(t.Context()).GetClient(testSpec).Diff(diffRequest)
			require.NoError(t, err)
			assert.Equal(t, test.expected, result)
		})
	}
}

func TestInvalidDiffStateIsError(t *testing.T) {
	fake := &fakePlugin{diff: plugin.DiffResult{Changes: 99}}
	_, err := fake.newPool(t.Context()).GetClient(testSpec).Diff(diffRequest)
	assert.Contains(t, forecast.GetErrorOutput(err), "unknown diff state 99")
}

func TestRequestsMatchEngine(t *testing.T) {
	fake, spec, request := &fakePlugin{}, testSpec, diffRequest
	spec.Inputs = parseProperties(t, "{region: a, __internal: {name: test}}")
	request.OldInputs, request.OldOutputs, request.NewInputs = parseProperties(t, "a: 1"), parseProperties(t, "a: 2"), parseProperties(t, "a: 3")
	request.IgnoreChanges = []string{"tags"}
	client := fake.newPool(t.Context()).GetClient(spec)

	_, err := client.DiffConfig(request)
	require.NoError(t, err)
	assert.Equal(t, []string{"Start", "DiffConfig"}, fake.calls, "DiffConfig needs no credentials")
	_, err = client.Diff(request)
	require.NoError(t, err)
	assert.Equal(t, "private", fake.requests["Start"])
	assert.Equal(t, plugin.ConfigureRequest{
		URN: &spec.URN, Name: new("default"), Type: new(spec.URN.Type()), ID: &spec.ID, Inputs: parseProperties(t, "region: a"),
	}, fake.requests["Configure"])
	assert.Equal(t, plugin.DiffRequest{
		URN: request.URN, Name: "db", Type: "test:index:Resource", ID: "db-id", AllowUnknowns: true, IgnoreChanges: []string{"tags"},
		OldInputs: request.OldInputs, OldOutputs: request.OldOutputs, NewInputs: request.NewInputs,
	}, fake.requests["Diff"])
}

func TestReadResponse(t *testing.T) {
	stored, inputs, outputs := parseProperties(t, "a: stored"), parseProperties(t, "a: input"), parseProperties(t, "a: output")
	complete, found := plugin.ReadResult{ID: "new", Inputs: &inputs, Outputs: &outputs}, forecast.ReadResult{ID: "new", Inputs: inputs, Outputs: outputs}
	for name, test := range map[string]struct {
		response plugin.ReadResult
		err      error
		expected forecast.ReadResult
	}{
		"found":      {response: complete, expected: found},
		"init error": {response: complete, err: &plugin.InitError{Reasons: []string{"not ready"}}, expected: found},
		"no inputs":  {response: plugin.ReadResult{ID: "new", Outputs: &outputs}, expected: forecast.ReadResult{ID: "new", Inputs: stored, Outputs: outputs}},
		"no ID":      {response: plugin.ReadResult{Outputs: &outputs}, expected: forecast.ReadResult{NotFound: true}},
		"no outputs": {response: plugin.ReadResult{ID: "new"}, expected: forecast.ReadResult{NotFound: true}},
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakePlugin{read: plugin.ReadResponse{ReadResult: test.response}, script: map[string][]behavior{"Read": {returnError(test.err)}}}
			request := readRequest
			request.Inputs = stored
			result, err := fake.newPool(t.Context()).GetClient(testSpec).Read(request)
			require.NoError(t, err)
			assert.Equal(t, test.expected, result)
		})
	}
}

func TestFindVersionLocatesPluginOnce(t *testing.T) {
	for name, fake := range map[string]*fakePlugin{
		"installed": {info: &workspace.PluginInfo{Version: new(semver.MustParse("4.2.0"))}},
		"on PATH":   {info: &workspace.PluginInfo{}},
		"missing":   {script: map[string][]behavior{"Locate": {returnError(forecast.ErrPluginMissing)}}},
	} {
		client := fake.newPool(t.Context()).GetClient(testSpec)
		for range 2 {
			version, isFound := client.FindVersion()
			assert.Equal(t, name != "missing", isFound, name)
			assert.Equal(t, map[string]string{"installed": "4.2.0", "on PATH": "9.9.9", "missing": "0.0.0"}[name], version.String(), name)
		}
		expectedCalls := []string{"Locate"}
		if name == "on PATH" {
			expectedCalls = append(expectedCalls, "Start")
		}
		assert.Equal(t, expectedCalls, fake.calls, name)
	}
}

func TestInvoke(t *testing.T) {
	arguments, expected := parseProperties(t, "name: !secret hunter2hunter2"), parseProperties(t, "keys: [a]")
	fake := &fakePlugin{invoke: plugin.InvokeResponse{Properties: expected}}
	client := fake.newPool(t.Context()).GetClient(testSpec)
	result, err := client.Invoke("test:index:list", arguments)
	require.NoError(t, err)
	assert.Equal(t, expected, result)

	// A response with failures has no properties, which must not pass for an empty list.
	fake.invoke = plugin.InvokeResponse{Failures: []plugin.CheckFailure{{Reason: "hunter2hunter2 is invalid"}}}
	_, err = client.Invoke("test:index:list", arguments)
	require.ErrorIs(t, err, provider.ErrRequestFailed)
	assert.NotContains(t, forecast.GetErrorOutput(err), "hunter2")
}
