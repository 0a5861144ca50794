package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func (s *script) useAWS([]string) {
	_, err := s.workspace.AddTerraformAWS(s.t.Context())
	s.Check(err)
	s.moto, err = testbed.StartMoto(s.t.Context(), filepath.Join(s.Getenv("WORK"), "moto"))
	s.Check(err)
	s.Defer(s.moto.Stop)
	for _, variable := range s.moto.GetEnvironment() {
		name, value, _ := strings.Cut(variable, "=")
		s.Setenv(name, value)
	}
}

func (s *script) callAWS(args []string) {
	if s.moto == nil {
		s.Fatalf("the script has not run `aws`")
	}
	statusCode, body, err := s.moto.CallAPI(s.t.Context(), args[0], args[1], args[2])
	s.Check(err)
	// Even under "!", so that a server failure is not mistaken for a deletion.
	if statusCode >= http.StatusInternalServerError {
		s.Fatalf("status code %d: %s", statusCode, body)
	}
	fmt.Fprintln(s.Stdout(), body)
	s.assertCondition(statusCode < http.StatusBadRequest, "the request succeeds", body)
}
