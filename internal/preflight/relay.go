package preflight

import (
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

// relay records the child engine's calls and passes them to a session, if there is one, until it is closed.
type relay struct {
	session driver.Session
	onCall  func()

	mu                   sync.Mutex
	declarations         []forecast.Declaration
	isDeclared           map[resource.URN]bool
	final                []forecast.FinalResource
	isFinished, isClosed bool
}

func (r *relay) Analyze(declaration forecast.Declaration) driver.Response {
	r.mu.Lock()
	defer r.mu.Unlock()
	// A child engine that has loaded this pack twice makes each call twice.
	if r.isClosed || r.isDeclared[declaration.URN] {
		return driver.Response{}
	}
	r.isDeclared[declaration.URN], r.declarations = true, append(r.declarations, declaration)
	return r.forward(func() driver.Response { return r.session.Analyze(declaration) })
}

func (r *relay) AnalyzeStack(final []forecast.FinalResource) driver.Response {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.isClosed || r.isFinished {
		return driver.Response{}
	}
	r.isFinished, r.final = true, final
	return r.forward(func() driver.Response { return r.session.AnalyzeStack(final) })
}

func (r *relay) forward(call func() driver.Response) driver.Response {
	if r.onCall(); r.session == nil {
		return driver.Response{}
	}
	defer r.onCall()
	return call()
}

// close waits for a call in progress. The fields do not change after that.
func (r *relay) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.isClosed = true
}

// decodeInputs returns the inputs that the child declared, any of which its error may quote.
func (r *relay) decodeInputs() []property.Map {
	var decoded []property.Map
	for _, declaration := range r.declarations {
		if inputs, err := declaration.Inputs.Decode(); err == nil {
			decoded = append(decoded, inputs)
		}
	}
	return decoded
}
