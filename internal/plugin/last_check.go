package plugin

import (
	"fmt"
	"os"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/proxy"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
	"github.com/holdfast-policy/holdfast/rules"
)

// WrapperVariable is set by the wrapper. For an inline update it holds the proxy's address, a space, and its directory.
const WrapperVariable = "HOLDFAST_WRAPPER"

const lastCheckName = "last-check"

// joinProxy gives the run a last check, if the wrapper's proxy is there. An organization's pack has none, because it
// does not know the exceptions that the engine would apply.
func (p *Plugin) joinProxy() error {
	value, isWrapped := os.LookupEnv(WrapperVariable)
	if !isWrapped || p.options.IsExcepted == nil {
		return nil
	}
	language := proxy.Language{Directory: p.shared}
	if directory, isInline := strings.CutPrefix(value, p.engine.GetClient()+" "); isInline {
		language.Directory = tempdir.OpenShared(directory)
	}
	p.options.RunOptions.HasLastCheck = p.engine.Command == pulumicli.PreviewCommand || language.IsAnnounced()
	switch {
	case p.options.Mode != forecast.Deploy:
		return nil
	case !p.options.RunOptions.HasLastCheck:
		fmt.Fprintln(os.Stderr, "This update has no last check, because Pulumi did not take its language host from PATH.")
		return nil
	}
	p.program = &proxy.Program{CheckDeletions: p.checkDeletions}
	p.options.Program = p.program
	if err := p.program.Join(p.ctx, language); err != nil {
		return fmt.Errorf("joining the wrapper's proxy: %w", err)
	}
	return nil
}

// checkDeletions implements [proxy.Program.CheckDeletions].
func (p *Plugin) checkDeletions(registerComponent func(typ, name string)) (isAllowed bool) {
	var response driver.Response
	stack := p.options.Run.Stack
	p.sessionMutex.Lock()
	// The program of an update that has been stopped is incomplete.
	isStopped := p.isStopShown || p.ctx.Err() != nil
	if !isStopped {
		urn := resource.CreateURN(lastCheckName, driver.LastCheckType, "", stack.Project, stack.Name)
		response = p.session.Analyze(forecast.Declaration{URN: urn})
	}
	p.sessionMutex.Unlock()
	if !response.StopsRun() {
		return !isStopped
	}
	registerComponent(driver.LastCheckType, lastCheckName)
	p.sessionMutex.Lock()
	defer p.sessionMutex.Unlock()
	// A plan or a transform can fail the component before its Analyze call.
	if !p.isStopShown {
		fmt.Fprint(os.Stderr, formatResponse(response))
	}
	return false
}

// reportBypassedProxy stops an update that counts on a last check, and whose program has started without the proxy.
func reportBypassedProxy(urn resource.URN) driver.Response {
	return driver.Response{Decisions: []enforcement.Decision{{
		Rule: rules.ForecastUnavailable, Status: enforcement.Blocked, URN: urn, Certainty: rules.Unchecked,
		Headline: "The program has started without the wrapper's proxy, so nothing would check its deletions",
		Fix:      []string{"run this update without " + WrapperVariable + " in its environment, or under a wrapper of its own."},
	}}}
}
