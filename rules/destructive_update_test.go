package rules_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestDestructiveUpdate(t *testing.T) {
	newLogs := func(days string) resources {
		return resources{{Type: "aws:cloudwatch/logGroup:LogGroup", Name: "logs", Inputs: "retentionInDays: " + days + " "}}
	}
	newDatabase := func(inputs string) resources {
		return resources{{Type: "aws:rds/instance:Instance", Name: "db", Inputs: inputs}}
	}
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "files", Inputs: "bucket: files"}
	versioning := ruletest.Resource{
		Type: "aws:s3/bucketVersioningV2:BucketVersioningV2", Name: "versioning", ID: "files", Inputs: "{bucket: files, versioningConfiguration: {status: Enabled}}",
	}
	successor := versioning
	successor.Name = "successor"
	newExpiry := func(prefix string) ruletest.Resource {
		return ruletest.Resource{
			Type: "aws:index/s3BucketLifecycleConfiguration:S3BucketLifecycleConfiguration", Name: "expiry",
			Inputs: "{bucket: files, rules: [{id: a, status: Enabled, filters: [{prefix: '" + prefix + "'}], expirations: [{days: 1}]}]}",
		}
	}
	newPolicy := func(table, versions string) resources {
		return resources{{Type: "gcp:bigtable/gCPolicy:GCPolicy", Name: "policy", Inputs: "{table: " + table + ", maxVersions: [{number: " + versions + "}]}"}}
	}
	moved, moving := replaceInput(versioning, "files", "archive"), ruletest.Provider{Replaces: []string{"bucket"}}
	parameter := ruletest.Resource{Type: "aws:ssm/parameter:Parameter", Name: "parameter", ID: "/app/files", Inputs: "name: /app/files"}
	newPlan := func(name string) resources {
		return resources{{Type: "aws:backup/plan:Plan", Name: name, Inputs: "{name: " + name + ", rules: [{ruleName: daily}]}"}}
	}
	replacing := ruletest.Provider{Replaces: []string{"retentionInDays", "maxVersions"}}
	runCases(t, testCases{
		"shorter":                           {Before: newLogs("30"), After: newLogs("7"), Expected: expectBlocked("logs", "This update will", "retentionInDays changed (30 → 7)")},
		"in the update":                     {Before: newLogs("30"), After: newLogs("7"), Mode: forecast.Deploy, Expected: expectBlocked("logs")},
		"longer":                            {Before: newLogs("7"), After: newLogs("30")},
		"new":                               {After: newLogs("7")},
		"replaced":                          {Before: newLogs("30"), After: newLogs("7"), Provider: replacing},
		"unknown":                           {Before: newLogs("30"), After: newLogs("!unknown"), Expected: expectAdvisory("logs", "might", "The update will decide")},
		"secret":                            {Before: newLogs("!secret 365"), After: newLogs("!secret 14"), Expected: omitText(expectBlocked("logs"), "365", "→")},
		"wrong type":                        {Before: newLogs("30"), After: newLogs("[1]"), Expected: expectBlocked("logs", "could not check")},
		"safeguard off":                     {Before: newDatabase("deletionProtection: true"), After: newDatabase("deletionProtection: false"), Expected: expectAdvisory("db", "deletionProtection")},
		"safeguard unknown":                 {Before: newDatabase("deletionProtection: true"), After: newDatabase("deletionProtection: !unknown")},
		"wider expiry":                      {Before: resources{newExpiry("tmp/")}, After: resources{newExpiry("")}, Expected: expectBlocked("expiry", `rules[0].filter.prefix changed ("tmp/" → "")`)},
		"narrower expiry":                   {Before: resources{newExpiry("")}, After: resources{newExpiry("tmp/")}},
		"new expiry":                        {Before: resources{bucket}, After: resources{bucket, newExpiry("")}, Expected: expectAdvisory("expiry", "Creating this")},
		"new with its bucket":               {After: resources{bucket, newExpiry("")}},
		"setting removed":                   {Before: resources{bucket, versioning}, After: resources{bucket}, Expected: expectBlocked("versioning", `Deleting BucketVersioningV2 "versioning" will`)},
		"setting of another stack's bucket": {Before: resources{versioning}, Expected: expectBlocked("versioning")},
		"setting removed with its bucket":   {Before: resources{bucket, versioning}},
		"setting removed with a namesake of its bucket": {Before: resources{bucket, versioning, parameter}, After: resources{bucket}, Expected: expectBlocked("versioning")},
		"plan removed, and another added":               {Before: newPlan("daily"), After: newPlan("unrelated"), Expected: expectBlocked("daily", `Deleting Plan "daily"`)},
		"setting moved": {
			Before: resources{bucket, versioning}, After: resources{bucket, moved}, Provider: moving, Expected: expectBlocked("versioning", "Replacing", `bucket changed ("files" → "archive")`),
		},
		"setting moved, in the update": {Before: resources{versioning}, After: resources{moved}, Provider: moving, Mode: forecast.Deploy, Expected: expectBlocked("versioning")},
		"setting moved to an unknown bucket": {
			Before: resources{versioning}, After: resources{replaceInput(versioning, "files", "!unknown ''")}, Provider: moving, Expected: expectAdvisory("versioning", "might"),
		},
		"setting moved off a removed bucket":  {Before: resources{bucket, versioning}, After: resources{moved}, Provider: moving},
		"setting follows its replaced bucket": {Before: resources{bucket, versioning}, After: resources{replaceInput(bucket, "files", "archive"), moved}, Provider: moving},
		"retained setting moved":              {Before: resources{setRetainOnDelete(versioning)}, After: resources{moved}, Provider: moving},
		"setting retained":                    {Before: resources{setRetainOnDelete(versioning)}},
		"setting has a successor":             {Before: resources{versioning}, After: resources{successor}},
		"setting replaced":                    {Before: newPolicy("a", "5"), After: newPolicy("a", "1"), Provider: replacing, Expected: expectBlocked("policy")},
		"setting moved to another target":     {Before: newPolicy("a", "5"), After: newPolicy("b", "1"), Provider: replacing},
	}, rules.DestructiveUpdate)
}

