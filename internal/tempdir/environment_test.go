package tempdir

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSocketsLeaveADirectoryThatIsTooLong(t *testing.T) {
	t.Setenv(socketDirectoryVariable, "")
	longest := strings.Repeat("d", maxSocketDirectoryLength)
	assert.Equal(t, map[string]string{"TMPDIR": longest, "TMP": longest, "TEMP": longest}, BuildEnvironment(longest))
	assert.Equal(t, os.TempDir(), BuildEnvironment(longest + "d")[socketDirectoryVariable])

	t.Setenv(socketDirectoryVariable, "configured")
	assert.NotContains(t, BuildEnvironment(longest+"d"), socketDirectoryVariable)
}
