// Package testbed runs the real Pulumi CLI, providers and Kubernetes control plane for the end-to-end tests,
// the demo and the benchmark, isolated from the user's own clusters and backends.
//
// ListTools are built or installed on first use into the directory "holdfast" of the user's cache, or into
// $HOLDFAST_TOOLS. An unavailable tool is an error, never a reason to skip a test.
package testbed