func TestNodeRoles(t *testing.T) {
	const (
		first  = "{rolearn: arn:aws:iam::1:role/first, groups: [system:nodes]}"
		second = "{rolearn: arn:aws:iam::1:role/second, groups: [system:nodes]}"
	)
	formatMap := func(annotations, roles string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: aws-auth, namespace: kube-system, annotations: {" + annotations + "}}, data: {mapRoles: '[" + roles + "]'}}"
	}
	newMap := func(typ tokens.Type, annotations, roles string) resources {
		return resources{{Type: typ, Name: "access", Inputs: formatMap(annotations, roles)}}
	}
	const both, patch, force = first + ", " + second, kube.ConfigMapType + "Patch", "pulumi.com/patchForce: 'true'"
	var many string
	for index := range 200 {
		many += strings.Replace(first, "first", strconv.Itoa(index), 1) + ", "
	}
	live := ruletest.Provider{Objects: []string{formatMap("", both)}}
	locked := expectBlocked("access", `Removed: "arn:aws:iam::1:role/second"`)
	runCases(t, testCases{
		"role removed":          {Before: newMap(kube.ConfigMapType, "", both), After: newMap(kube.ConfigMapType, "", first), Expected: locked},
		"role added to 200":     {Before: newMap(kube.ConfigMapType, "", many), After: newMap(kube.ConfigMapType, "", many+first)},
		"invalid YAML":          {Before: newMap(kube.ConfigMapType, "", both), After: newMap(kube.ConfigMapType, "", "{"), Expected: expectBlocked("access", "could not check", "data.mapRoles")},
		"role added":            {Before: newMap(kube.ConfigMapType, "", first), After: newMap(kube.ConfigMapType, "", both)},
		"Patch":                 {Before: newMap(patch, "", both), After: newMap(patch, "", first), Provider: kubernetes, Expected: locked},
		"new Patch":             {After: newMap(patch, "", first), Provider: live, Expected: locked},
		"new Patch, same roles": {After: newMap(patch, "", both), Provider: live},
		"new Patch, no object":  {After: newMap(patch, "", first)},
		"forced create":         {After: newMap(kube.ConfigMapType, force, first), Provider: live, Expected: locked},
		"unreadable object": {
			After: newMap(patch, "", first), Provider: ruletest.Provider{Err: errors.New("connection refused")},
			Expected: []ruletest.Expected{{Rule: rules.ForecastUnavailable}},
		},
	}, rules.DestructiveUpdate)
}
