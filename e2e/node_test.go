package e2e

import (
	"encoding/json/v2"
	"os"
	"path/filepath"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func (s *script) runInlineProgram(args []string) {
	s.Check(s.lastRun.verifyChecked())
	node, err := testbed.FindProgram(s.t.Context(), "node")
	s.Check(err)
	sdk, err := testbed.InstallNodePackage(s.t.Context(), "node-sdk", "e2e/testbed/nodesdk")
	s.Check(err)
	s.Setenv("NODE_PATH", filepath.Join(sdk, "node_modules"))
	// The SDK requests the plugin of its own version.
	var manifest struct {
		Version string `json:"version"`
	}
	s.Check(json.Unmarshal([]byte(s.ReadFile(filepath.Join(sdk, "node_modules", "@pulumi", "kubernetes", "package.json"))), &manifest))
	s.Check(s.workspace.AddProvider(s.t.Context(), "kubernetes", manifest.Version))
	eventLog := s.workspace.GetEventLogPath()
	s.Check(os.WriteFile(eventLog, nil, 0o600))

	if s.wrapper != "" {
		args = append(args, "wrapper=true")
	}
	runner := filepath.Join(s.repositoryRoot, "e2e", "testdata", "node", "up.js")
	succeeded := s.runWithTimeout(node, append([]string{runner, eventLog, filepath.Join(s.Getenv("WORK"), args[0])}, args[1:]...)...)
	findings, err := s.workspace.ReadFindings()
	s.Check(err)
	s.lastRun = &guardedRun{findings: findings}
	s.assertCondition(succeeded, "the update succeeds", testbed.FormatFindings(findings))
}
