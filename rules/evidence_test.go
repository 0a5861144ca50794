package rules_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// formatLive returns a live object in the namespace apps. metadata and fields can be "".
func formatLive(apiVersion, kind, name, metadata, fields string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: apps, %s}, %s}", apiVersion, kind, name, metadata, fields)
}

func withLive(objects ...string) ruletest.Provider {
	provider := kubernetes
	provider.Objects = append([]string{}, objects...)
	return provider
}

var forbidden = ruletest.Provider{Replaces: kubernetes.Replaces, DeletesFirst: true, ClusterErr: errors.New("forbidden")}

func TestContentsDecideForANamespaceAndACRD(t *testing.T) {
	namespace := ruletest.Resource{Type: kube.NamespaceType, Name: "apps", Inputs: "metadata: {name: apps}"}
	definition := ruletest.Resource{
		Type: "kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition", Name: "gadgets",
		Inputs: "{metadata: {name: gadgets.acme.test}, spec: {group: acme.test, names: {kind: Gadget}}}",
	}
	injected := []string{
		formatLive("v1", "ServiceAccount", "default", "", ""), formatLive("v1", "ConfigMap", "kube-root-ca.crt", "", ""),
		formatLive("v1", "Pod", "web-0", "ownerReferences: [{kind: ReplicaSet}]", ""),
	}
	runCases(t, testCases{
		"empty":                   {Before: resources{namespace}, Provider: withLive(injected...)},
		"only the stack's own":    {Before: resources{namespace, blueConfigMap}, Provider: withLive()},
		"a retained one":          {Before: resources{namespace, setRetainOnDelete(blueConfigMap)}, Provider: withLive(), Expected: expectBlocked("apps", `ConfigMap "apps/settings"`)},
		"another owner's claim":   {Before: resources{namespace}, Provider: withLive(formatClaim("")), Expected: expectBlocked("apps", `stored in PersistentVolumeClaim "apps/data"`)},
		"another owner's object":  {Before: resources{namespace}, Provider: withLive(formatLive("apps/v1", "Deployment", "web", "", "")), Expected: expectBlocked("apps", "1 object that this stack does not manage")},
		"no cluster":              {Before: resources{namespace}, Expected: omitText(expectBlocked("apps", "everything in it"), "could not read")},
		"a forbidden read":        {Before: resources{namespace}, Provider: forbidden, Expected: expectBlocked("apps", "could not read what it holds: forbidden")},
		"after an unseen removal": {Before: resources{namespace}, Provider: withLive(), Mode: forecast.Deploy, Expected: expectBlocked("apps", "was deleted")},
		"a CRD with no objects":   {Before: resources{definition}, Provider: withLive()},
		"a CRD with one":          {Before: resources{definition}, Provider: withLive(formatLive("acme.test/v1", "Gadget", "first", "", "")), Expected: expectBlocked("gadgets", `Gadget "apps/first"`)},
	}, rules.StatefulDeletion)
}

