package kube_test

import (
	"testing"

	"github.com/blang/semver"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/kube"
)

// assertFixVersions checks which version fixes the defect for each given one; "" for one that does not have it.
func assertFixVersions(t *testing.T, defect kube.Defect, expectedFixes map[string]string) {
	t.Helper()
	for text, expected := range expectedFixes {
		version, err := semver.ParseTolerant(text)
		require.NoError(t, err)
		actual := ""
		if fixed, affected := defect.FindFix(version); affected {
			actual = fixed.String()
		}
		assert.Equal(t, expected, actual, text)
	}
}

func TestPatchUnderParentVersions(t *testing.T) {
	assertFixVersions(t, kube.PatchUnderParent, map[string]string{
		"3.29.0": "", "3.29.1": "4.5.6", "4.5.5": "4.5.6", "4.5.6": "", "4.6.0": "4.6.1", "4.6.1": "",
		"v4.6.0": "4.6.1", "4.6.0-alpha.1+abc": "4.6.1", "4.24.0-alpha.1": "",
	})
}
