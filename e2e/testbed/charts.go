package testbed

import (
	"crypto/sha256"
	"fmt"
	"net/http"
)

// ChartUser is the user whom a chart server with a password accepts.
const ChartUser = "deployer"

// NewChartHandler serves a packaged chart, both as a Helm repository and as an OCI registry. password can be "".
func NewChartHandler(chart []byte, name, version, password string) http.Handler {
	computeDigest := func(content string) string { return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(content))) }
	config := fmt.Sprintf(`{"apiVersion": "v2", "name": %q, "version": %q}`, name, version)
	const manifestType = "application/vnd.oci.image.manifest.v1+json"
	manifest := fmt.Sprintf(`{"schemaVersion": 2, "mediaType": %q,
		"config": {"mediaType": "application/vnd.cncf.helm.config.v1+json", "digest": %q, "size": %d},
		"layers": [{"mediaType": "application/vnd.cncf.helm.chart.content.v1.tar+gzip", "digest": %q, "size": %d}]}`,
		manifestType, computeDigest(config), len(config), computeDigest(string(chart)), len(chart))
	registry := "/v2/" + name
	files := map[string]string{
		"/index.yaml": fmt.Sprintf("apiVersion: v1\nentries: {%s: [{apiVersion: v2, name: %[1]s, version: %s, urls: [chart.tgz]}]}", name, version),
		"/chart.tgz":  string(chart),

		"/v2/":                             "{}",
		registry + "/tags/list":            fmt.Sprintf(`{"tags": [%q]}`, version),
		registry + "/manifests/" + version: manifest,
		registry + "/manifests/" + computeDigest(manifest):  manifest,
		registry + "/blobs/" + computeDigest(config):        config,
		registry + "/blobs/" + computeDigest(string(chart)): string(chart),
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, given, _ := r.BasicAuth(); password != "" && (user != ChartUser || given != password) {
			w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
			http.Error(w, "unauthorized", http.StatusUnauthorized)
			return
		}
		content, ok := files[r.URL.Path]
		if !ok {
			http.NotFound(w, r)
			return
		}
		if content == manifest {
			w.Header().Set("Content-Type", manifestType)
		}
		w.Header().Set("Docker-Content-Digest", computeDigest(content))
		w.Header().Set("Content-Length", fmt.Sprint(len(content)))
		_, _ = w.Write([]byte(content))
	})
}
