package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const releaseCount = 20

var chart = map[string]string{
	"chart/Chart.yaml": "{apiVersion: v2, name: app, version: 1.0.0}",
	"chart/templates/app.yaml": `{{- range list "ConfigMap" "Secret" "ServiceAccount" }}
---
apiVersion: v1
kind: {{ . }}
metadata:
  name: {{ $.Release.Name }}
  labels: {revision: "{{ $.Values.revision }}"}
{{- end }}`,
}

// renderReleases returns a program with releaseCount Helm Releases, of which the last has the given revision.
func renderReleases(revision int) string {
	var program strings.Builder
	program.WriteString(programHeader)
	for i := range releaseCount {
		fmt.Fprintf(&program, `  app%d:
    type: kubernetes:helm.sh/v3:Release
    properties: {chart: ./chart, values: {revision: %d}}
`, i, max(1, revision*((i+1)/releaseCount)))
	}
	return program.String()
}

// prepareCluster writes the files and points the workspace at a cluster, which it starts on first use.
func (b *bench) prepareCluster(ctx context.Context, workspace *testbed.Workspace, files map[string]string) (err error) {
	if b.cluster == nil {
		if b.cluster, err = testbed.StartCluster(ctx); err != nil {
			return err
		}
	}
	kubeconfig := filepath.Join(workspace.ProjectDirectory, "kubeconfig")
	workspace.Env = append(workspace.Env, "KUBECONFIG="+kubeconfig)
	for name, content := range files {
		path := filepath.Join(workspace.ProjectDirectory, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(kubeconfig, []byte(b.cluster.FormatKubeconfig(b.cluster.Server, b.cluster.Token, "default")), 0o600)
}
