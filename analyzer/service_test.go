package analyzer

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

func TestServiceDescribesPack(t *testing.T) {
	client := connectClient(t, &fakeHandler{})
	pluginInfo, err := client.GetPluginInfo(t.Context(), &emptypb.Empty{})
	require.NoError(t, err)
	assert.Equal(t, "1.2.3", pluginInfo.GetVersion())

	info, err := client.GetAnalyzerInfo(t.Context(), &emptypb.Empty{})
	require.NoError(t, err)
	assert.Equal(t, "pack", info.GetName())
	assert.True(t, info.GetSupportsConfig())
	policies := map[string]*pulumirpc.PolicyInfo{}
	for _, policy := range info.GetPolicies() {
		policies[policy.GetName()] = policy
	}
	assert.Contains(t, policies, rules.ForecastUnavailable.Name)
	assert.Equal(t, pulumirpc.PolicyType_POLICY_TYPE_STACK, policies["stack-rule"].GetPolicyType())
	assert.Equal(t, pulumirpc.EnforcementLevel_DISABLED, policies["stack-rule"].GetEnforcementLevel())
	policy := policies["resource-rule"]
	assert.Equal(t, pulumirpc.PolicyType_POLICY_TYPE_RESOURCE, policy.GetPolicyType())
	assert.Equal(t, pulumirpc.EnforcementLevel_MANDATORY, policy.GetEnforcementLevel())
	assert.Equal(t, pulumirpc.PolicySeverity_POLICY_SEVERITY_HIGH, policy.GetSeverity())
	assert.Equal(t, map[string]any{"type": "integer", "description": "The limit."}, policy.GetConfigSchema().GetProperties().AsMap()["max"])
}

func TestConfigureStack(t *testing.T) {
	tags, stackConfig := map[string]string{"team": "data"}, map[string]string{"holdfast:approve": "code"}
	for isDryRun, expected := range map[bool]forecast.Mode{true: forecast.Preview, false: forecast.Deploy} {
		fake := &fakeHandler{mode: forecast.Audit}
		client := connectClient(t, fake)
		_, err := client.ConfigureStack(t.Context(), &pulumirpc.AnalyzerStackConfigureRequest{DryRun: isDryRun})
		require.NoError(t, err)
		assert.Equal(t, forecast.Audit, fake.mode, "a request without a stack is ignored")

		_, err = client.ConfigureStack(t.Context(), &pulumirpc.AnalyzerStackConfigureRequest{
			Organization: "acme", Project: "project", Stack: "dev", DryRun: isDryRun, Tags: tags, Config: stackConfig,
		})
		require.NoError(t, err)
		assert.Equal(t, expected, fake.mode)
		assert.Equal(t, config.Stack{Organization: "acme", Project: "project", Name: "dev", Tags: tags}, fake.stack)
		assert.Equal(t, "code", fake.stackConfig.Get("holdfast:approve").AsString())
	}
}

func TestConfigureDecodesEntries(t *testing.T) {
	fake := &fakeHandler{}
	_, err := connectClient(t, fake).Configure(t.Context(), &pulumirpc.ConfigureAnalyzerRequest{PolicyConfig: map[string]*pulumirpc.PolicyConfig{
		"a": {EnforcementLevel: pulumirpc.EnforcementLevel_ADVISORY, Properties: parseStruct(t, `{"max": 2}`)},
		"b": {EnforcementLevel: pulumirpc.EnforcementLevel_MANDATORY},
		"c": {EnforcementLevel: pulumirpc.EnforcementLevel_REMEDIATE},
		"d": {EnforcementLevel: pulumirpc.EnforcementLevel_DISABLED},
	}})
	require.NoError(t, err)
	assert.Equal(t, map[string]config.Entry{
		"a": {Level: apitype.Advisory, Options: map[string]any{"max": 2.0}},
		"b": {Level: apitype.Mandatory, Options: map[string]any{}},
		"c": {Level: apitype.Remediate, Options: map[string]any{}},
		"d": {Level: apitype.Disabled, Options: map[string]any{}},
	}, fake.entries)
}

