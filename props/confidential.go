package props

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// confidentialKeys match the letters of a whole key, confidentialParts any part of one, and confidentialWords one of its words.
	confidentialKeys  = []string{"data", "stringdata", "binarydata", "values", "env", "variables", "userdata", "userdatabase", "customdata"}
	confidentialParts = []string{
		"kubeconfig", "passw", "passphrase", "passcode", "secret", "token", "credential", "privatekey", "accesskey", "apikey",
		"connectionstring", "connstr", "authorization", "lastappliedconfiguration", "dockerconfig", "pgpass", "dbpass",
	}
	confidentialWords = []string{
		"pass", "pwd", "pw", "psk", "pin", "otp", "auth", "cred", "creds", "dsn", "sas", "jwt", "bearer", "cookie", "salt",
		"seed", "signature", "hmac", "license", "licence", "webhook",
	}
	keyWord = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

	plainText  = regexp.MustCompile(`^(arn:[\w:./*-]*|[\w./*-]*)$`)
	randomText = regexp.MustCompile(`[A-Za-z0-9]{20}`)
)

// IsConfidentialKey reports whether a key commonly holds credentials, which programs often fail to mark as secret.
func IsConfidentialKey(key string) bool {
	words := keyWord.FindAllString(key, -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	joined := strings.Join(words, "")
	// A signingKey or a tls.key is a credential, but a kmsKeyId is not, nor the key of an object or a tag.
	return strings.HasSuffix(joined, "key") && joined != "key" ||
		slices.Contains(confidentialKeys, joined) ||
		slices.ContainsFunc(confidentialParts, func(part string) bool { return strings.Contains(joined, part) }) ||
		slices.ContainsFunc(words, func(word string) bool { return slices.Contains(confidentialWords, word) })
}

// IsPlainText reports whether a string is a name, a version, a path or the like. Anything else, such as a URL, a
// connection string or a long random token, can hold a credential under any key.
func IsPlainText(text string) bool {
	return plainText.MatchString(text) && !randomText.MatchString(text)
}
