package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/internal/reference"
)

// printGuards prints what is guarded for one type token, or for each canonical type that a glob matches.
func printGuards(output io.Writer, pattern string) error {
	var sections []string
	if strings.Count(pattern, ":") == 2 && !strings.ContainsAny(pattern, "*?") {
		sections = append(sections, reference.FormatType(tokens.Type(pattern)))
	} else {
		for _, name := range catalog.ListPackageNames() {
			for _, entry := range catalog.GetPackage(name).ListEntries() {
				if glob.Pattern(pattern).Matches(string(entry.Type)) {
					sections = append(sections, reference.FormatType(entry.Type))
				}
			}
		}
	}
	if len(sections) == 0 {
		return fmt.Errorf("no type in the catalog matches %q: give a token such as aws:s3/bucket:Bucket, or a glob such as 'aws:s3/*'", pattern)
	}
	_, err := io.WriteString(output, strings.Join(sections, "\n"))
	return err
}