func TestConfigureErrorIsEscaped(t *testing.T) {
	client := connectClient(t, &fakeHandler{configureErr: errors.New("unknown rule \x1b[31m")})
	_, err := client.Configure(t.Context(), &pulumirpc.ConfigureAnalyzerRequest{})
	require.ErrorContains(t, err, "unknown rule")
	assert.Equal(t, codes.InvalidArgument, status.Code(err))
	assert.NotContains(t, err.Error(), "\x1b")
}

func TestInvalidURNIsRefused(t *testing.T) {
	client := connectClient(t, &fakeHandler{})
	for _, urn := range []string{"", "db"} {
		_, err := client.Analyze(t.Context(), &pulumirpc.AnalyzeRequest{Urn: urn})
		assert.Equal(t, codes.InvalidArgument, status.Code(err))
		_, err = client.AnalyzeStack(t.Context(), &pulumirpc.AnalyzeStackRequest{Resources: []*pulumirpc.AnalyzerResource{{Urn: urn}}})
		assert.Equal(t, codes.InvalidArgument, status.Code(err))
	}
}

func TestResponseLevels(t *testing.T) {
	for decisionStatus, expected := range map[enforcement.Status]pulumirpc.EnforcementLevel{
		enforcement.Blocked:  pulumirpc.EnforcementLevel_MANDATORY,
		enforcement.Advisory: pulumirpc.EnforcementLevel_ADVISORY,
		enforcement.Approved: pulumirpc.EnforcementLevel_ADVISORY,
		"":                   pulumirpc.EnforcementLevel_MANDATORY,
		"unknown":            pulumirpc.EnforcementLevel_MANDATORY,
	} {
		t.Run(string(decisionStatus), func(t *testing.T) {
			client := connectClient(t, &fakeHandler{response: driver.Response{
				Decisions: []enforcement.Decision{{Rule: resourceRule, Status: decisionStatus, URN: otherURN, Message: "Message."}},
				Skipped:   []driver.SkippedRule{{Name: "stack-rule", Reason: "audit"}},
			}})
			resourceResponse, err := client.Analyze(t.Context(), &pulumirpc.AnalyzeRequest{Urn: resourceURN})
			require.NoError(t, err)
			stackResponse, err := client.AnalyzeStack(t.Context(), &pulumirpc.AnalyzeStackRequest{})
			require.NoError(t, err)
			for _, response := range []*pulumirpc.AnalyzeResponse{resourceResponse, stackResponse} {
				assert.EqualExportedValues(t, &pulumirpc.AnalyzeResponse{
					Diagnostics: []*pulumirpc.AnalyzeDiagnostic{{
						PolicyName: "resource-rule", PolicyPackName: "pack", PolicyPackVersion: "1.2.3", Description: "Summary.", Message: "Message.",
						EnforcementLevel: expected, Urn: otherURN, Severity: pulumirpc.PolicySeverity_POLICY_SEVERITY_HIGH,
					}},
					NotApplicable: []*pulumirpc.PolicyNotApplicable{{PolicyName: "stack-rule", Reason: "audit"}},
				}, response)
			}
		})
	}
}

// blockingHandler blocks in Analyze until Close.
type blockingHandler struct {
	handler
	started, closed chan struct{}
}

func (h blockingHandler) Analyze(forecast.Declaration) driver.Response {
	close(h.started)
	select {
	case <-h.closed:
	case <-time.After(time.Minute): // Lets the server stop if the test fails.
	}
	return driver.Response{}
}

func (h blockingHandler) Close() { close(h.closed) }

func TestCancelInterruptsBlockedCall(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	blocking := blockingHandler{started: make(chan struct{}), closed: make(chan struct{})}
	client, done := connectClient(t, blocking), make(chan error, 1)
	go func() {
		_, err := client.Analyze(ctx, &pulumirpc.AnalyzeRequest{Urn: resourceURN})
		done <- err
	}()
	select {
	case <-blocking.started:
	case err := <-done:
		t.Fatalf("Analyze returned before Cancel: %v", err)
	}
	_, err := client.Cancel(ctx, &emptypb.Empty{})
	require.NoError(t, err)
	assert.NoError(t, <-done)
}
