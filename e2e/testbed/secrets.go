package testbed

import (
	"cmp"
	"encoding/json/v2"
	"net/http"
	"net/http/httptest"
	"sync"
)

// getTransitURL starts a stand-in for Vault's transit engine, which serves until the process exits. It encrypts nothing.
var getTransitURL = sync.OnceValue(func() string {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request map[string]string
		if err := json.UnmarshalRead(r.Body, &request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		key := cmp.Or(request["plaintext"], request["ciphertext"])
		_ = json.MarshalWrite(w, map[string]map[string]string{"data": {"plaintext": key, "ciphertext": key}})
	})).URL
})

// listVaultVariables makes Vault the secrets provider of new stacks. Deriving a passphrase's key, which each Pulumi
// process does, would take a quarter of the tests' time.
func listVaultVariables() []string {
	return []string{"VAULT_ADDR=" + getTransitURL(), "PULUMI_OPTION_SECRETS_PROVIDER=hashivault://testbed"}
}

// PassphraseVariables make a passphrase the secrets provider of a workspace's new stacks.
var PassphraseVariables = []string{"PULUMI_CONFIG_PASSPHRASE=testbed-passphrase", "PULUMI_OPTION_SECRETS_PROVIDER=passphrase"}
