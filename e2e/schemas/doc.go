// Package schemas tests the catalog's type tokens and property paths against npm SDKs, Terraform providers and CRDs.
// The sources and their versions are in sources_test.go. The first run downloads them and caches an index of each.
// Operators' kinds are checked only if HOLDFAST_CRDS names a directory that contains their CRD manifests.
package schemas
