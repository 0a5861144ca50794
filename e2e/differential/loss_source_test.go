package differential

import (
	"context"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// A programSource decides which resources each run of a program declares.
type programSource interface {
	// serveRun handles one Run call, and passes that run's resources to declare.
	serveRun(request *pulumirpc.RunRequest, declare func(*program) error) error
}

func (p *program) serveRun(_ *pulumirpc.RunRequest, declare func(*program) error) error {
	return declare(p)
}

// A sourceHost is the languageHost of a programSource.
type sourceHost struct {
	languageHost

	source  programSource
	options runOptions
}

func (h sourceHost) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	return &pulumirpc.RunResponse{}, h.source.serveRun(request, func(p *program) error {
		// A preflight can run the program while the update does, so each run has an execution of its own.
		e := &execution{program: p, runOptions: h.options}
		_, err := languageHost{run: e.registerAll}.Run(ctx, request)
		return err
	})
}
