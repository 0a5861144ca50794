package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
)

// Recorder collects decisions and writes them out. It is safe for concurrent use, so that a cancelled run can write
// while a rule still waits for a provider.
type Recorder struct {
	paths []string
	// lockFiles excludes the other packs of the run until the returned function is called.
	lockFiles func() (unlock func())

	mu     sync.Mutex
	report Report
	// isDirty is set while the files are out of date.
	isDirty bool
	err     error
}

// NewRecorder takes a comma-separated list of files.
func NewRecorder(paths, pack, version string) *Recorder {
	r := &Recorder{lockFiles: func() func() { return func() {} }, report: Report{Version: formatVersion, Pack: pack, PackVersion: version, Findings: []Finding{}}}
	for path := range strings.SplitSeq(paths, ",") {
		if path = strings.TrimSpace(path); path != "" {
			r.paths = append(r.paths, path)
		}
	}
	return r
}

// ShareFiles makes the recorder keep what other packs with the same runID write to its files. Call it before Begin.
func (r *Recorder) ShareFiles(runID string, lockFiles func() (unlock func())) {
	r.report.Run, r.lockFiles = runID, lockFiles
}

// SetMode is for an update that ends with its preflight.
func (r *Recorder) SetMode(mode forecast.Mode) {
	r.updateReport(func(report *Report) { report.Mode = modes[mode] })
}

// Begin writes an incomplete report at once, so that an earlier run's can never pass for this one's.
func (r *Recorder) Begin(stack config.Stack, mode forecast.Mode) {
	r.updateReport(func(report *Report) {
		report.Organization, report.Project, report.Stack, report.Mode = stack.Organization, stack.Project, stack.Name, modes[mode]
	})
	r.Write()
}

// Add records a decision.
func (r *Recorder) Add(decision enforcement.Decision) {
	r.updateReport(func(report *Report) {
		report.Findings = append(report.Findings, convertDecision(decision))
		report.Blocked = report.Blocked || decision.Status.IsBlocking()
	})
}

// Finish writes the report of a run that has reached the end of the stack.
func (r *Recorder) Finish(isComplete bool) {
	r.updateReport(func(report *Report) { report.Complete = isComplete })
	r.Write()
}

func (r *Recorder) updateReport(change func(*Report)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.paths) > 0 {
		change(&r.report)
		r.isDirty = true
	}
}

// Write brings the files up to date, each atomically.
func (r *Recorder) Write() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.isDirty {
		return
	}
	r.report.sortFindings()
	r.isDirty, r.err = false, nil
	defer r.lockFiles()()
	for _, path := range r.paths {
		if err := r.report.writeFile(path); err != nil {
			r.err = errors.Join(r.err, fmt.Errorf("the report %q cannot be written: %w", path, err))
		}
	}
}

// Err is what went wrong with the last write.
func (r *Recorder) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.err
}

// ListPaths returns the files that the recorder writes.
func (r *Recorder) ListPaths() []string { return slices.Clone(r.paths) }
