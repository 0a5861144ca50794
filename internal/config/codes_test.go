package config

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCodesAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{
		"habcdefghj,h123456789", " HABCDEFGHJ , H123456789, ", "habcd efghj,h1234 56789", "habcdefghj h123456789",
		`["habcdefghj", "h123456789"]`, "habcdefghj\r\nh123456789\r\n", "habcdefghj,habcdefghj;h123456789",
	} {
		codes, isMalformed := Codes{typed}.Normalize()
		assert.Equal(t, []string{"habcdefghj", "h123456789"}, codes, typed)
		assert.False(t, isMalformed, typed)
	}
	codes, isMalformed := Codes{"true,habcdefghj"}.Normalize()
	assert.Equal(t, []string{"habcdefghj"}, codes)
	assert.True(t, isMalformed)
}

func FuzzCodes(f *testing.F) {
	f.Add("habcdefghj, H1234 56789")
	f.Add("ħ,,\x00")
	f.Fuzz(func(t *testing.T, typed string) {
		codes, _ := Codes{typed}.Normalize()
		for _, code := range codes {
			require.Regexp(t, `^h[0-9a-z]{9}$`, code)
		}
		again, isMalformed := Codes{strings.Join(codes, ",")}.Normalize()
		require.Equal(t, codes, again)
		require.False(t, isMalformed)
		require.True(t, Codes{typed, "hq9dkkb5sp"}.Contains("hq9dkkb5sp"), "other text must not hide a code")
	})
}
