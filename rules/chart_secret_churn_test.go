package rules_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func generateCertificate(t *testing.T, notBefore time.Time) []byte {
	t.Helper()
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{NotBefore: notBefore, NotAfter: notBefore.AddDate(1, 0, 0)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
}

func newChartSecret(chartVersion, fields string) ruletest.Resource {
	return ruletest.Resource{
		Type: kube.SecretType, Name: "tls", Parent: "chart",
		Inputs: fmt.Sprintf("{metadata: {name: tls, labels: {helm.sh/chart: web-%s}}, %s}", chartVersion, fields),
	}
}

func TestChartSecretChurn(t *testing.T) {
	newTLSSecret := func(chartVersion string, age time.Duration) ruletest.Resource {
		return newChartSecret(chartVersion, "data: {tls.crt: "+base64.StdEncoding.EncodeToString(generateCertificate(t, time.Now().Add(-age)))+"}")
	}
	fresh, old := newTLSSecret("1.0.0", 0), newTLSSecret("1.0.0", time.Hour)
	chartV3 := ruletest.Resource{Type: kube.ChartV3Type, Name: "chart", IsComponent: true}
	webhook := ruletest.Resource{
		Type: "kubernetes:admissionregistration.k8s.io/v1:ValidatingWebhookConfiguration", Name: "webhook", Parent: "chart",
		Inputs: "{metadata: {name: webhook}, webhooks: [{clientConfig: {caBundle: abc}}]}",
	}
	rotatedWebhook := webhook
	rotatedWebhook.Inputs = "{metadata: {name: webhook}, webhooks: [{clientConfig: {caBundle: def}}]}"
	runCases(t, testCases{
		"fresh certificate": {
			After:    resources{chartComponent, fresh},
			Expected: expectAdvisory("tls", `"tls.crt" is a certificate`, "will change on every run", "Chart's transforms", "any webhook configuration"),
		},
		"fresh certificate in stringData of a v3 Chart": {
			After:    resources{chartV3, newChartSecret("1.0.0", fmt.Sprintf("stringData: {port: 1, server.pem: %q}", generateCertificate(t, time.Now())))},
			Expected: expectAdvisory("tls", `"server.pem" is a certificate`, "Chart's transformations", "only in helm.v4.Chart"),
		},
		"old certificate":                {After: resources{chartComponent, old}},
		"fresh certificate in an update": {After: resources{chartComponent, fresh}, Mode: forecast.Deploy},
		"not in a Chart":                 {After: resources{setParent(fresh, "")}},
		"new and protected": {
			After:    resources{chartComponent, setProtect(old)},
			Expected: expectAdvisory("tls", "If the chart generates its data", "It is protected"),
		},
		"regenerated beside a webhook": {
			Before: resources{chartComponent, old, webhook}, After: resources{chartComponent, fresh, webhook}, Provider: kubernetes,
			Expected: expectAdvisory("tls", `["webhooks[*].clientConfig.caBundle"] on ValidatingWebhookConfiguration "webhook"`),
		},
		"regenerated in an update, after its webhook": {
			Before: resources{chartComponent, webhook, old}, After: resources{chartComponent, rotatedWebhook, fresh}, Provider: kubernetes, Mode: forecast.Deploy,
			Expected: expectAdvisory("tls", "minted moments ago"),
		},
		"unchanged":      {Before: resources{chartComponent, fresh}, After: resources{chartComponent, fresh}},
		"chart upgraded": {Before: resources{chartComponent, old}, After: resources{chartComponent, newTLSSecret("2.0.0", 0)}, Provider: kubernetes},
	}, rules.ChartSecretChurn)
	runCases(t, testCases{
		"yields to protected-replacement": {
			Before: resources{chartComponent, setProtect(old)}, After: resources{chartComponent, setProtect(fresh)}, Provider: kubernetes,
			Expected: expectBlocked("tls", "protected Secret", "certificate or password of your own", "the one that is live now"),
		},
	}, rules.ChartSecretChurn, rules.ProtectedReplacement)
}
