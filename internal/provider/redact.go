package provider

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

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

// Redact makes a provider's error safe to show: one short line, without any confidential value of the requests.
func Redact(text string, requests ...property.Map) string {
	var secrets []string
	for _, values := range requests {
		secrets = collectSecrets(secrets, property.New(values), false)
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	pairs := make([]string, 0, 2*len(secrets))
	for _, secret := range secrets {
		pairs = append(pairs, secret, "[secret]")
	}
	text = embeddedCredential.ReplaceAllString(strings.NewReplacer(pairs...).Replace(text), "${1}${3}[secret]${2}")
	return fmt.Sprintf("%.*s", maxErrorLength, strings.Join(strings.Fields(text), " "))
}

func collectSecrets(found []string, value property.Value, isConfidential bool) []string {
	isConfidential = isConfidential || value.IsSecret()
	switch {
	case value.IsMap():
		for key, member := range value.AsMap().All() {
			found = collectSecrets(found, member, isConfidential || props.IsConfidentialKey(key))
		}
	case value.IsArray():
		for _, element := range value.AsArray().All() {
			found = collectSecrets(found, element, isConfidential)
		}
	case isConfidential && value.IsNumber():
		found = appendEncodings(found, strconv.FormatFloat(value.AsNumber(), 'f', -1, 64))
	case isConfidential && value.IsString():
		found = appendEncodings(found, value.AsString())
		if decoded, err := base64.StdEncoding.DecodeString(value.AsString()); err == nil {
			found = appendEncodings(found, string(decoded))
		}
		if len(value.AsString()) >= minSecretLength {
			found = append(found, base64.StdEncoding.EncodeToString([]byte(value.AsString())))
		}
	}
	return found
}

func appendEncodings(found []string, secret string) []string {
	if len(secret) < minSecretLength {
		return found
	}
	quoted := strconv.Quote(secret)
	found = append(found, secret, quoted[1:len(quoted)-1])
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'\,:=@{}[]`, r) }
	for fragment := range strings.FieldsFuncSeq(secret, isSeparator) {
		if len(fragment) >= minFragmentLength {
			found = append(found, fragment)
		}
	}
	return found
}
