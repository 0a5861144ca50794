// Package terminal makes text safe to print.
package terminal

import (
	"strconv"
	"strings"
	"unicode"
)

// Escape keeps users' text from acting on a terminal: it escapes control characters other than line breaks, and
// the opening of Pulumi's own color directives. Inside a quoted string the escapes still mean the same text.
func Escape(message string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(message, "<{%", `<\u007b%`) {
		if r == '\n' || unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}
