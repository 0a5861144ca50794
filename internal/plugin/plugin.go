// Package plugin connects the driver to the real sources of facts, for the lifetime of one pack process.
package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/helm"
	"github.com/holdfast-policy/holdfast/internal/kubeconfig"
	"github.com/holdfast-policy/holdfast/internal/preflight"
	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/proxy"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/report"
	"github.com/holdfast-policy/holdfast/internal/state"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
	"github.com/holdfast-policy/holdfast/kube"
)

// preflightTimeoutFactor allows for a program that compiles before it registers anything.
const preflightTimeoutFactor = 5

// Plugin serves one preview, update or audit. Only Close is safe for concurrent use.
type Plugin struct {
	// ParentPort is set in a preflight of this pack. The engine must be given that port instead of one of this process.
	ParentPort int

	ctx          context.Context // The export and the providers outlive the calls that start them.
	cancel       context.CancelFunc
	engine       *pulumicli.Engine
	timeout      time.Duration
	servePreview preflight.ServeFunc
	pool         *provider.Pool
	clusters     *helm.Pool
	recorder     *report.Recorder
	private      tempdir.Private
	shared       *tempdir.Shared
	watchdog     process.Watchdog
	closeOnce    sync.Once

	// stopInterruptWatch is set in an update.
	stopInterruptWatch func()

	packDirectory string
	options       driver.Options
	session       driver.Session
	// program is set in an update that has a last check. That comes from another caller than the engine, hence sessionMutex.
	program      *proxy.Program
	sessionMutex sync.Mutex
	// isStopShown is set once the engine has been given a finding that stops the run.
	isStopShown bool
	// isIdle is set in a refresh, in the preflight of another pack, and once a destroy is checked.
	isIdle bool
}

// New reads the environment. Until ConfigureStack is called, the run is an audit.
func New(pack driver.Pack, engine *pulumicli.Engine, servePreview preflight.ServeFunc) (*Plugin, error) {
	p := &Plugin{engine: engine, servePreview: servePreview}
	p.ParentPort, p.isIdle = preflight.FindParent(p.engine, pack.Name)
	p.isIdle = p.isIdle || p.engine.Command == pulumicli.RefreshCommand
	p.shared, p.recorder = tempdir.NewShared(p.engine.ReadIdentity()), report.NewRecorder(os.Getenv("HOLDFAST_REPORT"), pack.Name, pack.Version)
	// The Node language host sends no Handshake, but starts the pack in its directory.
	p.packDirectory, _ = os.Getwd()
	log, logErr := newLogger(pack.Name)
	timeout, timeoutErr := ReadTimeout()
	if err := errors.Join(validatePack(pack), logErr, timeoutErr, pulumicli.EnterProgramDirectory()); err != nil {
		p.recordFailedStart()
		return nil, err
	}
	p.timeout = timeout
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.private.OnCreate = func(path string) { p.watchdog.Start(p.ctx, path, p.shared) }
	p.pool = provider.NewPool(p.ctx, provider.PoolOptions{
		Plugins: provider.Launcher{LoadProject: p.engine.LoadProject}, Timeout: timeout, Log: log,
		GetTempDirectory: p.private.GetPath, OnLaunch: p.watchdog.Update,
	})
	p.clusters = &helm.Pool{Context: p.ctx, Timeout: timeout, Log: log, GetTempDirectory: p.private.GetPath}
	now := time.Now()
	p.options = driver.Options{
		Pack: pack, Mode: forecast.Audit, StartTime: now, Providers: p.pool, Recorder: p.recorder, Log: log,
		Run: enforcement.Run{
			EnvironmentCodes: config.Codes{os.Getenv(enforcement.ApproveVariable)}, Date: now.UTC().Format(time.DateOnly),
		},
		Kube:           kube.Sources{LoadKubeconfig: kubeconfig.Load, GetClient: p.getClusterClient},
		ShareUsedCodes: func(used enforcement.UsedCodes) (enforcement.UsedCodes, bool) { return used, true },
	}
	var err error
	p.options.Settings, err = config.Parse(pack.ListRules(), nil)
	return p, err
}

