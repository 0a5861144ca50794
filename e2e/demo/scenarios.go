package main

// A scenario runs the programs of one example in one stack: before is deployed without Holdfast, the preview of after
// must be blocked, and fixSteps must pass.
type scenario struct {
	// example is a subdirectory of examples/.
	example string
	title   string
	// providerVersions are the Kubernetes provider versions that its programs pin.
	providerVersions []string
	// importState imports before/state.json instead of deploying a program that requires a cluster.
	importState bool

	editSummary string
	// oldFile and newFile, relative to the example, are shown as a diff. They are empty if nothing is edited.
	oldFile, newFile string
	// expectedRule must report a mandatory violation.
	expectedRule string

	fixSummary string
	fixSteps   []step
}

// A step runs a pulumi command, with Holdfast, on the program in a subdirectory of the example.
type step struct{ directory, command string }

var scenarios = []scenario{
	{
		example:      "protected-secret",
		title:        "A protected Secret would be replaced",
		editSummary:  "none. The chart generates a new certificate every time it is rendered.",
		expectedRule: "protected-replacement",
		fixSummary:   "pass a certificate to the chart with protect disabled for one update, then enable protect again",
		fixSteps:     []step{{"fixed-1", "up"}, {"fixed-2", "preview"}},
	},
	{
		example:      "kubeconfig-change",
		title:        "A new kubeconfig would replace everything in the cluster",
		importState:  true,
		editSummary:  "the provider's kubeconfig gives another address for the same cluster.",
		oldFile:      "before/kubeconfig.yaml",
		newFile:      "after/kubeconfig-new.yaml",
		expectedRule: "provider-replacement",
		fixSummary:   "deploy a clusterIdentifier first, then change the kubeconfig",
		fixSteps:     []step{{"fixed-1", "up"}, {"fixed-2", "preview"}},
	},
	{
		example:          "patch-under-component",
		title:            "A Patch would be treated as the whole object",
		providerVersions: []string{"4.6.0", "4.6.1"},
		editSummary:      "a DaemonSetPatch is added under a component, on Kubernetes provider 4.6.0.",
		oldFile:          "before/Pulumi.yaml",
		newFile:          "after/Pulumi.yaml",
		expectedRule:     "patch-under-component",
		fixSummary:       "upgrade the provider to 4.6.1",
		fixSteps:         []step{{"fixed", "preview"}},
	},
}
