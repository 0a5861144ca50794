package testbed

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestLogProgressRepeatsUntilStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var output strings.Builder
		stop := logProgress(&output, "building")
		time.Sleep(50 * time.Second)
		stop()
		time.Sleep(time.Hour)
		assert.Equal(t, "testbed: building\ntestbed: 20s elapsed: building\ntestbed: 40s elapsed: building\n", output.String())
	})
}
