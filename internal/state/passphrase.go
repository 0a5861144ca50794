package state

import (
	"context"
	"encoding/json/v2"
	"os"
	"runtime"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/secrets"
	"github.com/pulumi/pulumi/pkg/v3/secrets/passphrase"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

const passphraseVariable = "PULUMI_CONFIG_PASSPHRASE"

// derivationMutex makes a second derivation find the first one's key in the library's cache.
var derivationMutex sync.Mutex

func deriveKey(phrase, salt string) (secrets.Manager, error) {
	derivationMutex.Lock()
	defer derivationMutex.Unlock()
	return passphrase.GetPassphraseSecretsManager(context.Background(), phrase, salt)
}

// PrefetchKey derives the stack's key in the background, if it has a passphrase, so that this overlaps the export.
func PrefetchKey(engine *pulumicli.Engine, stack string) {
	if phrase, isSet := os.LookupEnv(passphraseVariable); isSet {
		go func() {
			// The derivation must not hold the only thread that serves the engine.
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
			_, _ = deriveKey(phrase, engine.ReadEncryptionSalt(stack)) // The export has its own salt, and reports its own errors.
		}()
	}
}

// A decryptFunc returns the JSON text of a secret.
type decryptFunc func(ciphertext string) (plaintext string, _ error)

// newDecryptFunc returns nil unless phrase is set and provider is Pulumi's passphrase provider.
func newDecryptFunc(provider apitype.SecretsProvidersV1, phrase *string) decryptFunc {
	var state struct {
		Salt string `json:"salt"`
	}
	if phrase == nil || provider.Type != passphrase.Type || json.Unmarshal(provider.State, &state) != nil {
		return nil
	}
	// Deriving the key is slow by design, and a state without secrets does not need it.
	getManager := sync.OnceValues(func() (secrets.Manager, error) {
		return deriveKey(*phrase, state.Salt)
	})
	return func(ciphertext string) (string, error) {
		manager, err := getManager()
		if err != nil {
			return "", err
		}
		return manager.Decrypter().DecryptValue(context.Background(), ciphertext)
	}
}

// decryptNested implements [decryptFunc] inside a secret, where Pulumi stores plaintext under the key "ciphertext".
func decryptNested(text string) (string, error) { return text, nil }
