// Package terminal makes text safe to print.
package terminal

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"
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

// EscapeLine is [Escape] for text that must stay on one line.
func EscapeLine(text string) string { return strings.ReplaceAll(Escape(text), "\n", `\n`) }

// QuoteCommand returns a shell command that [EscapeLine] leaves as it is. An argument that it would change is written
// as $'...', which bash, zsh and any shell of POSIX 2024 read.
func QuoteCommand(args ...string) string {
	quoted := make([]string, len(args))
	for i, arg := range args {
		if quoted[i] = shellquote.Join(arg); EscapeLine(arg) == arg {
			continue
		}
		quoted[i] = "$'"
		for _, b := range []byte(arg) {
			if b < ' ' || b > '~' || strings.ContainsRune(`\'<`, rune(b)) {
				quoted[i] += fmt.Sprintf(`\%03o`, b)
			} else {
				quoted[i] += string(b)
			}
		}
		quoted[i] += "'"
	}
	return strings.Join(quoted, " ")
}
