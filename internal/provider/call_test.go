package provider_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/provider"
)

func TestRetry(t *testing.T) {
	crashErr := status.Error(codes.Unavailable, "connection reset")
	crash, reject := returnError(crashErr), returnError(status.Error(codes.InvalidArgument, "rejected"))
	plainError, missing := returnError(errors.New("not gRPC")), returnError(forecast.ErrPluginMissing)
	panicInClient := func(context.Context) error { panic("assertion failed") }
	const retried, restarted = "Start Configure Diff Diff", "Start Configure Diff Start Configure Diff"
	for name, test := range map[string]struct {
		method                       string
		script                       []behavior
		expectedCalls, expectedError string
		expectedDuration             time.Duration
		isPermanent                  bool
	}{
		"success":                {expectedCalls: "Start Configure Diff"},
		"one rejection":          {method: "Diff", script: []behavior{reject}, expectedCalls: retried},
		"two rejections":         {method: "Diff", script: []behavior{reject, reject}, expectedCalls: retried, expectedError: "rejected"},
		"non-gRPC error":         {method: "Diff", script: []behavior{plainError, plainError}, expectedCalls: retried, expectedError: "not gRPC"},
		"one crash":              {method: "Diff", script: []behavior{crash}, expectedCalls: restarted},
		"crash as rpcerror":      {method: "Diff", script: []behavior{returnError(rpcerror.Convert(crashErr))}, expectedCalls: restarted},
		"two crashes":            {method: "Diff", script: []behavior{crash, crash}, expectedCalls: restarted, expectedError: "connection reset", isPermanent: true},
		"crash, then rejection":  {method: "Diff", script: []behavior{crash, reject}, expectedCalls: restarted, expectedError: "rejected"},
		"panic":                  {method: "Diff", script: []behavior{panicInClient, panicInClient}, expectedCalls: restarted, expectedError: "assertion failed", isPermanent: true},
		"one timeout":            {method: "Diff", script: []behavior{blockUntilCancelled}, expectedCalls: restarted, expectedDuration: requestTimeout},
		"two timeouts":           {method: "Diff", script: []behavior{blockUntilCancelled, blockUntilCancelled}, expectedCalls: restarted, expectedError: "after 1m0s", expectedDuration: 2 * requestTimeout, isPermanent: true},
		"timeout during startup": {method: "Start", script: []behavior{blockUntilCancelled}, expectedCalls: "Start Start Configure Diff", expectedDuration: requestTimeout},
		"missing plugin":         {method: "Start", script: []behavior{missing, missing}, expectedCalls: "Start Start", expectedError: "not installed", isPermanent: true},
		"Configure fails":        {method: "Configure", script: []behavior{reject, reject}, expectedCalls: "Start Configure Start Configure", expectedError: "rejected", isPermanent: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				fake := &fakePlugin{script: map[string][]behavior{test.method: test.script}}
				client, startTime := fake.newPool(t.Context()).GetClient(testSpec), time.Now()
				_, err := client.Diff(diffRequest)
				synctest.Wait()
				if test.expectedError == "" {
					require.NoError(t, err)
				} else {
					require.Contains(t, fmt.Sprint(err, forecast.GetErrorOutput(err)), test.expectedError)
					assert.Equal(t, !test.isPermanent, errors.Is(err, provider.ErrRequestFailed))
				}
				assert.Equal(t, test.expectedCalls, strings.Join(fake.calls, " "))
				assert.Equal(t, test.expectedDuration, time.Since(startTime))
				for index, ctx := range fake.contexts {
					assert.Equal(t, test.isPermanent || index < len(fake.contexts)-1, ctx.Err() != nil, "instance %d is cancelled", index)
				}

				fake.calls = nil
				laterRequest := diffRequest
				laterRequest.ID = "other"
				_, laterErr := client.Diff(laterRequest)
				if test.isPermanent {
					assert.Equal(t, err, laterErr)
					assert.Empty(t, fake.calls)
				} else {
					require.NoError(t, laterErr)
					assert.Equal(t, []string{"Diff"}, fake.calls)
				}
			})
		})
	}
}

func TestCancellationEndsRequestWithoutRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		fake, startTime := &fakePlugin{script: map[string][]behavior{"Diff": {blockUntilCancelled}}}, time.Now()
		_, err := fake.newPool(ctx).GetClient(testSpec).Diff(diffRequest)
		require.Error(t, err)
		synctest.Wait()
		assert.Equal(t, time.Second, time.Since(startTime))
		assert.Equal(t, []string{"Start", "Configure", "Diff"}, fake.calls)
	})
}
