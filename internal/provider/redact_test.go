package provider_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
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

func TestEveryMethodRedactsErrors(t *testing.T) {
	spec, values := testSpec, parseProperties(t, "a: !secret hunter2")
	spec.Inputs = parseProperties(t, "token: from-config")
	reject := returnError(errors.New("bad hunter2 and from-config"))
	fake := &fakePlugin{script: map[string][]behavior{
		"Diff": {reject, reject}, "DiffConfig": {reject, reject}, "Read": {reject, reject}, "Invoke": {reject, reject},
	}}
	pool := fake.newPool(t.Context())
	client := pool.GetClient(spec)
	_, diffErr := client.Diff(forecast.DiffRequest{URN: diffRequest.URN, NewInputs: values})
	_, configErr := client.DiffConfig(forecast.DiffRequest{URN: spec.URN, OldInputs: values})
	_, readErr := client.Read(forecast.ReadRequest{URN: diffRequest.URN, Outputs: values})
	_, invokeErr := pool.Invoke(spec, "test:index:function", property.Map{}, values)
	for method, err := range map[string]error{"Diff": diffErr, "DiffConfig": configErr, "Read": readErr, "Invoke": invokeErr} {
		assert.Equal(t, forecast.OutputError{Err: provider.ErrRequestFailed, Output: "bad [secret] and [secret]"}, err, method)
	}
}

func TestRedactRemovesEmbeddedCredentialsUnderAnyKey(t *testing.T) {
	assert.Equal(t, "cannot reach postgres://[secret]@db/shop?password=[secret]&ssl=true",
		provider.Redact("cannot reach postgres://app:p@ss@db/shop?password=marker&ssl=true"))
}
