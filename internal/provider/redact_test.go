package provider_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/provider"
)

func TestRedact(t *testing.T) {
	for name, test := range map[string]struct{ inputs, text, expected string }{
		"public value":     {"name: hunter2", "bad hunter2", "bad hunter2"},
		"secret":           {"a: !secret hunter2", "bad hunter2", "bad [secret]"},
		"nested":           {"a: !secret {b: [hunter2]}", "bad hunter2", "bad [secret]"},
		"confidential key": {"password: hunter2", "bad hunter2", "bad [secret]"},
		"number":           {"a: !secret 12345", "bad 12345", "bad [secret]"},
		"base64 encoded":   {"a: !secret hunter2", "bad aHVudGVyMg==", "bad [secret]"},
		"base64 decoded":   {"data: {a: aHVudGVyMg==}", "bad hunter2", "bad [secret]"},
		"quoted":           {`a: !secret "ab\ncd"`, `bad "ab\ncd"`, `bad "[secret]"`},
		"fragment":         {"kubeconfig: 'user: {token: hunter2}'", "bad user hunter2", "bad user [secret]"},
		"longest first":    {"a: !secret [abc, abcde]", "bad abcde", "bad [secret]"},
		"short value":      {"a: !secret ba", "bad", "bad"},
		"one line":         {"", " first\n\tsecond ", "first second"},
		"truncated last":   {"a: !secret hunter2", strings.Repeat("x", 397) + "hunter2", strings.Repeat("x", 397) + "[se"},
	} {
		assert.Equal(t, test.expected, provider.Redact(test.text, parseProperties(t, test.inputs)), name)
	}
}

func TestRedactIgnoresCase(t *testing.T) {
	for name, test := range map[string]struct{ inputs, text, expected string }{
		"upper case":       {"a: !secret hunter2", "Bad HUNTER2", "Bad [secret]"},
		"lower case":       {"password: HunTer2", "Bad hunter2", "Bad [secret]"},
		"fragment":         {"kubeconfig: 'user: {token: hunter2}'", "Bad HUNTER2", "Bad [secret]"},
		"other rune width": {"a: !secret kırmızı", "Ⱥ KIRMIZI Ⱥ", "Ⱥ [secret] Ⱥ"},
		"overlapping":      {"a: !secret [abcd, cdef]", "Bad ABCDEF", "Bad [secret]"},
	} {
		assert.Equal(t, test.expected, provider.Redact(test.text, parseProperties(t, test.inputs)), name)
	}
}

func TestRedactKeepsOrdinaryWords(t *testing.T) {
	const text = "the server has no replicas in its cluster configuration"
	for _, inputs := range []string{
		`kubeconfig: !secret "kind: Config\nclusters:\n- cluster:\n    server: https://host.example"`,
		`kubeconfig: '{"clusters":[{"cluster":{"server":"https://host.example"}}]}'`,
		"a: !secret c2VydmVyOiBodW50ZXIy",
		"a: !secret {server: hunter2}",
		"values: {role: replica}",
		"values: {description: the primary server}",
		"env: [{name: ROLE, value: replica}]",
		"data: {settings: 'role: replica'}",
	} {
		assert.Equal(t, text, provider.Redact(text, parseProperties(t, inputs)), inputs)
	}
}

func TestRedactRemovesConfidentialWordsAndTokens(t *testing.T) {
	for inputs, secret := range map[string]string{
		"values: {role: !secret replica}":              "replica",
		"values: !secret {role: replica}":              "replica",
		"values: {auth: {data: replica}}":              "replica",
		"values: {role: replica, password: replica}":   "replica",
		"values: {url: 'postgres://app:replica@db'}":   "replica",
		"values: {args: [--password, replica]}":        "replica",
		"values: {command: login password replica}":    "replica",
		"env: [{name: DB_PASSWORD, value: replica}]":   "replica",
		"stringData: {a: replica}":                     "replica",
		"data: {a: cmVwbGljYQ==}":                      "replica",
		"data: {settings: 'password: replica'}":        "replica",
		"data: {settings: 'password=replica'}":         "replica",
		"data: {settings: '{a: &a replica, pwd: *a}'}": "replica",
		"a: !secret 'role: replica'":                   "replica",
		"a: !secret 'replica: replica'":                "replica",
		"a: !secret 'role: primary # replica'":         "replica",
		`a: !secret 'password: "replica: x"'`:          "replica: x",
		"a: !secret 'hunter2: admin'":                  "hunter2",
		"kubeconfig: 'user: {password: abcd}'":         "abcd",
		"values: {a: xKqPzRtw}":                        "xKqPzRtw",
		"values: {a: qwhzkxnvbrtplmsdfgjc}":            "qwhzkxnvbrtplmsdfgjc",
		"values: {a: correct horse battery}":           "correct horse battery",
	} {
		assert.Equal(t, "bad [secret]", provider.Redact("bad "+secret, parseProperties(t, inputs)), inputs)
	}
}

func TestEveryMethodRedactsErrors(t *testing.T) {
	spec, values := testSpec, parseProperties(t, "a: !secret hunter2")
	spec.Inputs = parseProperties(t, "token: from-config")
	reject := returnError(errors.New("bad hunter2 and from-config"))
	fake := &fakePlugin{script: map[string][]behavior{
		"Diff": {reject, reject}, "DiffConfig": {reject, reject}, "Read": {reject, reject},
	}}
	pool := fake.newPool(t.Context())
	client := pool.GetClient(spec)
	_, diffErr := client.Diff(forecast.DiffRequest{URN: diffRequest.URN, NewInputs: values})
	_, configErr := client.DiffConfig(forecast.DiffRequest{URN: spec.URN, OldInputs: values})
	_, readErr := client.Read(forecast.ReadRequest{URN: diffRequest.URN, Outputs: values})
	for method, err := range map[string]error{"Diff": diffErr, "DiffConfig": configErr, "Read": readErr} {
		assert.Equal(t, forecast.OutputError{Err: provider.ErrRequestFailed, Output: "bad [secret] and [secret]"}, err, method)
	}
}

func TestRedactRemovesEmbeddedCredentialsUnderAnyKey(t *testing.T) {
	assert.Equal(t, "cannot reach postgres://[secret]@db/shop?password=[secret]&ssl=true",
		provider.Redact("cannot reach postgres://app:p@ss@db/shop?password=marker&ssl=true"))
}
