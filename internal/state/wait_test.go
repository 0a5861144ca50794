package state

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestWaitForSteps(t *testing.T) {
	const urn resource.URN = "urn:pulumi:dev::test::test:index:Object::object"
	const stepDuration = time.Hour
	unmodified := &forecast.Snapshot{Entries: []forecast.Entry{{URN: urn, Modified: "before"}}}
	deleting := &forecast.Snapshot{Entries: unmodified.Entries, PendingURNs: []resource.URN{urn}}
	deleted := &forecast.Snapshot{Entries: []forecast.Entry{{URN: urn, Modified: "after", PendingReplacement: true}}}
	replaced := &forecast.Snapshot{Entries: []forecast.Entry{{URN: urn, Modified: "after"}}}
	for name, test := range map[string]struct {
		// current is exported until stepDuration has passed. If it is nil, the export fails.
		prior, current *forecast.Snapshot
		expectedWait   time.Duration
	}{
		"a completed step":            {unmodified, replaced, 0},
		"a slow step":                 {unmodified, deleting, stepDuration},
		"a failed re-creation":        {unmodified, deleted, idleTimeout},
		"a backend with a stale read": {unmodified, unmodified, idleTimeout},
		"an earlier update's step":    {deleting, deleting, idleTimeout},
		"a failed export":             {unmodified, nil, idleTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				startTime := time.Now()
				WaitForSteps(t.Context(), func() (*forecast.Snapshot, error) {
					switch {
					case time.Since(startTime) >= stepDuration:
						return replaced, nil
					case test.current == nil:
						return nil, errors.New("unavailable")
					}
					return test.current, nil
				}, test.prior, map[resource.URN]string{urn: "before"})
				assert.Equal(t, test.expectedWait, time.Since(startTime))
			})
		})
	}
}
