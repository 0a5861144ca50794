package testbed

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEnsureCachedPopulatesOncePerInput(t *testing.T) {
	t.Setenv("HOLDFAST_TOOLS", t.TempDir())
	var (
		populateCount atomic.Int32
		callers       sync.WaitGroup
	)
	for _, version := range []string{"1", "1", "1", "2", "2"} {
		callers.Go(func() {
			directory, err := EnsureCached("tool", []string{version}, func(directory string) error {
				populateCount.Add(1)
				return writeFile(filepath.Join(directory, version), "", 0o600)
			})
			if assert.NoError(t, err) {
				assert.FileExists(t, filepath.Join(directory, version))
			}
		})
	}
	callers.Wait()
	assert.EqualValues(t, 2, populateCount.Load())
}

func TestEnsureCachedDiscardsPartialDirectory(t *testing.T) {
	t.Setenv("HOLDFAST_TOOLS", t.TempDir())
	_, err := EnsureCached("tool", nil, func(directory string) error {
		return errors.Join(writeFile(filepath.Join(directory, "partial"), "", 0o600), assert.AnError)
	})
	require.ErrorIs(t, err, assert.AnError)

	directory, err := EnsureCached("tool", nil, func(directory string) error { return writeFile(filepath.Join(directory, "complete"), "", 0o600) })
	require.NoError(t, err)
	assert.FileExists(t, filepath.Join(directory, "complete"))
	assert.NoFileExists(t, filepath.Join(directory, "partial"))
}
