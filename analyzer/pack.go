// Package analyzer serves any list of rules to the Pulumi engine.
package analyzer

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/rules"
)

// Pack is a policy pack.
type Pack struct {
	Name, Version, Description string
	// Rules may be in any order. Those about the pack itself, such as [rules.ForecastUnavailable], are always added.
	Rules []*rules.Rule
}

var (
	wireLevels = map[apitype.EnforcementLevel]pulumirpc.EnforcementLevel{
		apitype.Advisory:  pulumirpc.EnforcementLevel_ADVISORY,
		apitype.Mandatory: pulumirpc.EnforcementLevel_MANDATORY,
		apitype.Remediate: pulumirpc.EnforcementLevel_REMEDIATE,
		apitype.Disabled:  pulumirpc.EnforcementLevel_DISABLED,
	}
	wireSeverities = map[apitype.PolicySeverity]pulumirpc.PolicySeverity{
		apitype.PolicySeverityLow:      pulumirpc.PolicySeverity_POLICY_SEVERITY_LOW,
		apitype.PolicySeverityMedium:   pulumirpc.PolicySeverity_POLICY_SEVERITY_MEDIUM,
		apitype.PolicySeverityHigh:     pulumirpc.PolicySeverity_POLICY_SEVERITY_HIGH,
		apitype.PolicySeverityCritical: pulumirpc.PolicySeverity_POLICY_SEVERITY_CRITICAL,
	}
)

func encodeInfo(p driver.Pack) (*pulumirpc.AnalyzerInfo, error) {
	info := &pulumirpc.AnalyzerInfo{Name: p.Name, Version: p.Version, Description: p.Description, SupportsConfig: true}
	for _, rule := range p.ListRules() {
		schema, err := encodeConfigSchema(rule)
		if err != nil {
			return nil, fmt.Errorf("the options of %s: %w", rule.Name, err)
		}
		policy := &pulumirpc.PolicyInfo{
			Name: rule.Name, Description: rule.Summary, RemediationSteps: rule.Fix,
			EnforcementLevel: wireLevels[rule.Level], Severity: wireSeverities[rule.Severity],
			ConfigSchema: schema, PolicyType: pulumirpc.PolicyType_POLICY_TYPE_RESOURCE,
		}
		if rule.Resource == nil && rule.BeforeStep == nil {
			policy.PolicyType = pulumirpc.PolicyType_POLICY_TYPE_STACK
		}
		info.Policies = append(info.Policies, policy)
	}
	return info, nil
}

func encodeConfigSchema(rule *rules.Rule) (*pulumirpc.PolicyConfigSchema, error) {
	schemas, err := config.BuildSchemas(rule)
	if err != nil {
		return nil, err
	}
	properties := map[string]any{}
	for name, schema := range schemas {
		properties[name] = schema
	}
	wire, err := structpb.NewStruct(properties)
	return &pulumirpc.PolicyConfigSchema{Properties: wire}, err
}

func decodeConfig(policies map[string]*pulumirpc.PolicyConfig) map[string]config.Entry {
	entries := map[string]config.Entry{}
	for name, policy := range policies {
		entry := config.Entry{Options: policy.GetProperties().AsMap()}
		for level, wire := range wireLevels {
			if wire == policy.GetEnforcementLevel() {
				entry.Level = level
			}
		}
		entries[name] = entry
	}
	return entries
}

func decodeStackConfig(request *pulumirpc.AnalyzerStackConfigureRequest) property.Map {
	values := map[string]property.Value{}
	for key, value := range request.GetConfig() {
		values[key] = property.New(value).WithSecret(slices.Contains(request.GetConfigSecretKeys(), key))
	}
	return property.NewMap(values)
}

func encodeResponse(pack driver.Pack, response driver.Response) *pulumirpc.AnalyzeResponse {
	encoded := &pulumirpc.AnalyzeResponse{}
	for _, decision := range response.Decisions {
		level := pulumirpc.EnforcementLevel_ADVISORY
		if decision.Status.IsBlocking() {
			level = pulumirpc.EnforcementLevel_MANDATORY
		}
		encoded.Diagnostics = append(encoded.Diagnostics, &pulumirpc.AnalyzeDiagnostic{
			PolicyName: decision.Rule.GetPolicy().Name, PolicyPackName: pack.Name, PolicyPackVersion: pack.Version,
			Description: decision.Rule.GetPolicy().Summary, Message: decision.RenderDiagnostic(),
			EnforcementLevel: level, Urn: string(decision.URN), Severity: wireSeverities[decision.Rule.Severity],
		})
	}
	for _, skipped := range response.Skipped {
		encoded.NotApplicable = append(encoded.NotApplicable, &pulumirpc.PolicyNotApplicable{PolicyName: skipped.Name, Reason: skipped.Reason})
	}
	return encoded
}
