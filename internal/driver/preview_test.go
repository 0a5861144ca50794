package driver

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
)

func TestPreviewWaitsForDecryptionOnlyBeforeAStepThatCanEndIt(t *testing.T) {
	ciphertext, plaintext, changed := property.New(property.Computed).WithSecret(true), property.New("a").WithSecret(true), property.New("b").WithSecret(true)
	topic, secretProvider := forecast.Declaration{URN: topicURN, Provider: providerURN}, forecast.Declaration{URN: providerURN + "2"}
	protectedTopic := topic
	protectedTopic.Protect = true
	// It finds what only the decrypted state shows.
	edits := &rules.Rule{Name: "edits", Summary: "Edits.", Level: rules.StatefulDeletion.Level, Resource: func(p *rules.Pass, c *forecast.Change) {
		if c.Edited() {
			p.Report(rules.Finding{Headline: "It is edited"})
		}
	}}
	for name, test := range map[string]struct {
		declaration       forecast.Declaration
		hasRefresh        bool
		waits, isReported bool
	}{
		"unchanged secret":     {declaration: withInputs(topic, "name", plaintext)},
		"changed secret":       {declaration: withInputs(topic, "name", changed), isReported: true},
		"visible change":       {declaration: withInputs(topic, "size", plaintext), waits: true, isReported: true},
		"new resource":         {declaration: forecast.Declaration{URN: policyURN, Provider: providerURN}, waits: true, isReported: true},
		"protected resource":   {declaration: withInputs(protectedTopic, "name", changed), waits: true, isReported: true},
		"stateful resource":    {declaration: withInputs(forecast.Declaration{URN: renamedURN, Provider: providerURN}, "name", changed), waits: true, isReported: true},
		"secret of a provider": {declaration: withInputs(secretProvider, "name", plaintext), waits: true},
		"refresh":              {declaration: withInputs(topic, "name", plaintext), hasRefresh: true, waits: true},
	} {
		t.Run(name, func(t *testing.T) {
			engine := &fakeEngine{hasRefresh: test.hasRefresh, extraRule: edits}
			options, hasWaited := engine.buildOptions(t, forecast.Preview), false
			buildState := func(secret property.Value) *forecast.Snapshot {
				engine.extraEntries = nil
				for _, urn := range []resource.URN{topicURN, renamedURN, secretProvider.URN} {
					engine.extraEntries = append(engine.extraEntries, forecast.Entry{
						URN: urn, Custom: true, Provider: providerReference, HasEncryptedSecrets: secret.IsComputed(),
						Inputs: forecast.DecodedProperties(storedInputs.Set("name", secret)),
					})
				}
				return engine.buildSnapshot()
			}
			options.LoadEncryptedState = func() *forecast.Snapshot { return buildState(ciphertext) }
			options.LoadState = func() (*forecast.Snapshot, error) {
				hasWaited = true
				return buildState(plaintext), nil
			}
			session, err := Start(options)
			require.NoError(t, err)
			var final []forecast.FinalResource
			for _, declaration := range (program{root, provider, bucket, test.declaration}) {
				session.Analyze(declaration)
				final = append(final, forecast.FinalResource{URN: declaration.URN})
			}
			assert.Equal(t, test.waits, hasWaited)
			session.AnalyzeStack(final)
			var reported []resource.URN
			for _, decision := range engine.recorded {
				if decision.Rule == edits {
					reported = append(reported, decision.URN)
				}
			}
			if test.isReported {
				assert.Equal(t, []resource.URN{test.declaration.URN}, reported)
			} else {
				assert.Empty(t, reported)
			}
		})
	}
}
