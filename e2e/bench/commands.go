package main

import (
	"context"
	"encoding/json/v2"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	celRuleCount = 50
	caseCount    = 1000
	reportCount  = 1000
)

// renderCELConfig returns count rules on the types of a [stackSpec]. Every fifth applies to all types. None fires.
func renderCELConfig(count int) string {
	templates := [][2]string{
		{"kubernetes:apps/v1:Deployment", "has(new.spec.replicas) && new.spec.replicas * %d < old.?spec.?replicas.orValue(0)"},
		{"kubernetes:apps/*:*", "new.spec.template.spec.containers.exists(c, c.image.endsWith(':latest-%d'))"},
		{"kubernetes:core/v1:Service", "new.spec.ports.exists(port, port.port == 7000 + %d)"},
		{"kubernetes:core/v1:ConfigMap", "new.?data.?LOG_LEVEL.orValue('') == 'debug-%d'"},
		{"*", "old.?metadata.?labels[?'team-%d'].hasValue() && !new.?metadata.?labels.hasValue()"},
	}
	var rules []string
	for i := range count {
		template := templates[i%len(templates)]
		rules = append(rules, fmt.Sprintf(`{"name": "rule-%d", "types": [%q], "operations": ["create", "update", "replace"], "deny": %q, "message": "Denied."}`,
			i, template[0], fmt.Sprintf(template[1], i+2)))
	}
	return `{"custom-rules": {"rules": [` + strings.Join(rules, ",\n") + "]}}"
}

// renderCases returns count cases for `holdfast test`, in which no rule fires.
func renderCases(count int) string {
	const resource = `[{type: "kubernetes:apps/v1:Deployment", name: web, inputs: {spec: {replicas: %d, template: {spec: {containers: [{image: web}]}}}}}]`
	var text strings.Builder
	text.WriteString("cases:\n")
	for i := range count {
		fmt.Fprintf(&text, "  - name: case %d\n    before: "+resource+"\n    after: "+resource+"\n    expected: []\n", i, i+1, i+2)
	}
	return text.String()
}

// writeReports writes reportCount reports of ten findings each, and returns their paths.
func writeReports(directory string) (paths []string, _ error) {
	for i := range reportCount {
		var findings []map[string]any
		for j := range 10 {
			findings = append(findings, map[string]any{
				"rule": fmt.Sprint("rule-", (i+j)%25), "urn": fmt.Sprintf("urn:pulumi:stack%d::bench::test:index:Object::object%d", i, j),
				"status": "advisory", "wouldBlock": j%2 == 0, "message": strings.Repeat("A sentence of the message. ", 12),
			})
		}
		content, err := json.Marshal(map[string]any{
			"version": 1, "pack": "holdfast", "project": "bench", "stack": fmt.Sprint("stack", i), "mode": "preview", "complete": true, "findings": findings,
		})
		if err != nil {
			return nil, err
		}
		paths = append(paths, filepath.Join(directory, fmt.Sprint("report", i, ".json")))
		if err := os.WriteFile(paths[i], content, 0o600); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

type commandLine struct {
	label string
	args  []string
}

// listCommandLines writes the inputs of the subcommands that read no stack.
func listCommandLines(directory string) ([]commandLine, error) {
	repositoryRoot, err := testbed.FindRepositoryRoot()
	if err != nil {
		return nil, err
	}
	config, cases, example := filepath.Join(directory, "cel.json"), filepath.Join(directory, "cases.yaml"), filepath.Join(repositoryRoot, "examples", "custom-rules")
	for path, content := range map[string]string{config: renderCELConfig(celRuleCount), cases: renderCases(caseCount)} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return nil, err
		}
	}
	reports, err := writeReports(directory)
	return []commandLine{
		{"version", []string{"version"}},
		{"rules", []string{"rules"}},
		{"explain", []string{"explain", "helm-collision"}},
		{"config check, the shipped configuration", []string{"config", "check", filepath.Join(repositoryRoot, "policy-pack", "mandatory.json")}},
		{fmt.Sprintf("config check, %d CEL rules", celRuleCount), []string{"config", "check", config}},
		{"test, the example", []string{"test", filepath.Join(example, "cases.yaml"), "--config", filepath.Join(example, "holdfast.json")}},
		{fmt.Sprintf("test, %d cases on %d CEL rules", caseCount, celRuleCount), []string{"test", cases, "--config", config}},
		{fmt.Sprintf("report summarize, %d reports", reportCount), append([]string{"report", "summarize"}, reports...)},
	}, err
}

// measureCommands times the subcommands. doctor runs in a small project and a large one.
func measureCommands(ctx context.Context, b *bench) error {
	fmt.Print("\ncommands:\n\n| Command | Wall (ms) |\n| --- | --- |\n")
	commandLines, err := listCommandLines(b.tempDirectory)
	if err != nil {
		return err
	}
	for _, size := range []int{20, 10_000} {
		workspace, _, err := syntheticStack{resources: size, depth: 1}.createWorkspace(ctx, fmt.Sprint(b.tempDirectory, "/commands", size))
		if err != nil {
			return err
		}
		for _, line := range append(commandLines, commandLine{fmt.Sprintf("doctor, %d resources", size), []string{"doctor"}}) {
			times, err := runInterleaved([]pack{b.findPack(holdfastPack)}, b.repeats, b.minDuration, func(p pack) (float64, error) {
				return timeCommand(ctx, workspace, p, line.args)
			})
			if err != nil {
				return err
			}
			fmt.Printf("| %s | %s |\n", line.label, estimateMedian(times[holdfastPack]))
		}
		commandLines = nil
	}
	return nil
}
