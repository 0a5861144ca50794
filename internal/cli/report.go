package cli

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/report"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

var summaryFormats = map[string]func(*report.Summary) string{
	"text": (*report.Summary).FormatText, "markdown": (*report.Summary).FormatMarkdown,
	"json": func(summary *report.Summary) string {
		text, _ := json.Marshal(summary, json.Deterministic(true), jsontext.WithIndent("  ")) // It has only numbers and decoded names.
		return string(text) + "\n"
	},
}

func newReportCommand(pack driver.Pack) *cobra.Command {
	var formatName string
	summarize := &cobra.Command{
		Use: "summarize FILE...", Short: "Total JSON reports by rule and by stack", Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			format := summaryFormats[formatName]
			if format == nil {
				return fmt.Errorf("--format is %q: it must be text, markdown or json", formatName)
			}
			summary := report.NewSummary(getDefaultLevels(pack))
			for _, path := range paths {
				parsed, err := readReport(path)
				if err != nil {
					return errors.New(terminal.Escape(path + ": " + err.Error()))
				}
				summary.AddReport(parsed)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), format(summary))
			return err
		},
	}
	summarize.Flags().StringVar(&formatName, "format", "text", "text, markdown or json")
	command := &cobra.Command{Use: "report", Short: "Read reports"}
	command.AddCommand(summarize)
	return command
}

func readReport(path string) (*report.Report, error) {
	content, err := readText(path)
	if err != nil {
		return nil, err
	}
	return report.Parse(content)
}

// readText decodes a file by its byte order mark, as Windows tools write one.
func readText(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return content, err
}
