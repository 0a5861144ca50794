package driver

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

// lazySession starts an update's [Session] at the first call that needs it.
type lazySession struct {
	get func() Session
	// canQueueRoot needs a last check. Without one, no other call may come between the root's and the deletions.
	canQueueRoot bool
	root         *forecast.Declaration
}

func (l *lazySession) Analyze(declaration forecast.Declaration) Response {
	if l.canQueueRoot && declaration.URN.QualifiedType() == resource.RootStackType {
		l.root, l.canQueueRoot = &declaration, false
		return Response{}
	}
	return l.callAfterRoot(declaration.URN, func() Response { return l.get().Analyze(declaration) })
}

func (l *lazySession) AnalyzeStack(final []forecast.FinalResource) Response {
	return l.callAfterRoot("", func() Response { return l.get().AnalyzeStack(final) })
}

// callAfterRoot returns the root's findings with those of the call about the resource shownOn, unless they stop the run.
func (l *lazySession) callAfterRoot(shownOn resource.URN, call func() Response) Response {
	var first Response
	if l.canQueueRoot = false; l.root != nil {
		first = l.get().Analyze(*l.root)
		first.Decisions, l.root = relocate(first.Decisions, shownOn), nil
	}
	if first.StopsRun() {
		return first
	}
	response := call()
	response.Decisions = slices.Concat(first.Decisions, response.Decisions)
	return response
}
