package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// An awsEdit changes one resource of an AWS stack.
type awsEdit int

const (
	noEdit awsEdit = iota
	tagEdit
	// prefixEdit forces a replacement.
	prefixEdit
	// createEdit adds a setting to a bucket, which takes an account check and a live read.
	createEdit
)

// buildAWSScenario returns a stack of buckets and log groups on the real provider. All are stateful, and all but the
// first are protected: the engine itself would refuse to replace that one.
func buildAWSScenario(resourceCount int, edit awsEdit) scenario {
	return scenario{before: renderAWSProgram(resourceCount, noEdit), after: renderAWSProgram(resourceCount, edit), usesAWS: true, isBlocked: edit == prefixEdit}
}

func renderAWSProgram(resourceCount int, edit awsEdit) string {
	var program strings.Builder
	program.WriteString(programHeader)
	for i := range resourceCount {
		prefix, owner := "first", "first"
		if i == 0 && edit == tagEdit {
			owner = "second"
		} else if i == 0 && edit == prefixEdit {
			prefix = "second"
		}
		// The emulator does not return a bucket's tags, which would make each a permanent diff.
		typ, properties := "CloudwatchLogGroup", fmt.Sprintf("name: %s-%d-of-%d, retentionInDays: 30, tags: {owner: %s}", prefix, i, resourceCount, owner)
		if i%2 == 1 {
			typ, properties = "S3Bucket", fmt.Sprintf("bucketPrefix: data-%d-", i)
		}
		fmt.Fprintf(&program, "  data%d:\n    type: aws:%s\n    properties: {%s}\n    options: {protect: %t}\n", i, typ, properties, i > 0)
	}
	if edit == createEdit {
		program.WriteString("  notification:\n    type: aws:S3BucketNotification\n    properties: {bucket: \"${data1.bucket}\", eventbridge: true}\n")
	}
	return program.String()
}

// prepareAWS points the workspace at an emulator, which it starts on first use.
func (b *bench) prepareAWS(ctx context.Context, workspace *testbed.Workspace) (err error) {
	if b.moto == nil {
		if b.moto, err = testbed.StartMoto(ctx, filepath.Join(b.tempDirectory, "moto")); err != nil {
			return err
		}
	}
	workspace.Env = append(workspace.Env, b.moto.GetEnvironment()...)
	_, err = workspace.AddTerraformAWS(ctx)
	return err
}
