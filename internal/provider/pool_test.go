package provider_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

func TestEqualConfigurationsShareAClient(t *testing.T) {
	fake := &fakePlugin{}
	pool := fake.newPool(t.Context())
	client := pool.GetClient(testSpec)
	assert.Same(t, client, pool.GetClient(forecast.ProviderSpec{URN: testSpec.URN + "2", ID: "other", Inputs: testSpec.Inputs}))
	for _, other := range []forecast.ProviderSpec{
		{URN: "urn:pulumi:dev::test::pulumi:providers:other::default", Inputs: testSpec.Inputs},
		{URN: testSpec.URN, Inputs: parseProperties(t, "region: a")},
		{URN: testSpec.URN, Inputs: testSpec.Inputs, Extensions: []apitype.Extension{{Name: "crds"}}},
	} {
		assert.NotSame(t, client, pool.GetClient(other))
	}
	assert.Empty(t, fake.calls, "GetClient must not start a plugin")
}

func TestPoolEndsTheLeastRecentlyUsedPlugin(t *testing.T) {
	fake := &fakePlugin{}
	pool := fake.newPool(t.Context())
	diffInRegion := func(region int, id resource.ID) []string {
		fake.calls = nil
		request := diffRequest
		request.ID = id
		_, err := pool.GetClient(forecast.ProviderSpec{URN: testSpec.URN, Inputs: parseProperties(t, fmt.Sprint("region: ", region))}).Diff(request)
		require.NoError(t, err)
		return fake.calls
	}
	for region := range 4 {
		assert.Equal(t, []string{"Start", "Configure", "Diff"}, diffInRegion(region, "first"))
	}
	assert.Equal(t, []string{"Diff"}, diffInRegion(0, "second"))
	assert.Equal(t, []string{"Close", "Start", "Configure", "Diff"}, diffInRegion(4, "first"))
	assert.Equal(t, []string{"Diff"}, diffInRegion(0, "third"))
	assert.Equal(t, []string{"Close", "Start", "Configure", "Diff"}, diffInRegion(1, "second"))
}

func TestPrestart(t *testing.T) {
	for name, test := range map[string]struct {
		script   map[string][]behavior
		expected []string
	}{
		"success":        {nil, []string{"Start", "Configure", "Diff"}},
		"failed start":   {map[string][]behavior{"Start": {returnError(errors.New("crashed"))}}, []string{"Start", "Start", "Configure", "Diff"}},
		"panic":          {map[string][]behavior{"Configure": {func(context.Context) error { panic("assertion") }}}, []string{"Start", "Configure", "Configure", "Diff"}},
		"hanging plugin": {map[string][]behavior{"Configure": {func(context.Context) error { time.Sleep(2 * requestTimeout); return nil }}}, []string{"Start", "Configure", "Start", "Configure", "Diff"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				fake := &fakePlugin{script: test.script}
				client := fake.newPool(t.Context()).GetClient(testSpec)
				client.Prestart()
				client.Prestart()
				synctest.Wait()
				_, err := client.Diff(diffRequest)
				require.NoError(t, err)
				assert.Equal(t, test.expected, fake.calls)
				time.Sleep(2 * requestTimeout) // Lets the hanging call return.
			})
		})
	}
}

func TestPrestartEndsNoOtherPlugin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := &fakePlugin{}
		pool := fake.newPool(t.Context())
		for region := range 5 {
			pool.GetClient(forecast.ProviderSpec{URN: testSpec.URN, Inputs: parseProperties(t, fmt.Sprint("region: ", region))}).Prestart()
			synctest.Wait()
		}
		assert.Equal(t, slices.Repeat([]string{"Start", "Configure"}, 4), fake.calls)
	})
}

func TestNoPluginStartsWithoutTempDirectory(t *testing.T) {
	fake := &fakePlugin{}
	pool := fake.newPool(t.Context())
	pool.GetTempDirectory = func() (string, error) { return "", forecast.ErrTempDirectory }
	_, err := pool.GetClient(testSpec).Diff(diffRequest)
	require.ErrorIs(t, err, forecast.ErrTempDirectory)
	assert.Empty(t, fake.calls)
}

func TestCloseWaitsForLaunch(t *testing.T) {
	for name, test := range map[string]struct{ launchDuration, expected time.Duration }{
		"already started": {0, 0},
		"still starting":  {time.Second, time.Second},
		"never starts":    {time.Hour, 2 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				fake := &fakePlugin{script: map[string][]behavior{"Start": {func(context.Context) error {
					time.Sleep(test.launchDuration)
					return nil
				}}}}
				pool, startTime := fake.newPool(ctx), time.Now()
				client := pool.GetClient(testSpec)
				go func() { _, _ = client.Diff(diffRequest) }()
				synctest.Wait()
				cancel()
				var lastKillTime time.Time
				pool.Close(func() { lastKillTime = time.Now() })
				assert.WithinRange(t, lastKillTime, startTime.Add(test.expected), startTime.Add(test.expected+100*time.Millisecond))

				time.Sleep(test.launchDuration)
				synctest.Wait()
				_, err := pool.GetClient(forecast.ProviderSpec{URN: testSpec.URN, Inputs: parseProperties(t, "region: a")}).Diff(diffRequest)
				require.Error(t, err)
				synctest.Wait()
				assert.Len(t, fake.contexts, 1, "no plugin starts after Close")
			})
		})
	}
}
