package props_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/props"
)

func TestIsConfidentialKey(t *testing.T) {
	for _, key := range []string{
		"data", "stringData", "user_data", "masterPassword", "API_KEY", "kubeconfig", "kubectl.kubernetes.io/last-applied-configuration",
		"DB_PASS", "db-pwd", "passwd", "api-key", "private.key", "tls.key", "signingKey", "SENTRY_DSN", "basicAuth", "userDataBase64", "connection-string",
	} {
		assert.True(t, props.IsConfidentialKey(key), key)
	}
	for _, key := range []string{"", "name", "metadata", "database", "storageClassName", "kmsKeyId", "key", "author", "bypass", "mapping"} {
		assert.False(t, props.IsConfidentialKey(key), key)
	}
}

func TestIsPlainText(t *testing.T) {
	for text, expected := range map[string]bool{
		"": true, "blue": true, "db.t3.micro": true, "/data/logs": true, "vpc-0123456789abcdef0": true, "arn:aws:kms:eu-west-1:1:key/a": true,
		"https://hooks.example/T0/B0/x": false, "app:password@tcp(db)/shop": false, "user:password": false, "Pwd=x": false,
		"Bearer abc": false, "AKIAIOSFODNN7EXAMPLE": false,
	} {
		assert.Equal(t, expected, props.IsPlainText(text), text)
	}
}
