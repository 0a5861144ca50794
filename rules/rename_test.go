package rules_test

import (
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// newStoreComponent has a claim, a bucket and ten ConfigMaps, whose names start with its own.
func newStoreComponent(typ tokens.Type, name string) resources {
	list := resources{
		{Type: typ, Name: name, IsComponent: true},
		setParent(setName(standardClaim, name+"-data"), name),
		{Type: "aws:s3/bucket:Bucket", Name: name + "-files", ID: "files-4f1c", Parent: name},
	}
	for index := range 10 {
		list = append(list, setParent(setName(newConfigMap(fmt.Sprint("settings", index), "blue"), fmt.Sprint(name, "-settings", index)), name))
	}
	return list
}

func TestOneEditHasOneCodeAndOneFix(t *testing.T) {
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "files", Inputs: "{bucket: files-1, acl: private, __defaults: [bucket]}"}
	store := newStoreComponent("acme:index:Store", "store")
	for expectedFix, test := range map[string]struct{ before, after resources }{
		`give Store "shop" the resource option aliases: [{name: "store"}].`:                           {store, newStoreComponent("acme:index:Store", "shop")},
		`give Shop "store" the resource option aliases: [{type: "acme:index:Store"}].`:                {store, newStoreComponent("acme:index:Shop", "store")},
		`give Bucket "uploads" the resource option aliases: [{name: "files"}].`:                       {resources{bucket}, resources{setName(replaceInput(bucket, "files-1", "uploads-2"), "uploads")}},
		`give Bucket "files" the resource option aliases: [{noParent: true}].`:                        {resources{bucket}, resources{component, setParent(bucket, "app")}},
		`aliases: [{parent: "urn:pulumi:${pulumi.stack}::test::acme:index:App::app"}]. Outside YAML,`: {resources{component, setParent(bucket, "app")}, resources{component, bucket}},
	} {
		c, list := ruletest.Case{Before: test.before, After: test.after}, []*rules.Rule{rules.ObjectCollision, rules.StatefulDeletion, rules.MassDeletion}
		findings, err := ruletest.Evaluate(c, list...)
		require.NoError(t, err)
		require.NotEmpty(t, findings)
		for _, finding := range findings {
			assert.Equal(t, findings[0].Code, finding.Code, finding.Text)
			assert.Contains(t, finding.Fix[0], expectedFix)
		}
		c.ApproveOnce = findings[0].Code
		findings, err = ruletest.Evaluate(c, list...)
		require.NoError(t, err)
		for _, finding := range findings {
			assert.Equal(t, ruletest.Approved, finding.Status, finding.Text)
		}
	}
}

func TestADeletionIsNoRename(t *testing.T) {
	newBucket := func(name, parent string) ruletest.Resource {
		return ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: name, Parent: parent, Inputs: "bucket: " + name}
	}
	store, shop := setName(component, "store"), setName(component, "shop")
	runCases(t, testCases{
		"beside another of its type": {
			Before: resources{newBucket("files", "")}, After: resources{newBucket("logs", "")},
			Expected: expectBlocked("files", "no longer declares it", `If a new Bucket is this one renamed, give it aliases: [{name: "files"}]`),
		},
		"inside a renamed component": {
			Before: resources{store, newBucket("store-files", "store"), newBucket("store-logs", "store")}, After: resources{shop, newBucket("shop-files", "shop")},
			Expected: append(expectBlocked("store-files", `was named "store"`), expectBlocked("store-logs", "no longer declares it")...),
		},
		"alone": {Before: resources{newBucket("files", "")}, Expected: omitText(expectBlocked("files"), "alias", "apply")},
	}, rules.StatefulDeletion)
}