// getClusterClient starts the watchdog, because the client can run a credential command and a post-renderer.
func (p *Plugin) getClusterClient(config property.Map) kube.Client {
	_, _ = p.private.GetPath() // Without a directory, only a kill of the pack alone leaves a child behind.
	return p.clusters.GetClient(config)
}

func validatePack(pack driver.Pack) error {
	if err := pack.Validate(); err != nil {
		return fmt.Errorf("the policy pack is invalid: %w", err)
	}
	return nil
}

// recordFailedStart keeps the report of an earlier run from passing for this one's.
func (p *Plugin) recordFailedStart() {
	if p.isIdle {
		return
	}
	mode := forecast.Audit
	if p.engine.IsUpdate() {
		mode = forecast.Deploy
	} else if p.engine.Command == pulumicli.PreviewCommand || p.engine.IsDestroy() {
		mode = forecast.Preview
	}
	p.beginReport(config.Stack{}, mode)
	p.shared.Close()
}

func (p *Plugin) beginReport(stack config.Stack, mode forecast.Mode) {
	pid, startTime := p.engine.ReadIdentity()
	// `pulumi watch` has many updates in one process, which do no harm by sharing an ID: each pack replaces its own part.
	p.recorder.ShareFiles(hashKey(fmt.Sprint(pid, startTime, mode)), func() func() { return p.shared.Lock("lock-reports") })
	p.recorder.Begin(stack, mode)
}

// SetPackDirectory records where the engine found the pack.
func (p *Plugin) SetPackDirectory(directory string) {
	p.packDirectory = cmp.Or(directory, p.packDirectory)
}

// ConfigureStack makes the run a preview or an update of the stack, whose configuration is stackConfig.
func (p *Plugin) ConfigureStack(stack config.Stack, mode forecast.Mode, stackConfig property.Map) {
	if p.isIdle {
		return
	}
	if p.engine.IsDestroy() || p.engine.Command == pulumicli.RefreshCommand {
		mode = forecast.Preview // Its check precedes every step.
	} else if mode == forecast.Deploy {
		// The engine does not pass Ctrl-C on to a pack until Configure has returned.
		enginePID, _ := p.engine.ReadIdentity()
		p.stopInterruptWatch = process.WatchGroupInterrupt(p.ctx, enginePID, p.cancel)
	}
	go tempdir.RemoveStale()
	p.options.Mode, p.options.RunOptions = mode, p.engine.BuildRunOptions()
	p.options.Run.Stack, p.options.Run.StackCodes = stack, enforcement.ReadStackCodes(stackConfig)
	if !p.options.Run.StackCodes.IsEmpty() {
		p.options.ShareUsedCodes = joinExchange(p.shared).shareUsedCodes
	}
	name := stack.Name
	if stack.Organization != "" {
		name = path.Join(stack.Organization, stack.Project, name)
	}
	exporter := state.Exporter{Engine: p.engine, Stack: name, Timeout: p.timeout}
	encrypted := make(chan *forecast.Snapshot, 1)
	loadState := sync.OnceValues(func() (*forecast.Snapshot, error) {
		defer close(encrypted)
		startTime := time.Now()
		snapshot, err := exporter.Export(p.ctx, func(snapshot *forecast.Snapshot) { encrypted <- snapshot })
		p.options.Log.Debug("read prior state", "duration", time.Since(startTime), "ok", err == nil)
		return snapshot, err
	})
	p.options.LoadState, p.options.LoadEncryptedState = loadState, sync.OnceValue(func() *forecast.Snapshot { return <-encrypted })
	p.options.FindConsumers = sync.OnceValue(func() forecast.Consumers {
		startTime := time.Now()
		consumers := exporter.FindConsumers(p.ctx)
		p.options.Log.Debug("searched for consumers", "duration", time.Since(startTime), "unread", consumers.UnreadCount)
		return consumers
	})
	p.options.ReadCurrentState = func() (*forecast.Snapshot, error) { return exporter.ExportEncrypted(p.ctx) }
	p.options.WaitForSteps = func(modifiedBefore map[resource.URN]string) {
		if prior, err := loadState(); err == nil {
			state.WaitForSteps(p.ctx, p.options.ReadCurrentState, prior, modifiedBefore)
		}
	}
	go func() { _, _ = loadState() }()
	p.beginReport(stack, mode)
	configDigest := p.linkPreview(summaryFile{p.shared, "summary-" + hashKey(name, p.options.Pack.Name, p.packDirectory)})
	if p.engine.Command != pulumicli.ImportCommand {
		p.options.Preflight = p.newPreflight(stack, name, stackConfig, configDigest)
	}
}

