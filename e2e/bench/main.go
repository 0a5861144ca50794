// Command bench measures what Holdfast and other policy packs add to a run of the Pulumi CLI. It requires Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// A bench is the state that all benchmarks share.
type bench struct {
	tempDirectory string
	packs         []pack
	repeats       int
	// minDuration gives a short scenario more rounds than repeats.
	minDuration time.Duration
	// name is that of the running benchmark.
	name string
	// workspaces are by their deployed program. The servers are nil until a scenario needs them.
	workspaces map[string]*testbed.Workspace
	cluster    *testbed.Cluster
	moto       *testbed.Moto
}

func (b *bench) stopServers() error {
	if b.moto != nil {
		b.moto.Stop()
	}
	if b.cluster != nil {
		return b.cluster.Stop()
	}
	return nil
}

type benchmark struct {
	name string
	run  func(context.Context, *bench) error
}

// unguardedConfig leaves nothing for a preflight to guard. By default, any stack of ten resources needs one.
const unguardedConfig = `{"mass-deletion": "disabled", "protected-replacement": "disabled"}`

var (
	small        = stackSpec{resources: 20}.buildScenario()
	large        = stackSpec{resources: 1000}.buildScenario()
	largeGuarded = stackSpec{resources: 1000, protectInterval: 4}.buildScenario()
	onCluster    = stackSpec{resources: 20, protectInterval: 4, changeInterval: 100, usesCluster: true}.buildScenario()
)

// Those that need a server come last, because an idle server still uses CPU time.
var benchmarks = []benchmark{
	{"unchanged-20", small.withPacks(emptyPack).comparePacks},
	{"peers-20", small.withPacks(exportPack, policyxPack, cliDecryptionPack).comparePacks},
	{"unchanged-1000", large.withPacks(emptyPack).comparePacks},
	{"inline-1000", large.withInlineProgram().comparePacks},
	{"cel-1000", stackSpec{resources: 1000, changeInterval: 100}.buildScenario().withConfig(renderCELConfig(celRuleCount)).comparePacks},
	{"guarded-1000", largeGuarded.comparePacks},
	{"providers-30", stackSpec{resources: 120, protectInterval: 4, extraProviderCount: 29}.buildScenario().comparePacks},
	{"providers-30-changed", stackSpec{resources: 120, protectInterval: 4, changeInterval: 4, extraProviderCount: 29}.buildScenario().comparePacks},
	{"consumers-200", buildConsumerScenario(200).comparePacks},
	{"audit-20", small.withArgs(auditArgs).comparePacks},
	{"up-unchanged-20", small.withArgs(updateArgs).comparePacks},
	{"wrapper-inline-20", measureWrapper},
	{"analyze-cpu", measureAnalyzeCPU},
	{"scale", measureScale},
	{"commands", measureCommands},
	{"launch", measureFolderPackStartup},
	{"aws-12", buildAWSScenario(12, noEdit).comparePacks},
	{"aws-12-updated", buildAWSScenario(12, tagEdit).comparePacks},
	{"aws-12-replaced", buildAWSScenario(12, prefixEdit).comparePacks},
	{"aws-12-created", buildAWSScenario(12, createEdit).comparePacks},
	{"up-aws-12-updated", buildAWSScenario(12, tagEdit).withArgs(updateArgs).comparePacks},
	{"aws-200", buildAWSScenario(200, noEdit).comparePacks},
	{"aws-200-updated", buildAWSScenario(200, tagEdit).comparePacks},
	{"changed-20", onCluster.comparePacks},
	{"up-20", onCluster.withArgs(updateArgs).comparePacks},
	{"skip-preview-guarded-20", onCluster.withArgs(skipPreviewArgs).withPacks(previewedNodePack).comparePacks},
	{"skip-preview-20", onCluster.withArgs(skipPreviewArgs).withConfig(unguardedConfig).comparePacks},
	{"releases-20", scenario{before: renderReleases(1), after: renderReleases(1), files: chart, usesCluster: true}.comparePacks},
	{"releases-20-changed", scenario{before: renderReleases(1), after: renderReleases(2), files: chart, usesCluster: true}.comparePacks},
}

func main() {
	log.SetFlags(0)
	log.SetOutput(os.Stderr) // The Pulumi SDK has redirected it.
	var allNames []string
	for _, b := range benchmarks {
		allNames = append(allNames, b.name)
	}
	repeats := flag.Int("repeats", 9, "timed runs for each pack and scenario")
	minDuration := flag.Duration("min-duration", 2*time.Minute, "time for which a scenario is repeated at least")
	names := flag.String("scenarios", strings.Join(allNames, ","), "scenarios to run, separated by commas")
	flag.Parse()
	var selected []benchmark
	for name := range strings.SplitSeq(*names, ",") {
		if !slices.Contains(allNames, name) {
			log.Fatalf("bench: unknown scenario %q: expected one of %s", name, strings.Join(allNames, ","))
		}
		selected = append(selected, benchmarks[slices.Index(allNames, name)])
	}
	if err := runBenchmarks(selected, *repeats, *minDuration); err != nil {
		log.Fatal("bench: ", err)
	}
}

func runBenchmarks(selected []benchmark, repeats int, minDuration time.Duration) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if repeats < 1 {
		return fmt.Errorf("-repeats is %d: expected at least 1", repeats)
	}
	if err := enableSubreaper(); err != nil {
		return err
	}
	tempDirectory, err := os.MkdirTemp("", "holdfast-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)
	packs, err := preparePacks(ctx, tempDirectory)
	if err != nil {
		return err
	}

	fmt.Printf("Pulumi %s, %s/%s, %d cores\n", testbed.Pulumi.Version, runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	b := &bench{tempDirectory: tempDirectory, packs: packs, minDuration: minDuration, workspaces: map[string]*testbed.Workspace{}}
	for _, benchmark := range selected {
		log.Print("running ", benchmark.name)
		b.name, b.repeats = benchmark.name, repeats
		if err := benchmark.run(ctx, b); err != nil {
			return errors.Join(fmt.Errorf("%s: %w", benchmark.name, err), b.stopServers())
		}
	}
	return b.stopServers()
}

// runInterleaved runs every pack in every round, rotating their order,
// so that drift in the machine's speed affects all equally. It returns each pack's samples in round order.
func runInterleaved[Sample any](packs []pack, rounds int, minDuration time.Duration, measure func(pack) (Sample, error)) (map[string][]Sample, error) {
	samples := map[string][]Sample{}
	// Round 0 only warms the caches.
	for round, start := 0, time.Now(); round <= rounds || time.Since(start) < minDuration; round++ {
		for i := range packs {
			pack := packs[(round+i)%len(packs)]
			sample, err := measure(pack)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", pack.name, err)
			}
			if round > 0 {
				samples[pack.name] = append(samples[pack.name], sample)
			}
		}
	}
	return samples, nil
}
