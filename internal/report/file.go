package report

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

var errNotReport = errors.New("the file exists and is not a report, so it is left as it is")

func (r *Report) writeFile(path string) error {
	encode := r.encodeJSON
	switch strings.ToLower(filepath.Ext(path)) {
	case ".json":
	case ".md":
		encode = r.encodeMarkdown
	default:
		return errors.New("its name ends in neither .json nor .md")
	}
	existing, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	content, err := encode(bytes.TrimSpace(existing))
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(content))
}

// encodeJSON returns the content that replaces existing.
func (r *Report) encodeJSON(existing []byte) ([]byte, error) {
	var earlier Report
	if len(existing) > 0 && (json.Unmarshal(existing, &earlier) != nil || earlier.Version == 0 || earlier.Pack == "" || earlier.Findings == nil) {
		return nil, errNotReport
	}
	merged := *r
	if r.Run != "" && earlier.Run == r.Run && (earlier.Pack != r.Pack || len(earlier.Packs) > 0) {
		merged = r.mergeWith(earlier)
	}
	content, err := json.Marshal(merged, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true), jsontext.EscapeForHTML(true))
	return append(content, '\n'), err
}

// mergeWith adds the other packs' parts of a report of the same run.
func (r *Report) mergeWith(earlier Report) Report {
	merged := *r
	merged.Packs, merged.Findings = r.splitByPack()
	packs, findings := earlier.splitByPack()
	merged.Packs = append(merged.Packs, slices.DeleteFunc(packs, func(p PackResult) bool { return p.Name == r.Pack })...)
	merged.Findings = append(merged.Findings, slices.DeleteFunc(findings, func(f Finding) bool { return f.Pack == r.Pack })...)
	slices.SortFunc(merged.Packs, func(a, b PackResult) int { return strings.Compare(a.Name, b.Name) })
	merged.sortFindings()
	merged.Pack, merged.PackVersion = merged.Packs[0].Name, merged.Packs[0].Version
	merged.Complete = !slices.ContainsFunc(merged.Packs, func(p PackResult) bool { return !p.Complete })
	merged.Blocked = slices.ContainsFunc(merged.Findings, func(f Finding) bool { return f.Status.IsBlocking() })
	return merged
}

func (r *Report) splitByPack() ([]PackResult, []Finding) {
	if len(r.Packs) > 0 {
		return r.Packs, r.Findings
	}
	findings := slices.Clone(r.Findings)
	for i := range findings {
		findings[i].Pack = r.Pack
	}
	return []PackResult{{r.Pack, r.PackVersion, r.Complete}}, findings
}

var markdownHeading = regexp.MustCompile("^## .+ (preview|update|audit) of `")

// encodeMarkdown returns the content that replaces existing. Each pack's section ends with a comment that names the run.
func (r *Report) encodeMarkdown(existing []byte) ([]byte, error) {
	if len(existing) > 0 && !markdownHeading.Match(existing) {
		return nil, errNotReport
	}
	if r.Run == "" {
		return []byte(r.FormatMarkdown()), nil
	}
	terminator := fmt.Sprintf("\n<!-- end of a report on run %s -->", r.Run)
	sections := strings.Split(string(existing), terminator)
	sections = slices.DeleteFunc(sections[:len(sections)-1], func(section string) bool {
		return strings.HasPrefix(strings.TrimSpace(section), "## "+r.Pack+" ")
	})
	for i, section := range sections {
		sections[i] = strings.TrimSpace(section) + "\n"
	}
	sections = append(sections, r.FormatMarkdown())
	slices.Sort(sections)
	return []byte(strings.Join(sections, terminator+"\n\n") + terminator + "\n"), nil
}
