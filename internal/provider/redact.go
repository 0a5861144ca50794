package provider

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/props"
)

const (
	// Shorter values cannot be told from the words of an error.
	minSecretLength = 3
	// An error may quote one fragment of a longer secret, such as the token of a kubeconfig.
	minFragmentLength = 6
	maxErrorLength    = 400
)

// embeddedCredential matches the user information of a URL, and a password in a query or a connection string.
var embeddedCredential = regexp.MustCompile(`(?i)(://)[^\s/]+(@)|((?:password|pwd|secret|token|key|sig|signature)=)[^\s&;"']+`)

var (
	// containerKey matches the confidential keys that hold ordinary settings as well as credentials.
	containerKey = regexp.MustCompile(`(?i)^(values|data|env|variables)$`)
	// Digits, mixed case or a greater length make a value token-like.
	plainWord = regexp.MustCompile(`^([A-Z]?[a-z]{1,14}|[A-Z]{1,15})$`)
	fieldName = regexp.MustCompile(`^[A-Za-z][a-z]{1,14}([A-Z_.-][a-z]{2,14})*$`)
)

// sensitivity says which of the values under a key are secrets.
type sensitivity int

const (
	public       sensitivity = iota // none
	mixed                           // all but plain words
	confidential                    // all
)

func classifyKey(key string) sensitivity {
	switch {
	case containerKey.MatchString(key):
		return mixed
	case props.IsConfidentialKey(key):
		return confidential
	}
	return public
}

// Redact makes a provider's error safe to show: one short line, without any confidential value of the requests.
func Redact(text string, requests ...property.Map) string {
	secrets := secretSet{}
	for _, values := range requests {
		secrets.addValue(property.New(values), public)
	}
	text = embeddedCredential.ReplaceAllString(secrets.replaceAll(text), "${1}${3}[secret]${2}")
	return fmt.Sprintf("%.*s", maxErrorLength, strings.Join(strings.Fields(text), " "))
}

// secretSet holds case-folded strings, because a template can change the case of a value.
type secretSet map[string]bool

func foldCase(text string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
}

// replaceAll replaces each run of overlapping or adjacent secrets with one marker.
func (s secretSet) replaceAll(text string) string {
	folded := foldCase(text)
	isSecret := make([]bool, len(folded))
	for secret := range s {
		for start := 0; ; start++ {
			index := strings.Index(folded[start:], secret)
			if index < 0 {
				break
			}
			start += index
			for i := range len(secret) {
				isSecret[start+i] = true
			}
		}
	}
	// Folding keeps the number of runes, but not their widths.
	var redacted strings.Builder
	original := []rune(text)
	for offset := range folded {
		if !isSecret[offset] {
			redacted.WriteRune(original[0])
		} else if offset == 0 || !isSecret[offset-1] {
			redacted.WriteString("[secret]")
		}
		original = original[1:]
	}
	return redacted.String()
}

func (s secretSet) addValue(value property.Value, level sensitivity) {
	if value.IsSecret() {
		level = confidential
	}
	switch {
	case value.IsMap():
		for key, member := range value.AsMap().All() {
			if key == "value" {
				s.addValue(member, classifyNamedValue(value.AsMap().Get("name"), level))
			} else {
				s.addValue(member, max(level, classifyKey(key)))
			}
		}
	case value.IsArray():
		var previous property.Value
		for _, element := range value.AsArray().All() {
			s.addValue(element, classifyNamedValue(previous, level))
			previous = element
		}
	case level != public && value.IsNumber():
		s.addEncodings(strconv.FormatFloat(value.AsNumber(), 'f', -1, 64), level)
	case level != public && value.IsString() && !isPlainWord(value.AsString(), level):
		s.addEncodings(value.AsString(), level)
		if decoded, err := base64.StdEncoding.DecodeString(value.AsString()); err == nil {
			s.addEncodings(string(decoded), confidential)
		}
		if len(value.AsString()) >= minSecretLength {
			s[foldCase(base64.StdEncoding.EncodeToString([]byte(value.AsString())))] = true
		}
	}
}

// classifyNamedValue covers a value whose key is another value: {name: PASSWORD, value: x} or [--password, x].
func classifyNamedValue(name property.Value, level sensitivity) sensitivity {
	if level == mixed && name.IsString() {
		return max(level, classifyKey(name.AsString()))
	}
	return level
}

func isPlainWord(text string, level sensitivity) bool {
	return level == mixed && plainWord.MatchString(text)
}

func (s secretSet) addEncodings(secret string, level sensitivity) {
	s.addQuoted(secret)
	keyCounts := map[string]int{}
	var document yaml.Node
	if strings.Contains(secret, ":") && yaml.Unmarshal([]byte(secret), &document) == nil {
		s.addDocument(&document, keyCounts)
	}
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'\,:=@{}[]`, r) }
	fragments := strings.FieldsFunc(secret, isSeparator)
	// In a URL with user information, or in a text that names a credential, any word can be the password.
	if strings.Contains(secret, "@") || slices.ContainsFunc(fragments, func(word string) bool { return classifyKey(word) == confidential }) {
		level = confidential
	}
	for _, fragment := range fragments {
		// A word that occurs more often than as a key is also part of a value or a comment.
		keyCounts[fragment]--
		if keyCounts[fragment] < 0 && len(fragment) >= minFragmentLength && !isPlainWord(fragment, level) {
			s[foldCase(fragment)] = true
		}
	}
}

func (s secretSet) addQuoted(secret string) {
	if len(secret) >= minSecretLength {
		quoted := strconv.Quote(secret)
		s[foldCase(secret)], s[foldCase(quoted[1:len(quoted)-1])] = true, true
	}
}

// addDocument adds the credentials of a secret that is YAML or JSON, and counts its keys, which are not secrets.
func (s secretSet) addDocument(node *yaml.Node, keyCounts map[string]int) {
	for i, child := range node.Content {
		s.addDocument(child, keyCounts)
		if node.Kind != yaml.MappingNode || i%2 == 0 {
			continue
		}
		key := node.Content[i-1].Value
		if fieldName.MatchString(key) {
			keyCounts[key]++
		}
		if classifyKey(key) == confidential && child.Kind == yaml.ScalarNode && child.ShortTag() == "!!str" {
			s.addQuoted(child.Value)
		}
		// Every kubeconfig has this entry, which would otherwise match "config" in any error.
		if key == "kind" && child.Value == "Config" {
			keyCounts[child.Value]++
		}
	}
}
