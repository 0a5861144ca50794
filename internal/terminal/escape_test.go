package terminal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/internal/terminal"
)

func TestEscapeKeepsTextAsText(t *testing.T) {
	assert.Equal(t, "a → b\n"+`\x1b[2J\r\u202e<\u007b%fg 1%}>`, terminal.Escape("a → b\n\x1b[2J\r\u202e<{%fg 1%}>"))
}
