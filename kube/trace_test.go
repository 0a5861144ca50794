package kube_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestAnUnchangedObjectNeedsItsProviderOnlyAfterDrift(t *testing.T) {
	const claim = "spec: {accessModes: [ReadWriteOnce], storageClassName: fast}"
	for name, test := range map[string]struct {
		inputs, outputs string
		expected        bool
	}{
		"equal":                 {claim, claim, false},
		"defaults of a server":  {claim, "{spec: {accessModes: [ReadWriteOnce], storageClassName: fast, volumeMode: Block}, status: {}}", false},
		"a write-only field":    {"stringData: {key: a}", "data: {key: YQ==}", false},
		"a secret output":       {"data: {key: a}", "data: !secret {key: a}", false},
		"a drifted field":       {claim, "spec: {accessModes: [ReadWriteOnce], storageClassName: slow}", true},
		"a drifted element":     {claim, "spec: {accessModes: [ReadOnlyMany], storageClassName: fast}", true},
		"a diff on live status": {`metadata: {annotations: {pulumi.com/replaceUnready: "true"}}`, "{}", true},
	} {
		t.Run(name, func(t *testing.T) {
			inputs, err := ruletest.ParseProperties(test.inputs)
			require.NoError(t, err)
			outputs, err := ruletest.ParseProperties(test.outputs)
			require.NoError(t, err)
			assert.Equal(t, test.expected, kube.GetTraits(kube.ConfigMapType).MayReplaceUnchanged(inputs, outputs))
		})
	}
}
