package e2e

import (
	"net/http/httptest"
	"os"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// publishChart serves a packaged chart on loopback, both as a Helm repository and as an OCI registry.
func (s *script) publishChart(args []string) {
	name, version := args[1], args[2]
	chart, err := os.ReadFile(s.MkAbs(args[0]))
	s.Check(err)
	server := httptest.NewServer(testbed.NewChartHandler(chart, name, version, strings.Join(args[3:], "")))
	s.Defer(server.Close)
	s.Setenv("CHARTS", strings.TrimPrefix(server.URL, "http://"))
}
