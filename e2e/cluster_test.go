package e2e

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func (s *script) useCluster([]string) {
	cluster, err := s.getSharedCluster()
	s.Check(err)
	namespace := "test-" + strings.ToLower(rand.Text()[:8])
	_, err = cluster.RunKubectl(s.t.Context(), "create", "namespace", namespace)
	s.Check(err)

	work := s.Getenv("WORK")
	for name, kubeconfig := range map[string]string{
		"kubeconfig.yaml":           cluster.FormatKubeconfig(cluster.Server, cluster.Token, namespace),
		"kubeconfig-respelled.yaml": cluster.FormatKubeconfig(cluster.AlternateServer, cluster.Token, namespace),
		"kubeconfig-rotated.yaml":   cluster.FormatKubeconfig(cluster.Server, cluster.RotatedToken, namespace),
	} {
		s.Check(os.WriteFile(filepath.Join(work, name), []byte(kubeconfig), 0o600))
	}
	s.Setenv("KUBECONFIG", filepath.Join(work, "kubeconfig.yaml"))
	s.Setenv("NS", namespace)
	s.Setenv("SERVER", cluster.Server)
	s.Setenv("TOKEN", cluster.Token)
}

func (s *script) storeUID(args []string) {
	uid := s.getLiveUID(args[0], args[1])
	if uid == "" {
		s.Fatalf("%s %s does not exist", args[0], args[1])
	}
	s.Setenv(args[2], uid)
}

func (s *script) assertSameUID(args []string) {
	stored := s.Getenv(args[2])
	if stored == "" {
		s.Fatalf("$%s is not set: store a UID with `uid`, and name the variable without its $", args[2])
	}
	live := s.getLiveUID(args[0], args[1])
	s.assertCondition(live == stored, args[0]+" "+args[1]+" is the same object", fmt.Sprintf("its UID was %q and is %q", stored, live))
}

// getLiveUID returns "" only if the object does not exist, so that a cluster failure is not mistaken for a deletion.
func (s *script) getLiveUID(kind, name string) string {
	if s.Getenv("NS") == "" {
		s.Fatalf("the script has not run `cluster`")
	}
	cluster, err := s.getSharedCluster()
	s.Check(err)
	uid, err := cluster.RunKubectl(s.t.Context(),
		"get", kind, name, "--namespace", s.Getenv("NS"), "--ignore-not-found", "--output=jsonpath={.metadata.uid}")
	s.Check(err)
	return uid
}

func (s *script) startOtherCluster([]string) {
	cluster, err := testbed.StartCluster(s.t.Context())
	s.Check(err)
	s.Defer(func() { assert.NoError(s.t, cluster.Stop()) })
	_, err = cluster.RunKubectl(s.t.Context(), "create", "namespace", s.Getenv("NS"))
	s.Check(err)
	kubeconfig := cluster.FormatKubeconfig(cluster.Server, cluster.Token, s.Getenv("NS"))
	s.Check(os.WriteFile(filepath.Join(s.Getenv("WORK"), "kubeconfig-other.yaml"), []byte(kubeconfig), 0o600))
}
