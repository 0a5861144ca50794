package glob

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzGlobs(f *testing.F) {
	f.Add("urn:pulumi:*::aws:rds/*::db-?", "urn:pulumi:prod::shop::aws:rds/instance:Instance::db-é")
	f.Add("*[0]*", "queue[0]")
	f.Add(`a\*\\*`, `a*\c`)
	f.Add(strings.Repeat("*a", 20)+"b*", strings.Repeat("a", 200))
	f.Fuzz(func(t *testing.T, pattern, text string) {
		if !utf8.ValidString(pattern) || !utf8.ValidString(text) {
			return // Neither JSON nor protobuf can carry it.
		}
		expression := regexp.MustCompile(`(?s)\\?.`).ReplaceAllStringFunc(pattern, func(token string) string {
			switch token {
			case "*":
				return ".*"
			case "?":
				return "."
			case `\`:
				return "$." // A dangling escape matches nothing.
			}
			return regexp.QuoteMeta(strings.TrimPrefix(token, `\`))
		})
		require.Equal(t, regexp.MustCompile("(?s)^"+expression+"$").MatchString(text), Pattern(pattern).Matches(text))
	})
}
