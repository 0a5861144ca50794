package process

import (
	"context"
	"fmt"
	"time"
)

// CallWithTimeout is for a function that can wait for a child process which it cannot cancel. That ends with the pack.
func CallWithTimeout[T any](ctx context.Context, timeout time.Duration, call func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		var r result
		defer func() {
			// The value of a panic could quote a secret.
			if cause := recover(); cause != nil {
				r.err = fmt.Errorf("a panic of type %T", cause)
			}
			done <- r
		}()
		r.value, r.err = call()
	}()
	var zero T
	select {
	case r := <-done:
		return r.value, r.err
	case <-time.After(timeout):
		return zero, fmt.Errorf("timed out after %s", timeout)
	case <-ctx.Done():
		return zero, ctx.Err()
	}
}
