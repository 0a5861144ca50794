// Package differential compares Holdfast with the real engine, on generated programs.
//
// TestForecastAgreesWithTheEngine compares the forecast with the engine's steps. A seed generates a program, which is
// deployed, and several edited versions of it. Each version is previewed with the pack in ./recorder, and the last is
// also deployed. The seed also selects how each round enables a refresh and selects resources.
//
// TestRealAWSProviderMatchesTheForecast makes that comparison on a small stack, with the real AWS provider under the
// dynamic bridge.
//
// TestNoUpdateLosesAnObject runs each update on twin stacks, one with the bare engine and one with the shipped pack, in
// each way of running `pulumi up`. It checks the cluster's objects, not the findings: no guarded object is lost, no
// harmless update is blocked, and nothing is deleted with the pack that the bare engine keeps.
//
// TestNoUpdateLosesAnObjectOfAnUnrepeatableProgram does so for inline programs whose runs declare different resources,
// and TestNoUpdateLosesAnObjectAfterAStalePreview for a program, state or configuration that changes after the preview.
//
// To run more stacks, or to repeat one:
//
//	go test ./e2e/differential -count=1 -timeout=1h -v -run TestForecastAgrees -changes 2000 -seed 1
//	go test ./e2e/differential -count=1 -timeout=1h -v -run TestRealAWSProvider -changes 200 -seed 1
//	go test ./e2e/differential -count=1 -timeout=1h -v -run TestNoUpdateLoses -changes 2000 -seed 1 -unguarded 96
package differential
