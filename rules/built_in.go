package rules

// BuiltIn are Holdfast's rules, in the order of the reference.
var BuiltIn = []*Rule{
	ProviderReplacement,
	WrongTarget,
	ProtectedReplacement,
	StatefulReplacement,
	UnprotectAndReplace,
	ObjectCollision,
	StatefulDeletion,
	DestructiveUpdate,
	AuthoritativeOverwrite,
	CascadeDeletion,
	ConsumedOutput,
	MassDeletion,
	ChangeBudget,
	StatefulUnprotected,
	HelmCollision,
	HelmRefusal,
	LiveValueRevert,
	ChartSecretChurn,
	PatchUnderComponent,
	PatchUnsafeProvider,
	PatchFieldLoss,
	ClusterIdentifierMissing,
	ClusterSwitch,
	AmbientProvider,
	GhostUpdate,
	DefaultTagsFanout,
	CustomRules,
	ApprovalSpent,
	ReportUnavailable,
	ForecastUnavailable,
}

// SelfChecks are about the pack itself, and every pack has them. They read what the other rules did, and so run after them.
var SelfChecks = []*Rule{ApprovalSpent, ReportUnavailable, ForecastUnavailable}
