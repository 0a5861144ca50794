package e2e

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

type guardedRun struct {
	findings []testbed.Finding
	checked  bool
}

// verifyChecked returns an error if the run had findings and the script did not assert them.
func (r *guardedRun) verifyChecked() error {
	if r == nil || r.checked || len(r.findings) == 0 {
		return nil
	}
	return fmt.Errorf("the last guarded run was not checked with `findings`; its findings:\n%s", testbed.FormatFindings(r.findings))
}

func (s *script) getLastFindings() []testbed.Finding {
	if s.lastRun == nil {
		s.Fatalf("there has been no guarded run")
	}
	return s.lastRun.findings
}

func (s *script) checkFindings(expected []string) {
	s.Check(testbed.MatchFindings(s.getLastFindings(), expected))
	s.lastRun.checked = true
}

func (s *script) assertMessage(args []string) {
	s.matchMessage(args[0], args[1])
}

func (s *script) captureMessage(args []string) {
	groups := s.matchMessage(args[0], args[1])
	if len(groups) < 2 {
		s.Fatalf("`%s` has no group to capture", args[1])
	}
	s.Setenv(args[2], groups[1])
}

func (s *script) extractGroup(args []string) {
	expression, err := regexp.Compile(args[1])
	s.Check(err)
	groups := expression.FindStringSubmatch(s.ReadFile(args[0]))
	if len(groups) < 2 {
		s.Fatalf("%s has no match for a group of `%s`", args[0], args[1])
	}
	s.Setenv(args[2], groups[1])
}

func (s *script) matchMessage(rule, pattern string) (groups []string) {
	expression, err := regexp.Compile(pattern)
	s.Check(err)
	for _, finding := range s.getLastFindings() {
		if groups == nil && finding.Rule == rule {
			groups = expression.FindStringSubmatch(strings.Join(strings.Fields(finding.Message), " "))
		}
	}
	s.assertCondition(groups != nil, fmt.Sprintf("a message of %s matches `%s`", rule, pattern), testbed.FormatFindings(s.getLastFindings()))
	return groups
}
