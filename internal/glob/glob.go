// Package glob matches the patterns of the configuration.
package glob

import (
	"slices"
	"strings"

	"github.com/tidwall/match"
)

// Pattern is a pattern in which * stands for any text, separators included, and ? for one character.
// A backslash makes the next character stand for itself.
type Pattern string

// Matches reports whether the whole text matches the pattern.
func (g Pattern) Matches(text string) bool { return match.Match(text, string(g)) }

// MayMatchPrefix is false if the pattern matches no text that starts with the prefix.
func (g Pattern) MayMatchPrefix(prefix string) bool {
	literal := string(g[:strings.IndexAny(string(g)+"*", `*?\`)])
	return strings.HasPrefix(literal, prefix) || literal != string(g) && strings.HasPrefix(prefix, literal)
}

// MatchesAny reports whether one of the patterns matches the text.
func MatchesAny(globs []Pattern, text string) bool {
	return slices.ContainsFunc(globs, func(g Pattern) bool { return g.Matches(text) })
}
