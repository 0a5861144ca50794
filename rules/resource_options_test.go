package rules_test

import (
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// Each function returns a copy of the resource with one field set.

func setProtect(r ruletest.Resource) ruletest.Resource {
	r.Protect = true
	return r
}

func setRetainOnDelete(r ruletest.Resource) ruletest.Resource {
	r.RetainOnDelete = true
	return r
}

func setTaint(r ruletest.Resource) ruletest.Resource {
	r.Taint = true
	return r
}

func setUntargeted(r ruletest.Resource) ruletest.Resource {
	r.Untargeted = true
	return r
}

func setExternal(r ruletest.Resource) ruletest.Resource {
	r.External = true
	return r
}

func setPendingDeletion(r ruletest.Resource) ruletest.Resource {
	r.PendingDeletion = true
	return r
}

func setPendingReplacement(r ruletest.Resource) ruletest.Resource {
	r.PendingReplacement = true
	return r
}

func setEncrypted(r ruletest.Resource) ruletest.Resource {
	r.HasEncryptedSecrets = true
	return r
}

func setName(r ruletest.Resource, name string) ruletest.Resource {
	r.Name = name
	return r
}

func setParent(r ruletest.Resource, name string) ruletest.Resource {
	r.Parent = name
	return r
}

func setProvider(r ruletest.Resource, name string) ruletest.Resource {
	r.Provider = name
	return r
}

func setDeletedWith(r ruletest.Resource, name string) ruletest.Resource {
	r.DeletedWith = name
	return r
}

func setAliases(r ruletest.Resource, names ...string) ruletest.Resource {
	r.Aliases = names
	return r
}

func setDependsOn(r ruletest.Resource, names ...string) ruletest.Resource {
	r.DependsOn = names
	return r
}

func setIgnoreChanges(r ruletest.Resource, paths ...string) ruletest.Resource {
	r.IgnoreChanges = paths
	return r
}

func setInitErrors(r ruletest.Resource, messages ...string) ruletest.Resource {
	r.InitErrors = messages
	return r
}

func setInputSource(r ruletest.Resource, input, sourceName string) ruletest.Resource {
	r.InputSources = map[string][]string{input: {sourceName}}
	return r
}

func setDeleteBeforeReplace(r ruletest.Resource, isEnabled bool) ruletest.Resource {
	r.DeleteBeforeReplace = &isEnabled
	return r
}
