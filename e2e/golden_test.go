package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	updatesGolden = flag.Bool("update", false, "rewrite the files in testdata/golden")

	policiesSection = regexp.MustCompile(`(?s)Policies:\n[^\n]*\n(.*?)\n*(?:Diagnostics:|Resources:|$)`)
	// variableTexts differ between two runs of a script.
	variableTexts = map[string]*regexp.Regexp{
		"${1}CODE": regexp.MustCompile(`(approve-|code )h\w{9}`), "${1}PORT": regexp.MustCompile(`(127\.0\.0\.1:|localhost:)\d+`),
	}
)

func (s *script) compareGolden(args []string) {
	groups := policiesSection.FindStringSubmatch(s.ReadFile("stdout"))
	if groups == nil {
		s.Fatalf("the output has no findings")
	}
	actual := groups[1] + "\n"
	for replacement, pattern := range variableTexts {
		actual = pattern.ReplaceAllString(actual, replacement)
	}
	if namespace := s.Getenv("NS"); namespace != "" {
		actual = strings.ReplaceAll(actual, namespace, "shop")
	}
	// The engine registers independent resources in any order.
	const findingStart = "        - ["
	actual = strings.Join(slices.Sorted(strings.SplitSeq(actual, findingStart)), findingStart)
	path := filepath.Join(s.repositoryRoot, "e2e", "testdata", "golden", args[0]+".txt")
	if *updatesGolden {
		s.Check(os.WriteFile(path, []byte(actual), 0o600))
	}
	s.assertCondition(actual == s.ReadFile(path), "the findings equal "+path, actual)
}
