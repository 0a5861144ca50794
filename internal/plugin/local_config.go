package plugin

import (
	"cmp"

	"github.com/pulumi/pulumi/pkg/v3/resource/analyzer"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

// readLocalConfig adds what the engine leaves out of Configure, if the pack is on its command line: which rules have a
// level of their own, and Pulumi's exceptions. It returns nil for the exceptions of an organization's pack.
func (p *Plugin) readLocalConfig(entries map[string]config.Entry) (isExcepted func(string, resource.URN) bool) {
	path, isLocal := p.engine.FindLocalPack(p.packDirectory)
	if !isLocal {
		return nil
	}
	file := &analyzer.PolicyPackConfigFile{}
	if path != "" {
		var err error
		// The engine has just read it, so only a pipe or a concurrent edit can fail here.
		if file, err = analyzer.LoadPolicyPackConfigFile(path); err != nil {
			return nil
		}
	}
	for name, entry := range entries {
		entry.HasOwnLevel = file.Config[name].EnforcementLevel != ""
		entries[name] = entry
	}
	return matchExceptions(file)
}

func matchExceptions(file *analyzer.PolicyPackConfigFile) func(string, resource.URN) bool {
	return func(rule string, urn resource.URN) bool { return len(file.Exceptions.Match(rule, urn)) > 0 }
}

// loadConfig reads a configuration for a command for which no engine does. path can be "".
func loadConfig(pack driver.Pack, path string) (entries map[string]config.Entry, file *analyzer.PolicyPackConfigFile, err error) {
	if file = new(analyzer.PolicyPackConfigFile); path != "" {
		if file, err = analyzer.LoadPolicyPackConfigFile(path); err != nil {
			return nil, nil, err
		}
	}
	entries = map[string]config.Entry{}
	inherited := file.Config["all"].EnforcementLevel
	for _, rule := range pack.ListRules() {
		entries[rule.Name] = config.Entry{Level: inherited}
	}
	for name, own := range file.Config {
		entries[name] = config.Entry{Level: cmp.Or(own.EnforcementLevel, inherited), Options: own.Properties, HasOwnLevel: own.EnforcementLevel != ""}
	}
	return entries, file, nil
}