func TestTheVolumeDecidesForAClaim(t *testing.T) {
	bind := func(policy string) ruletest.Provider {
		return withLive(formatLive("v1", "PersistentVolumeClaim", "data", "", "spec: {volumeName: disk}"),
			"{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {persistentVolumeReclaimPolicy: "+policy+"}}")
	}
	runCases(t, testCases{
		"Retain":           {Before: resources{standardClaim}, Provider: bind("Retain"), Expected: expectAdvisory("data", `PersistentVolume "disk", which keeps the data`)},
		"Delete":           {Before: resources{standardClaim}, Provider: bind("Delete"), Expected: expectBlocked("data", `the data on PersistentVolume "disk"`)},
		"Retain, replaced": {Before: resources{standardClaim}, After: resources{fastClaim}, Provider: bind("Retain"), Expected: expectAdvisory("data", "disk")},
		"a forbidden read": {Before: resources{standardClaim}, Provider: forbidden, Expected: expectBlocked("data", "could not read its volume")},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}

const (
	databaseSpec = "spec: {volumeClaimTemplates: [{metadata: {name: data}}], template: {spec: {containers: [{env: [{valueFrom: {secretKeyRef: {name: login, key: password}}}]}]}}}"
	loginData    = "stringData: {password: quartzmarker, token: unread}"
)

func TestLiveClaimsDecideForAStatefulSet(t *testing.T) {
	database := newObject("kubernetes:apps/v1:StatefulSet", "db", "db", databaseSpec)
	replacing := withLive(templateClaim)
	replacing.Replaces = []string{"spec", "metadata.name"}
	deleting := replaceInput(database, "spec: {", "spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}, ")
	mounting := newObject("kubernetes:apps/v1:Deployment", "web", "web", "spec: {template: {spec: {volumes: [{persistentVolumeClaim: {claimName: data-db-0}}]}}}")
	stranded := expectBlocked("db", `"apps/data-db-0", which nothing will mount afterwards`)
	runCases(t, testCases{
		"replaced under its name":    {Before: resources{database}, After: resources{replaceInput(database, "spec: {", "spec: {serviceName: b, ")}, Provider: replacing},
		"renamed":                    {Before: resources{database}, After: resources{replaceInput(database, "name: db", "name: other")}, Provider: replacing, Expected: stranded},
		"its template renamed":       {Before: resources{database}, After: resources{replaceInput(database, "name: data", "name: files")}, Provider: replacing, Expected: stranded},
		"its claims go with it":      {Before: resources{deleting}, After: resources{replaceInput(deleting, "spec: {", "spec: {serviceName: b, ")}, Provider: replacing, Expected: expectBlocked("db", "the data in")},
		"removed":                    {Before: resources{database}, Provider: replacing, Expected: stranded},
		"another workload mounts it": {Before: resources{database}, After: resources{mounting}, Provider: replacing},
		"another set's claim":        {Before: resources{database}, Provider: withLive(strings.Replace(templateClaim, "db-0", "db-read-0", 1))},
		"a forbidden read":           {Before: resources{database}, Provider: forbidden, Expected: expectBlocked("db", "could not read its claims")},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}

func TestAPasswordThatAWorkloadWithClaimsReads(t *testing.T) {
	database, secret := formatLive("apps/v1", "StatefulSet", "db", "", databaseSpec), formatLive("v1", "Secret", "login", "", loginData)
	login := newObject(kube.SecretType, "login", "login", loginData)
	renderCount := 0
	upgradeTo := func(render func() []string, live ...string) ruletest.Provider {
		provider := withLive(append(live, database, secret)...)
		provider.Installed = map[string][]string{"store": {database, secret}}
		provider.Charts = map[string]ruletest.Chart{"store": {Render: func(property.Map) []string { return append(render(), database) }}}
		return provider
	}
	generate := func(value string) func() []string {
		return func() []string {
			renderCount++
			return []string{strings.Replace(secret, value, strconv.Itoa(renderCount)+"x", 1)}
		}
	}
	render := func(objects ...string) func() []string { return func() []string { return objects } }
	before, after := resources{newStore("values: {color: blue}")}, resources{newStore("values: {color: green}")}
	lost := omitText(expectBlocked("", `the key "password"`, `StatefulSet "apps/db"`), "quartzmarker", "token")
	runCases(t, testCases{
		"generated again":         {Before: before, After: after, Provider: upgradeTo(generate("quartzmarker"), templateClaim), Expected: lost},
		"in the update":           {Before: before, After: after, Provider: upgradeTo(generate("quartzmarker"), templateClaim), Mode: forecast.Deploy, Expected: lost},
		"no live claim":           {Before: before, After: after, Provider: upgradeTo(generate("quartzmarker"))},
		"a key that none reads":   {Before: before, After: after, Provider: upgradeTo(generate("unread"), templateClaim)},
		"set by the values":       {Before: before, After: after, Provider: upgradeTo(render(strings.Replace(secret, "quartzmarker", "rotated", 1)), templateClaim)},
		"its key is dropped":      {Before: before, After: after, Provider: upgradeTo(render(strings.Replace(secret, "password: quartzmarker,", "", 1)), templateClaim), Expected: lost},
		"its Secret is dropped":   {Before: before, After: after, Provider: upgradeTo(render(), templateClaim), Expected: lost},
		"another Secret has it":   {Before: before, After: after, Provider: upgradeTo(render(strings.Replace(secret, "login", "other", 1)), templateClaim)},
		"a plain Secret":          {Before: resources{login}, Provider: withLive(database, templateClaim), Expected: lost},
		"a plain one, renamed":    {Before: resources{login}, After: resources{newObject(kube.SecretType, "other", "other", loginData)}, Provider: withLive(database, templateClaim)},
		"a plain one, no claims":  {Before: resources{login}, Provider: withLive(database)},
		"a plain one, no cluster": {Before: resources{login}},
		"a plain one, forbidden":  {Before: resources{login}, Provider: forbidden},
	}, rules.StatefulDeletion, rules.StatefulReplacement, rules.DestructiveUpdate)
}

func TestTheAddressDecidesForALoadBalancer(t *testing.T) {
	service := newObject(kube.ServiceType, "web", "web", "spec: {type: LoadBalancer}")
	assigned := withLive(formatLive("v1", "Service", "web", "", "spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{ip: 192.0.2.7}]}}"))
	renamed := replaceInput(service, "name: web", "name: other")
	runCases(t, testCases{
		"renamed":          {Before: resources{service}, After: resources{renamed}, Provider: assigned, Expected: expectBlocked("web", `"192.0.2.7"`)},
		"a pinned address": {Before: resources{service}, After: resources{replaceInput(renamed, "spec: {", "spec: {loadBalancerIP: 192.0.2.7, ")}, Provider: assigned, Expected: expectAdvisory("web")},
		"retired":          {Before: resources{service}, Provider: assigned, Expected: expectAdvisory("web", `"192.0.2.7"`)},
		"no address":       {Before: resources{service}, After: resources{renamed}, Provider: withLive()},
		"a forbidden read": {Before: resources{service}, After: resources{renamed}, Provider: forbidden, Expected: expectAdvisory("web", "could not read its address")},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}
