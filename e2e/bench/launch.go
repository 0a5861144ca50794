package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	policyxFolderPack = "policyx folder"
	// coldRepeats is low because each compiles all of the Pulumi SDK.
	coldRepeats = 2
)

// measureFolderPackStartup compares what a published bundle and a policyx folder add to a small preview.
func measureFolderPackStartup(ctx context.Context, b *bench) error {
	workspace, err := b.getWorkspace(ctx, stackSpec{resources: 20}.buildScenario())
	if err != nil {
		return err
	}
	repositoryRoot, err := testbed.FindRepositoryRoot()
	if err != nil {
		return err
	}
	packs := []pack{{name: noPack}, {name: policyxFolderPack, directory: filepath.Join(repositoryRoot, "e2e", "bench", "peers", "policyx")}}
	for _, launcher := range [][2]string{{"go", "go"}, {"node", "nodejs"}} {
		bundle := filepath.Join(b.tempDirectory, "bundle-"+launcher[0])
		if err := testbed.BuildBundle(ctx, launcher[0], bundle); err != nil {
			return err
		}
		if err := workspace.AddRuntime(ctx, launcher[1]); err != nil {
			return err
		}
		packs = append(packs, pack{name: "bundle, " + launcher[0], directory: bundle})
	}
	for i := range packs {
		packs[i].args = previewArgs
	}
	warm, err := runInterleaved(packs, b.repeats, b.minDuration, func(p pack) (sample, error) { return measureRun(ctx, workspace, p) })
	if err != nil {
		return err
	}
	fmt.Print(formatReport("launch, warm", packs, warm, policyxFolderPack))

	// The modules stay downloaded, which favors policyx.
	cold := map[string][]sample{}
	for round := range min(coldRepeats, b.repeats) {
		for _, p := range packs[:3] {
			cache := filepath.Join(b.tempDirectory, fmt.Sprint("cache ", round, p.name))
			coldWorkspace := *workspace
			coldWorkspace.Env = append(slices.Clone(workspace.Env), "GOCACHE="+cache)
			if err := os.RemoveAll(filepath.Join(workspace.PulumiHome(), "holdfast")); err != nil {
				return err
			}
			coldSample, err := measureRun(ctx, &coldWorkspace, p)
			if err != nil {
				return err
			}
			cold[p.name] = append(cold[p.name], coldSample)
		}
	}
	fmt.Print(formatReport("launch, empty Go cache", packs[:3], cold, policyxFolderPack))
	return nil
}
