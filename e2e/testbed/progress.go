package testbed

import (
	"fmt"
	"io"
	"time"
)

const progressInterval = 20 * time.Second

// logProgress writes step to output immediately, and again every progressInterval until stop is called.
func logProgress(output io.Writer, step string) (stop func()) {
	return logStatus(output, step, func() string { return step })
}

// logStatus is logProgress for a step whose status changes.
func logStatus(output io.Writer, step string, getStatus func() string) (stop func()) {
	fmt.Fprintf(output, "testbed: %s\n", step)
	start := time.Now()
	stopped := make(chan struct{})
	go func() {
		for ticks := time.Tick(progressInterval); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
				fmt.Fprintf(output, "testbed: %s elapsed: %s\n", time.Since(start).Round(time.Second), getStatus())
			}
		}
	}()
	// A send, unlike a close, waits for a write in progress.
	return func() { stopped <- struct{}{} }
}
