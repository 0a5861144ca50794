package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/props"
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

// prestartAccountCheck starts a provider's copy at the first sign that its account will be checked.
func prestartAccountCheck(p *Pass, c *forecast.Change) {
	switch {
	case p.Stack.Mode == forecast.Deploy && len(p.Stack.Changes()) == 1:
		for _, s := range p.Stack.Stored() {
			if s.IsProvider() && !p.builder.HasPreviewFact(findings.Fact{Name: idleProviderFact, URN: s.URN}) && p.showsAccount(s.AsProvider()) {
				s.AsProvider().Prestart()
			}
		}
	case c.Provider != nil && c.IsTargeted() && (c.Old == nil || changesID(c)) && p.showsAccount(c.Provider.Previous()):
		c.Provider.Prestart()
	}
}

// showsAccount reports a stored provider, which may be nil, with a resource that tells its account.
func (c *Context) showsAccount(provider *forecast.Provider) bool {
	if _, isCached := c.accountProviders[provider]; !isCached && provider != nil {
		account := catalog.FindAccount(provider.Type)
		c.accountProviders[provider] = account != nil && slices.ContainsFunc(provider.StoredResources(), func(s *forecast.Stored) bool {
			return s.IsManaged() && account.FindStored(catalog.NewStoredInstance(s)) != ""
		})
	}
	return c.accountProviders[provider]
}

// changesID reports an edit of an input that is part of the ID, which nearly always forces a replacement.
func changesID(c *forecast.Change) bool {
	return c.Edited() && slices.ContainsFunc(props.ListChangedKeys(c.Old.Inputs(), c.Inputs()), func(key string) bool {
		before := props.Text(c.Old.Inputs(), key)
		return before != "" && strings.Contains(string(c.Old.ID), before)
	})
}
