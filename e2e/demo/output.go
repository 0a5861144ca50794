package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	maxColumns    = 120
	findingPrefix = "  | "
)

func printEdit(exampleDirectory string, scenario scenario) error {
	fmt.Println("Edit:", scenario.editSummary)
	if scenario.oldFile == "" {
		return nil
	}
	oldContent, err := os.ReadFile(filepath.Join(exampleDirectory, scenario.oldFile))
	if err != nil {
		return err
	}
	newContent, err := os.ReadFile(filepath.Join(exampleDirectory, scenario.newFile))
	if err != nil {
		return err
	}
	_, hunks, _ := strings.Cut(string(diff.Diff("old", oldContent, "new", newContent)), "\n@@")
	for line := range strings.Lines(hunks) {
		// Each program has its own description, which is not part of the edit.
		if (line[0] == '+' || line[0] == '-') && !strings.HasPrefix(line[1:], "description:") {
			fmt.Print("  ", line)
		}
	}
	return nil
}

func printFinding(finding testbed.Finding) {
	fmt.Printf("%s[%s] %s (%s)\n", findingPrefix, finding.Level, finding.Rule, finding.ResourceName())
	for line := range strings.SplitSeq(finding.Message, "\n") {
		printWrapped(line)
	}
}

// printWrapped breaks line at spaces to fit maxColumns. A longer word is not broken.
func printWrapped(line string) {
	current := findingPrefix
	for word := range strings.SplitAfterSeq(line, " ") {
		if current != findingPrefix && utf8.RuneCountInString(current+strings.TrimRight(word, " ")) > maxColumns {
			fmt.Println(strings.TrimRight(current, " "))
			current = findingPrefix
		}
		current += word
	}
	fmt.Println(strings.TrimRight(current, " "))
}
