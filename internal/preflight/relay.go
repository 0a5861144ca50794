package preflight

import (
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

// relay passes the child engine's calls to a handler, until it is closed.
type relay struct {
	handler driver.Handler
	onCall  func()

	mu                   sync.Mutex
	inputs               []forecast.Properties
	isFinished, isClosed bool
}

func (r *relay) Analyze(declaration forecast.Declaration) driver.Response {
	return r.call(func() driver.Response {
		r.inputs = append(r.inputs, declaration.Inputs)
		return r.handler.Analyze(declaration)
	})
}

func (r *relay) AnalyzeStack(resources []forecast.FinalResource) driver.Response {
	return r.call(func() driver.Response {
		r.isFinished = true
		return r.handler.AnalyzeStack(resources)
	})
}

func (r *relay) call(handle func() driver.Response) driver.Response {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.isClosed {
		return driver.Response{}
	}
	r.onCall()
	defer r.onCall()
	return handle()
}

// close waits for a call in progress, and reports whether the child reached the end of the stack.
func (r *relay) close() (isFinished bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.isClosed = true
	return r.isFinished
}

// decodeInputs returns the inputs that the child declared, any of which its error may quote.
func (r *relay) decodeInputs() []property.Map {
	var decoded []property.Map
	for _, encoded := range r.inputs {
		if inputs, err := encoded.Decode(); err == nil {
			decoded = append(decoded, inputs)
		}
	}
	return decoded
}
