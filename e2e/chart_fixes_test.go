package e2e

import (
	"context"
	"encoding/base64"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// webhookChart is the program of the protected-secret example, parameterized by what each fix changes.
type webhookChart struct {
	path    string
	values  pulumi.Map
	protect bool
	// ignoreChangesByKind maps a Kubernetes kind to its ignoreChanges paths.
	ignoreChangesByKind map[string][]string
}

func (c *webhookChart) run(ctx *pulumi.Context) error {
	setIgnoreChanges := func(_ context.Context, args *pulumi.ResourceTransformArgs) *pulumi.ResourceTransformResult {
		args.Opts.IgnoreChanges = c.ignoreChangesByKind[args.Type[strings.LastIndex(args.Type, ":")+1:]]
		return &pulumi.ResourceTransformResult{Props: args.Props, Opts: args.Opts}
	}
	return ctx.RegisterRemoteComponentResource("kubernetes:helm.sh/v4:Chart", "webhook",
		pulumi.Map{"chart": pulumi.String(c.path), "namespace": pulumi.String("default"), "values": c.values},
		&pulumi.ResourceState{}, pulumi.Protect(c.protect), pulumi.Transforms([]pulumi.ResourceTransform{setIgnoreChanges}))
}

func TestEachChartFixKeepsTheWebhookTrusted(t *testing.T) {
	repositoryRoot, err := testbed.FindRepositoryRoot()
	require.NoError(t, err)
	chart := &webhookChart{path: filepath.Join(repositoryRoot, "examples/protected-secret/before/chart"), protect: true}
	stack := newSuite(t).newInlineStack(t, "default", chart.run)
	getSecretData := func(key string) string {
		return stack.runKubectl(t, "get", "secret", "webhook-tls", "--namespace=default", `--output=jsonpath={.data.tls\.`+key+"}")
	}
	isTrusted := func() bool {
		return getSecretData("crt") == stack.runKubectl(t, "get", "mutatingwebhookconfiguration", "webhook-default",
			"--output=jsonpath={.webhooks[0].clientConfig.caBundle}")
	}
	decodeBase64 := func(text string) pulumi.String {
		decoded, err := base64.StdEncoding.DecodeString(text)
		require.NoError(t, err)
		return pulumi.String(decoded)
	}

	require.NoError(t, stack.runGuardedUp(t))
	initialCertificate := getSecretData("crt")
	chart.ignoreChangesByKind = map[string][]string{"MutatingWebhookConfiguration": {"webhooks[*].clientConfig.caBundle"}}
	policyErr := stack.runGuardedUp(t)
	require.ErrorContains(t, policyErr, "protected-replacement")
	require.ErrorContains(t, policyErr, `ignoreChanges: ["data", "stringData"] on this Secret`)
	require.ErrorContains(t, policyErr, `["webhooks[*].clientConfig.caBundle"] on MutatingWebhookConfiguration`)

	fixes := []struct {
		name  string
		apply func()
	}{
		{"ignoring both", func() { chart.ignoreChangesByKind["Secret"] = []string{"data", "stringData"} }},
		{"lookup", func() { chart.ignoreChangesByKind, chart.values = nil, pulumi.Map{"reuse": pulumi.Bool(true)} }},
		{"the live certificate", func() {
			chart.values = pulumi.Map{"tls": pulumi.Map{"certificate": decodeBase64(initialCertificate), "key": decodeBase64(getSecretData("key"))}}
		}},
	}
	for _, fix := range fixes {
		fix.apply()
		require.NoError(t, stack.runGuardedUp(t), fix.name)
		assert.Equal(t, initialCertificate, getSecretData("crt"), fix.name)
		assert.True(t, isTrusted(), fix.name)
	}

	// The message recommends ignoreChanges on both resources because the Secret alone breaks the webhook.
	chart.values, chart.ignoreChangesByKind = nil, map[string][]string{"Secret": {"data", "stringData"}}
	require.NoError(t, stack.runGuardedUp(t))
	assert.False(t, isTrusted(), "ignoring the Secret alone")

	chart.ignoreChangesByKind, chart.protect = nil, false
	chart.values = pulumi.Map{"tls": pulumi.Map{"certificate": pulumi.String("new"), "key": pulumi.String("new")}}
	require.NoError(t, stack.runGuardedUp(t))
	assert.NotEqual(t, initialCertificate, getSecretData("crt"))
	assert.True(t, isTrusted(), "a new certificate, with protect disabled")
}
