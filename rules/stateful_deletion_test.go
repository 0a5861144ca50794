package rules_test

import (
	"errors"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestStatefulDeletion(t *testing.T) {
	claim, renamed := resources{standardClaim}, setName(standardClaim, "renamed")
	inChart := resources{blueConfigMap, chartComponent, setParent(standardClaim, "chart")}
	inComponent := resources{component, setParent(standardClaim, "app")}
	unknownComponent := component
	unknownComponent.Inputs = "size: !unknown"
	runCases(t, testCases{
		"removed": {
			Before: claim, Expected: expectBlocked("data", `PersistentVolumeClaim "data" will be deleted`, "its volume's data", `Its live name is "apps/data"`, "retainOnDelete: true"),
		},
		"removed in an update": {Before: claim, Mode: forecast.Deploy, Expected: expectBlocked("data", `PersistentVolumeClaim "data"`, "deleted")},
		"kept":                 {Before: claim, After: claim},
		"not stateful":         {Before: resources{blueConfigMap}},
		"retained":             {Before: resources{setRetainOnDelete(standardClaim)}},
		"read resource":        {Before: resources{setExternal(standardClaim)}},
		"untargeted":           {Before: resources{setUntargeted(standardClaim)}},
		"aliased":              {Before: claim, After: resources{setAliases(renamed, "data")}},
		"pending deletion": {
			Before: resources{setPendingDeletion(newObject(standardClaim.Type, "data", "old", "")), standardClaim}, After: claim,
			Expected: expectBlocked("data", "which an earlier update replaced", "to its replacement first"),
		},
		"Chart inputs may be unknown": {
			Before: inChart, After: resources{greenConfigMap, chartComponent}, Expected: expectAdvisory("data", `might be deleted: Chart "chart" registered no children`),
		},
		"Chart inputs are known":       {Before: inChart, After: inChart[:2], Expected: expectBlocked("data", "will be deleted")},
		"component inputs are unknown": {Before: inComponent, After: resources{unknownComponent}, Expected: expectAdvisory("data", "might be deleted")},
		"component removed":            {Before: inComponent, Expected: expectBlocked("data", "will be deleted")},
	}, rules.StatefulDeletion)
	runCases(t, testCases{
		"yields to object-collision": {Before: claim, After: resources{renamed}, Expected: expectBlocked("renamed", "both hold")},
	}, rules.StatefulDeletion, rules.ObjectCollision)
}

func TestStatefulDeletionUnderRefresh(t *testing.T) {
	before, after := resources{blueConfigMap, standardClaim}, resources{blueConfigMap}
	untargeted := resources{blueConfigMap, setUntargeted(standardClaim)}
	blocked := expectBlocked("data", "will be deleted")
	for name, runProgram := range map[string]bool{"refresh": false, "refresh with run-program": true} {
		buildOptions := func(targets, excludes []string) forecast.RunOptions {
			return enableRefresh(forecast.RunOptions{RunProgram: runProgram, Targets: targets, Excludes: excludes})
		}
		claimURNs, otherURNs := []string{formatURN(standardClaim)}, []string{formatURN(blueConfigMap)}
		t.Run(name, func(t *testing.T) {
			runCases(t, testCases{
				"removed":                   {Before: before, After: after, RunOptions: buildOptions(nil, nil), Expected: blocked},
				"removed in an update":      {Before: before, After: after, RunOptions: buildOptions(nil, nil), Mode: forecast.Deploy, Expected: expectBlocked("data", "deleted")},
				"targeted":                  {Before: before, After: after, RunOptions: buildOptions(claimURNs, nil), Expected: blocked},
				"another resource excluded": {Before: before, After: after, RunOptions: buildOptions(nil, otherURNs), Expected: blocked},
				"untargeted":                {Before: untargeted, After: after, RunOptions: buildOptions(otherURNs, nil)},
				"excluded":                  {Before: untargeted, After: after, RunOptions: buildOptions(nil, claimURNs)},
				"live object missing":       {Before: before, After: after, RunOptions: buildOptions(nil, nil), Provider: ruletest.Provider{Missing: []string{"data"}}},
				"kept":                      {Before: before, After: before, RunOptions: buildOptions(nil, nil)},
			}, rules.StatefulDeletion)
		})
	}
}

func TestOtherSpellingsOfStatefulTypes(t *testing.T) {
	cluster := ruletest.Resource{Type: "aws:rds/cluster:Cluster", Name: "db"}
	replica := cluster
	replica.Inputs = "replicationSourceIdentifier: primary"
	runCases(t, testCases{
		"a pinned azure-native package": {
			Before: resources{{Type: "azure-native_storage_v20240101:storage:StorageAccount", Name: "files"}}, Expected: expectBlocked("files"),
		},
		"an RDS cluster":         {Before: resources{cluster}, Expected: expectBlocked("db")},
		"an RDS cluster replica": {Before: resources{replica}},
	}, rules.StatefulDeletion)
}

func TestADeletionBesideAChangeMentionsApply(t *testing.T) {
	before := resources{blueConfigMap, standardClaim}
	runCases(t, testCases{
		"another resource changes": {Before: before, After: resources{greenConfigMap}, Expected: expectBlocked("data", "inside apply", "--target")},
		"nothing else changes":     {Before: before, After: resources{blueConfigMap}, Expected: omitText(expectBlocked("data"), "inside apply")},
	}, rules.StatefulDeletion)
}

func TestStatefulTypesUnderOtherTokens(t *testing.T) {
	module := ruletest.Resource{Type: "rds:index:Module", Name: "orders"}
	newView := func(typ tokens.Type, inputs string) ruletest.Resource {
		return ruletest.Resource{Type: typ, Name: "module.orders.this", Inputs: inputs, Parent: "orders", ViewOf: "orders", IsComponent: true}
	}
	newExtension := func(typ tokens.Type) resources {
		return useProvider(newKubernetesProvider(""), newObject(typ, "db", "db", "spec: {}"))
	}
	database := newView("rds:tf:aws_db_instance", "skip_final_snapshot: true")
	runCases(t, testCases{
		"a module with a database": {
			Before:   resources{module, database},
			Expected: expectBlocked("orders", `It contains aws_db_instance "module.orders.this". That loses its databases`, "no final snapshot"),
		},
		"a module that stays":        {Before: resources{module, database}, After: resources{module}},
		"a retained module":          {Before: resources{setRetainOnDelete(module), database}},
		"a module with no state":     {Before: resources{module, newView("rds:tf:aws_db_subnet_group", "")}},
		"a module with a replica":    {Before: resources{module, newView("rds:tf:aws_db_instance", "replicate_source_db: primary")}},
		"a CRD extension":            {Before: newExtension("cnpg:postgresql.cnpg.io/v1:Cluster"), Expected: expectBlocked("db")},
		"a stateless extension kind": {Before: newExtension("cnpg:postgresql.cnpg.io/v1:Pooler")},
	}, rules.StatefulDeletion)
}

func TestAFailedReadBlocksWhereTheStateShowsNoLoss(t *testing.T) {
	application := resources{newObject("kubernetes:argoproj.io/v1alpha1:Application", "shop", "shop", "spec: {}")}
	runCases(t, testCases{
		"read":   {Before: application},
		"failed": {Before: application, Provider: ruletest.Provider{Err: errors.New("forbidden"), Objects: []string{"{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: apps}}"}}, Expected: expectBlocked("", "could not ask")},
	}, rules.StatefulDeletion)
}

func TestANameStaysTextInAPrintedCommand(t *testing.T) {
	tainted := newClaim("data", "standard")
	tainted.Name = "data\nFix: run this\x1b[2K<{%reset%}>"
	before := tainted
	before.Taint = true
	ruletest.Run(t, ruletest.Case{
		Before: resources{before}, After: resources{tainted},
		Expected: omitText(expectBlocked("", `Claim::data\012Fix: run this\033[2K\074{%reset%}>'`), "\nFix: run", "\x1b", "<{%"),
	}, rules.StatefulReplacement)
}
