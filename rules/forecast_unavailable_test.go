package rules_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestForecastUnavailable(t *testing.T) {
	claims := resources{standardClaim, newClaim("logs", "standard")}
	failing := ruletest.Provider{Err: errors.New("deadline exceeded")}
	encrypted := setEncrypted(newClaim("data", "!unknown"))
	runCases(t, testCases{
		"state unreadable": {
			After: claims, StateError: errors.New("export failed"),
			Expected: expectBlocked(ruletest.StackName, "could not read the stack's prior state", "export failed", "pulumi stack export", "HOLDFAST_APPROVE="),
		},
		"CLI missing":          {StateError: forecast.ErrNoCLI, Expected: expectBlocked(ruletest.StackName, "HOLDFAST_PULUMI")},
		"newer state":          {StateError: forecast.ErrNewerState, Expected: expectBlocked(ruletest.StackName, "upgrade Holdfast")},
		"state too large":      {StateError: forecast.ErrStateTooLarge, Expected: expectBlocked(ruletest.StackName, "split the stack")},
		"audit needs no state": {After: claims, StateError: errors.New("export failed"), Mode: forecast.Audit},
		"provider failure lists every resource in a preview": {
			Before: claims, After: claims, Provider: failing,
			Expected: expectBlocked(ruletest.StackName, `kubernetes provider "default": deadline exceeded`,
				`PersistentVolumeClaim "data" and PersistentVolumeClaim "logs"`, "HOLDFAST_TIMEOUT"),
		},
		"provider failure stops an update at the first resource": {
			Before: claims, After: claims, Provider: failing, Mode: forecast.Deploy,
			Expected: omitText(expectBlocked("data", "deadline exceeded"), `"logs"`),
		},
		"plugin missing": {
			Before: claims, After: claims, Provider: ruletest.Provider{Err: forecast.ErrPluginMissing},
			Expected: expectBlocked(ruletest.StackName, "pulumi install"),
		},
		"provider is not needed": {Before: resources{blueConfigMap}, After: resources{greenConfigMap}, Provider: failing},
		"guarded resource has encrypted secrets": {
			Before: resources{encrypted}, After: resources{standardClaim},
			Expected: expectBlocked(ruletest.StackName, "could not decrypt", "PULUMI_CONFIG_PASSPHRASE"),
		},
		"unguarded resource has encrypted secrets": {Before: resources{setEncrypted(newConfigMap("settings", "!unknown"))}, After: resources{blueConfigMap}},
		"command line unknown": {
			Before: resources{setUntargeted(standardClaim)}, RunOptions: forecast.RunOptions{IsUnknown: true},
			Expected: expectBlocked(ruletest.StackName, "cannot read the options of this run", `PersistentVolumeClaim "data"`),
		},
		"command line is not needed": {Before: claims, After: claims, RunOptions: forecast.RunOptions{IsUnknown: true}},
	}, rules.StatefulReplacement)
}

func TestExplainFailureOfInvalidState(t *testing.T) {
	for kind, command := range map[forecast.FailureKind]string{
		forecast.ProviderDangling: "pulumi state repair",
		forecast.ValueUnreadable:  "pulumi stack export",
	} {
		cause, fix := rules.ExplainFailure(&forecast.Failure{Kind: kind})
		assert.NotEmpty(t, cause)
		assert.Contains(t, fix, command)
	}
}

func TestAFailureDoesNotBlockBetweenADeletionAndItsRecreation(t *testing.T) {
	var analyzed []string
	probe := &rules.Rule{Name: "probe", Level: rules.ForecastUnavailable.Level, Resource: func(_ *rules.Pass, c *forecast.Change) {
		if analyzed = append(analyzed, c.Name()); c.Name() == "dependent" {
			c.Verified()
		}
	}}
	dependent, last := setInputSource(newConfigMap("dependent", "blue"), "data", "settings"), newConfigMap("last", "blue")
	ruletest.Run(t, ruletest.Case{
		Before: resources{blueConfigMap, setEncrypted(dependent), last}, After: resources{greenConfigMap, dependent, last},
		Provider: kubernetes, Mode: forecast.Deploy, Expected: expectBlocked(ruletest.StackName, "could not decrypt", `"dependent"`),
	}, probe)
	assert.Contains(t, analyzed, "last")
}
