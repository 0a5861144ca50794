package testbed

import (
	"context"
	"encoding/base64"
	"fmt"
	"os/exec"
	"path/filepath"
)

const kubeconfigFormat = `apiVersion: v1
kind: Config
current-context: testbed
clusters:
  - name: testbed
    cluster:
      server: %s
      certificate-authority-data: %s
users:
  - name: admin
    user:
      token: %s
contexts:
  - name: testbed
    context:
      cluster: testbed
      user: admin
      namespace: %s
`

// FormatKubeconfig returns a kubeconfig for one of the cluster's addresses and one of its tokens.
func (c *Cluster) FormatKubeconfig(server, token, namespace string) string {
	return fmt.Sprintf(kubeconfigFormat, server, base64.StdEncoding.EncodeToString(c.certificate), token, namespace)
}

// RunKubectl runs kubectl as the administrator and returns its output.
func (c *Cluster) RunKubectl(ctx context.Context, args ...string) (string, error) {
	kubectl, err := FindProgram(ctx, "kubectl")
	if err != nil {
		return "", err
	}
	// With --kubeconfig, a missing file is an error; kubectl does not fall back to a default server.
	cmd := exec.CommandContext(ctx, kubectl, append([]string{"--kubeconfig", filepath.Join(c.directory, "kubeconfig.yaml")}, args...)...)
	cmd.Env = []string{"HOME=" + c.directory}
	return RunCommand(cmd)
}