func (p *Plugin) newPreflight(stack config.Stack, qualifiedName string, stackConfig property.Map, configDigest string) *preflight.Runner {
	// Every DIY backend accepts the bare name, and a legacy one no other.
	if stack.Organization == "organization" {
		qualifiedName = stack.Name
	}
	return &preflight.Runner{
		Context: p.ctx, Engine: p.engine, PackName: p.options.Pack.Name, Stack: qualifiedName,
		IdleTimeout: preflightTimeoutFactor * p.timeout, Secrets: stackConfig, Serve: p.servePreview, Log: p.options.Log,
		CheckOptions: func() error {
			if !p.engine.HasKnownOptions() {
				return forecast.ErrCommandUnknown
			} else if digestConfig(p.engine, stack.Name) != configDigest {
				return forecast.ErrConfigChanged
			}
			return nil
		},
		GetTempDirectory: p.private.GetPath, LockProgram: func() func() { return p.shared.Lock("lock-program") },
	}
}

// Configure applies the policy pack configuration. It is the engine's last call before it starts the program, so an
// update runs its preflight here. Cancelling ctx during that ends the run.
func (p *Plugin) Configure(ctx context.Context, entries map[string]config.Entry) (err error) {
	p.options.IsExcepted = p.readLocalConfig(entries)
	if p.options.Settings, err = config.Parse(p.options.Pack.ListRules(), entries); err != nil || p.isIdle || p.session != nil {
		return err
	}
	defer context.AfterFunc(ctx, p.cancel)()
	if p.options.RunOptions.IsDestroy {
		return p.checkCommand()
	}
	if err = p.joinProxy(); err == nil && p.options.Mode == forecast.Deploy {
		defer p.stopInterruptWatch()
		p.session, err = driver.Start(p.options)
	}
	return err
}

// Analyze calls [driver.Session.Analyze].
func (p *Plugin) Analyze(declaration forecast.Declaration) driver.Response {
	if p.isIdle {
		return driver.Response{}
	}
	p.sessionMutex.Lock()
	defer p.sessionMutex.Unlock()
	if p.program != nil && !p.program.HasStarted() {
		return reportBypassedProxy(declaration.URN)
	}
	response := p.getSession(declaration.URN).Analyze(declaration)
	p.isStopShown = p.isStopShown || response.StopsRun()
	return printEpilogue(response)
}

// AnalyzeStack calls [driver.Session.AnalyzeStack].
func (p *Plugin) AnalyzeStack(resources []forecast.FinalResource) driver.Response {
	if p.isIdle {
		return driver.Response{}
	}
	p.sessionMutex.Lock()
	defer p.sessionMutex.Unlock()
	return printEpilogue(p.getSession("").AnalyzeStack(resources))
}

// printEpilogue uses stderr, which the engine shows after the findings. It would sort one more finding among them.
func printEpilogue(response driver.Response) driver.Response {
	if response.Epilogue != "" {
		fmt.Fprintln(os.Stderr, response.Epilogue)
	}
	return response
}

func (p *Plugin) getSession(firstURN resource.URN) driver.Session {
	if p.session == nil {
		if p.options.Mode == forecast.Audit {
			if firstURN != "" {
				p.options.Run.Stack = config.Stack{Project: string(firstURN.Project()), Name: string(firstURN.Stack())}
			}
			p.beginReport(p.options.Run.Stack, forecast.Audit)
		}
		p.session, _ = driver.Start(p.options) // Only an update can fail to start, and Configure has started that.
	}
	return p.session
}

// Close writes the reports, and ends all that the plugin started.
func (p *Plugin) Close() {
	p.closeOnce.Do(func() {
		p.cancel()
		p.recorder.Write()
		p.pool.Close(process.KillDescendants)
		p.watchdog.KillGroups()
		p.shared.Close()
		if err := p.private.Remove(); err != nil {
			p.pool.Log.Warn("could not remove the temporary directory", "error", err)
		}
	})
}
