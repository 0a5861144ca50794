package testbed

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// A Cluster is a Kubernetes control plane on loopback. It has no nodes, so Pods are never scheduled.
type Cluster struct {
	// Server and AlternateServer are two addresses of the one API server.
	Server, AlternateServer string
	// Token and RotatedToken are both administrator tokens. They contain "tokenmarker", for leak tests.
	Token, RotatedToken string

	directory   string
	certificate []byte
	daemons     []*daemon
}

// StartCluster returns a cluster that is ready. It runs until Stop is called or this process exits.
func StartCluster(ctx context.Context) (*Cluster, error) {
	directory, err := os.MkdirTemp("", "holdfast-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{directory: directory, Token: "tokenmarker-" + rand.Text(), RotatedToken: "tokenmarker-" + rand.Text()}
	if err := c.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the cluster: %w", err), c.Stop())
	}
	return c, nil
}

// Stop terminates the servers and removes their data.
func (c *Cluster) Stop() error {
	for _, d := range slices.Backward(c.daemons) {
		d.stop()
	}
	return os.RemoveAll(c.directory)
}

func (c *Cluster) start(ctx context.Context) error {
	ports, err := findFreePorts(ctx, 3)
	if err != nil {
		return err
	}
	apiPort, etcd, etcdPeer := ports[0], "http://127.0.0.1:"+ports[1], "http://127.0.0.1:"+ports[2]
	c.Server, c.AlternateServer = "https://127.0.0.1:"+apiPort, "https://localhost:"+apiPort
	if err := c.writeCredentials(); err != nil {
		return err
	}

	if err := c.startComponent(ctx, "etcd",
		"--data-dir=etcd", "--listen-client-urls="+etcd, "--advertise-client-urls="+etcd,
		"--listen-peer-urls="+etcdPeer, "--initial-advertise-peer-urls="+etcdPeer, "--initial-cluster=default="+etcdPeer,
	); err != nil {
		return err
	}
	if err := c.startComponent(ctx, "kube-apiserver",
		"--etcd-servers="+etcd, "--bind-address=127.0.0.1", "--secure-port="+apiPort,
		// The endpoint reconciler refuses to advertise loopback.
		"--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
		"--tls-cert-file=tls.crt", "--tls-private-key-file=tls.key",
		"--token-auth-file=tokens.csv", "--authorization-mode=RBAC",
		"--service-account-issuer="+c.Server,
		"--service-account-key-file=tls.key", "--service-account-signing-key-file=tls.key",
		// No controller creates the default service accounts that this plugin requires for a Pod.
		"--disable-admission-plugins=ServiceAccount", "--service-cluster-ip-range=10.96.0.0/16",
	); err != nil {
		return err
	}
	if err := c.retryKubectl(ctx, "get", "--raw=/readyz"); err != nil {
		return err
	}

	// The provider deletes in the foreground, which never completes without these controllers. The last deletes claims.
	if err := c.startComponent(ctx, "kube-controller-manager",
		"--kubeconfig=kubeconfig.yaml", "--leader-elect=false", "--secure-port=0", "--kube-api-qps=200", "--kube-api-burst=400",
		"--controllers=garbage-collector-controller,namespace-controller,"+
			"persistentvolume-protection-controller,persistentvolumeclaim-protection-controller,statefulset-controller",
	); err != nil {
		return err
	}
	if err := c.retryKubectl(ctx, "create", "configmap", "collector-probe"); err != nil {
		return err
	}
	return c.retryKubectl(ctx, "delete", "configmap", "collector-probe", "--cascade=foreground", "--ignore-not-found", "--timeout=5s")
}

func (c *Cluster) writeCredentials() error {
	certificate, key, err := generateLoopbackCertificate()
	if err != nil {
		return err
	}
	c.certificate = certificate
	for name, content := range map[string]string{
		"tls.crt":         string(certificate),
		"tls.key":         string(key),
		"tokens.csv":      c.Token + ",admin,1,system:masters\n" + c.RotatedToken + ",rotated,2,system:masters\n",
		"kubeconfig.yaml": c.FormatKubeconfig(c.Server, c.Token, "default"),
	} {
		if err := writeFile(filepath.Join(c.directory, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (c *Cluster) startComponent(ctx context.Context, name string, args ...string) error {
	d, err := startDaemon(ctx, c.directory, name, args...)
	if err == nil {
		c.daemons = append(c.daemons, d)
	}
	return err
}

// retryKubectl runs kubectl with args until it succeeds, a server exits or the timeout expires.
func (c *Cluster) retryKubectl(ctx context.Context, args ...string) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	for {
		_, err := c.RunKubectl(ctx, args...)
		if err == nil {
			return nil
		}
		for _, d := range c.daemons {
			if err := d.checkRunning(); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("timed out waiting for readiness: %w\n%s", err, c.daemons[len(c.daemons)-1].readLogTail())
		case <-time.After(300 * time.Millisecond):
		}
	}
}

// findFreePorts keeps each listener open until it returns, so that the ports are distinct.
func findFreePorts(ctx context.Context, count int) ([]string, error) {
	var ports []string
	for range count {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports, nil
}
