package terminal_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/terminal"
)

func TestEscapeKeepsTextAsText(t *testing.T) {
	assert.Equal(t, "a → b\n"+`\x1b[2J\r\u202e<\u007b%fg 1%}>`, terminal.Escape("a → b\n\x1b[2J\r\u202e<{%fg 1%}>"))
}

func TestAShellReadsAQuotedCommandAsItsArguments(t *testing.T) {
	args := []string{"plain", "it's a $name", "line\nbreak", "\x1b[2K1", "<{%reset%}>'\\n", "é\u202e"}
	command := terminal.QuoteCommand(append([]string{"printf", `%s\0`}, args...)...)
	assert.Equal(t, command, terminal.EscapeLine(command))
	output, err := exec.CommandContext(t.Context(), "bash", "-c", command).Output()
	require.NoError(t, err)
	assert.Equal(t, strings.Join(args, "\x00")+"\x00", string(output))
}
