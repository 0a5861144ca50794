//go:build !unix

package process

import "context"

// WatchGroupInterrupt does nothing: Ctrl-C reaches every process of a console.
func WatchGroupInterrupt(context.Context, int, func()) (stop func()) { return func() {} }
