package plugin

import (
	"encoding/json/v2"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

// summaryFile passes a preview's summary to the pack process of its update.
type summaryFile struct {
	directory *tempdir.Shared
	name      string
}

// savedSummary is a summary with the digests of what its preview started from.
type savedSummary struct {
	Summary driver.PreviewSummary `json:"summary"`
	Project projectDigest         `json:"project"`
}

// save ignores an error, after which the update runs a preflight.
func (f summaryFile) save(saved savedSummary) {
	if content, err := json.Marshal(saved); err == nil {
		_ = f.directory.WritePersistentFile(f.name, content)
	}
}

// load removes the file.
func (f summaryFile) load() (saved savedSummary, isFound bool) {
	content, err := f.directory.ReadAndRemoveFile(f.name)
	return saved, err == nil && json.Unmarshal(content, &saved) == nil
}

// linkPreview connects a preview to the update that follows it in the same engine. It returns the digest of the
// configuration file as the engine has read it, which it does once for both.
func (p *Plugin) linkPreview(file summaryFile) (configDigest string) {
	stack := p.options.Run.Stack.Name
	if p.options.Mode == forecast.Preview && p.engine.IsUpdate() {
		project := p.digestProject(stack)
		p.options.SaveSummary = func(summary driver.PreviewSummary) { file.save(savedSummary{summary, project}) }
		return project.Config
	}
	saved, isFound := file.load()
	if !isFound {
		return digestConfig(p.engine, stack)
	}
	if saved.Project.Files != "" && saved.Project.Files == p.digestProject(stack).Files {
		p.options.Summary = &saved.Summary
	}
	return saved.Project.Config
}
