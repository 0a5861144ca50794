package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestStatefulTypes(t *testing.T) {
	newDatabase := func(inputs string) resources {
		return resources{{Type: "aws:rds/instance:Instance", Name: "db", Inputs: inputs}}
	}
	newBucket := func(inputs string) resources {
		return resources{{Type: "gcp:storage/bucket:Bucket", Name: "logs", Inputs: inputs}}
	}
	runCases(t, testCases{
		"no final snapshot": {Before: newDatabase("skipFinalSnapshot: true"), Expected: expectBlocked("db", "That loses its databases", "(skipFinalSnapshot)")},
		"final snapshot":    {Before: newDatabase("skipFinalSnapshot: false"), Expected: omitText(expectBlocked("db", "That loses"), "skipFinalSnapshot")},
		"replica":           {Before: newDatabase("replicateSourceDb: primary")},
		"retained database": {Before: resources{setRetainOnDelete(newDatabase("skipFinalSnapshot: false")[0])}},
		"GCP bucket":        {Before: newBucket(""), Expected: expectBlocked("logs", "any objects in it")},
		"GCP ABANDON":       {Before: newBucket("deletionPolicy: ABANDON")},
		"Azure API version": {
			Before: resources{{Type: "azure-native:storage/v20230101:StorageAccount", Name: "files"}}, Expected: expectBlocked("files", "That loses"),
		},
		"aws-auth": {
			Before: resources{{Type: kube.ConfigMapType, Name: "access", ID: "kube-system/aws-auth"}}, Expected: expectBlocked("access", "That loses cluster access"),
		},
		"aws-auth in another namespace": {Before: resources{{Type: kube.ConfigMapType, Name: "access", ID: "apps/aws-auth"}}},
		"types option": {
			Before: resources{blueConfigMap}, Config: `{"stateful-deletion": {"types": ["*:ConfigMap"]}}`, Expected: expectBlocked("settings", "the state that it holds"),
		},
		"ignoreTypes option": {Before: newDatabase(""), Config: `{"stateful-deletion": {"ignoreTypes": ["aws:rds/*"]}}`},
	}, rules.StatefulDeletion)
}

func TestOperatorResources(t *testing.T) {
	const application = "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: shop, namespace: apps, finalizers: [resources-finalizer.argocd.argoproj.io]}}"
	const ownKinds = `{"stateful-replacement": {"kinds": [{"group": "*.acme.test", "kind": "Ledger", "loses": "its entries", "unless": "inputs.spec.retain"}]}}`
	shop := resources{newObject("kubernetes:argoproj.io/v1alpha1:Application", "shop", "shop", "")}
	newLedger := func(fields string) resources {
		return resources{newObject("kubernetes:data.acme.test/v2:Ledger", "books", "books", fields)}
	}
	newService := func(name string) resources {
		return resources{newObject("kubernetes:core/v1:Service", "web", name, "spec: {type: LoadBalancer}")}
	}
	runCases(t, testCases{
		"any API version":                {Before: resources{newObject("kubernetes:postgresql.cnpg.io/v2:Cluster", "db", "db", "")}, Expected: expectBlocked("db", "That loses")},
		"the same kind in another group": {Before: resources{newObject("kubernetes:acme.test/v1:Cluster", "db", "db", "")}},
		"no finalizer":                   {Before: shop},
		"finalizer on the live object":   {Before: shop, Provider: ruletest.Provider{Objects: []string{application}}, Expected: expectBlocked("shop", "That loses")},
		"own kind, set on another rule":  {Before: newLedger(""), Config: ownKinds, Expected: expectBlocked("books", "That loses its entries")},
		"own kind that is retained":      {Before: newLedger("spec: {retain: true}"), Config: ownKinds},
		"advisory type is deleted":       {Before: newService("web"), Expected: expectAdvisory("web", "address")},
		"advisory type is replaced":      {Before: newService("web"), After: newService("www"), Provider: kubernetes, Expected: expectAdvisory("web", "address")},
		"terraform-provider token":       {Before: resources{{Type: "aws:index/s3Bucket:S3Bucket", Name: "files"}}, Expected: expectBlocked("files", "any objects in it")},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}
