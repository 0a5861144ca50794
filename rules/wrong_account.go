package rules

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
)

// maxConfirmingReads limits the objects that are read to confirm another account.
const maxConfirmingReads = 3

// findWrongAccount is the part of wrong-target about a cloud's account, project or subscription.
func findWrongAccount(pair providerPair, account *catalog.Account) (Finding, bool) {
	var current, expected string
	readCount := 0
	for _, s := range pair.before.StoredResources() {
		instance := catalog.NewStoredInstance(s)
		stored := account.FindStored(instance)
		if stored == "" || !s.IsManaged() {
			continue
		}
		if expected == "" {
			current, expected = account.ReadCurrent(pair.after), stored
		}
		if current == "" || stored == current {
			return Finding{}, false
		}
		if readCount++; account.ConfirmByRead && readCount <= maxConfirmingReads {
			live, _ := pair.after.ReadObject(s.Type, s.Name(), s.ID, s.Outputs()) // Another account's object is usually refused.
			if instance.GetOutputs = func() property.Map { return live }; account.FindStored(instance) == stored {
				return Finding{}, false
			}
		}
	}
	return Finding{
		Subject:  forecast.Subject{Instance: current},
		Headline: fmt.Sprintf("The %s reaches the %s %q, but this stack's resources are in %q", format.Resource(pair.after.URN), account.Noun, current, expected),
		Details:  []string{"New resources would land there, and a refresh would drop the others from the state."},
		Fix:      []string{fmt.Sprintf("use the credentials and configuration of %q. If you mean to move, approve this and run `pulumi up --refresh`.", expected)},
	}, expected != ""
}
