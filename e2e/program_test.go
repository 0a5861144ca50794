package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

var placeholder = regexp.MustCompile(`@[A-Za-z_]\w*@`)

func (s *script) loadProgram(args []string) {
	source := args[0]
	if !filepath.IsAbs(source) {
		source = filepath.Join(s.Getenv("WORK"), source)
	}
	info, err := os.Stat(source)
	s.Check(err)
	program := filepath.Join(s.workspace.ProjectDirectory, "Pulumi.yaml")
	if info.IsDir() {
		s.Check(testbed.CopyFiles(source, s.workspace.ProjectDirectory))
	} else {
		s.Check(testbed.CopyFiles(source, program))
	}
	s.Check(os.WriteFile(program, []byte(s.fillPlaceholders(s.ReadFile(program), args[1:])), 0o600))

	if !s.hasStack {
		s.Check(s.Exec("pulumi", "stack", "init", "dev", "--cwd", s.workspace.ProjectDirectory))
		s.hasStack = true
	}
}

func (s *script) fillPlaceholders(program string, assignments []string) string {
	values := map[string]string{}
	for _, assignment := range assignments {
		name, value, ok := strings.Cut(assignment, "=")
		if !ok {
			s.Fatalf("%q is not NAME=VALUE", assignment)
		}
		values[name] = value
	}
	return placeholder.ReplaceAllStringFunc(program, func(match string) string {
		name := strings.Trim(match, "@")
		if value, ok := values[name]; ok {
			return value
		}
		if s.Getenv(name) == "" {
			s.Fatalf("the program has %s, but there is no %s=VALUE and no $%[2]s", match, name)
		}
		return s.Getenv(name)
	})
}

func (s *script) usePassphrase([]string) { setVariables(s.Setenv, testbed.PassphraseVariables) }

func (s *script) buildPack(args []string) {
	executable, err := testbed.BuildPackage(s.t.Context(), args[0], filepath.Join(s.Getenv("WORK"), filepath.Base(args[0])))
	s.Check(err)
	s.Setenv("HOLDFAST", executable)
}

func (s *script) addRuntime(args []string) {
	s.Check(s.workspace.AddRuntime(s.t.Context(), args[0]))
}

func (s *script) buildBundle(args []string) {
	s.Check(testbed.BuildBundle(s.t.Context(), args[0], s.MkAbs(args[1])))
}

func (s *script) useS3Backend([]string) {
	environment, stop, err := testbed.StartS3Server(s.t.Context(), filepath.Join(s.Getenv("WORK"), "s3"))
	s.Check(err)
	s.Defer(stop)
	for name, value := range environment {
		s.Setenv(name, value)
	}
}

func (s *script) addPlugin(args []string) {
	s.Check(s.workspace.AddProvider(s.t.Context(), args[0], args[1]))
}

func (s *script) installProgram(args []string) {
	path, err := testbed.FindProgram(s.t.Context(), args[0])
	s.Check(err)
	s.Check(s.workspace.AddToPath(args[0], path))
}
