package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/rules"
)

var (
	selfApproval = rules.NewOption[*bool]("approvals", `{"type": "boolean"}`,
		"Whether codes from the stack's configuration or the environment count. They do unless this is false.")
	approvedCodes = rules.NewOption[Codes]("approved", `{"type": "array", "items": {"type": "string"}}`,
		"Approval codes that count in any case.")
)

// AllowsSelfApproval reports whether codes from the stack's configuration or the environment count.
func (s Setting) AllowsSelfApproval() bool {
	allows := selfApproval.Get(s.Values)
	return allows == nil || *allows
}

// restrictOutageApproval turns self-approval off for forecast-unavailable if it is off for any enabled rule, because
// that code lets every finding go unreported. The rule's own option takes precedence.
func (s Settings) restrictOutageApproval() {
	outage, isListed := s[rules.ForecastUnavailable]
	if !isListed || selfApproval.Get(outage.own) != nil {
		return
	}
	for _, setting := range s {
		if setting.Level != apitype.Disabled && !setting.AllowsSelfApproval() {
			outage.Values[selfApproval] = new(false)
		}
	}
}

// ApprovedCodes are those that the configuration itself lists.
func (s Setting) ApprovedCodes() Codes { return approvedCodes.Get(s.Values) }

// CodeLength gives 45 bits after the prefix. A code is no password: it only has to differ from every other change's.
const CodeLength = 10

// Codes are approval codes as users wrote them.
type Codes []string

var nonCodeCharacter = regexp.MustCompile(`[^0-9a-z]`)

// Normalize returns the well-formed codes in canonical form, and whether anything else was there.
func (c Codes) Normalize() (codes []string, isMalformed bool) {
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(c, ",")), ",") {
		// Spaces may be inside a code or, in place of commas, between codes.
		characters := nonCodeCharacter.ReplaceAllString(item, "")
		if len(characters)%CodeLength != 0 {
			isMalformed = true
			continue
		}
		for code := range slices.Chunk([]byte(characters), CodeLength) {
			if code[0] != 'h' {
				isMalformed = true
			} else if !slices.Contains(codes, string(code)) {
				codes = append(codes, string(code))
			}
		}
	}
	return codes, isMalformed
}

// Validate refuses what cannot be a code.
func (c Codes) Validate() error {
	for _, code := range c {
		if _, isMalformed := (Codes{code}).Normalize(); isMalformed {
			return fmt.Errorf("%q is not an approval code", code)
		}
	}
	return nil
}

// Contains reports whether a normalized code is among them.
func (c Codes) Contains(code string) bool {
	codes, _ := c.Normalize()
	return slices.Contains(codes, code)
}
