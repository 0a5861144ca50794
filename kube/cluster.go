package kube

import (
	"bytes"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"k8s.io/client-go/tools/clientcmd/api"
)

// Cluster is the active cluster entry of a kubeconfig. It holds no user credentials.
type Cluster struct {
	entry  *api.Cluster
	secret bool
}

// Difference is one field in which two cluster entries differ. Old and New are empty unless they are safe to show.
type Difference struct {
	Field, Old, New string
}

// Address is the server's URL in canonical form, for comparing clusters. It may come from a secret: never show it.
func (c Cluster) Address() string {
	server, err := url.Parse(c.entry.Server)
	if err != nil || server.Host == "" {
		return c.entry.Server
	}
	return strings.TrimSuffix(strings.ToLower(server.Host), ":443") + strings.TrimRight(server.Path, "/")
}

// HasSameAuthority reports whether both entries trust the same certificate authority.
func (c Cluster) HasSameAuthority(other Cluster) bool {
	return c.entry.CertificateAuthority == other.entry.CertificateAuthority &&
		bytes.Equal(bytes.TrimSpace(c.entry.CertificateAuthorityData), bytes.TrimSpace(other.entry.CertificateAuthorityData))
}

// HasDifferentAuthorityData reports whether both entries embed a certificate authority, and not the same one.
func (c Cluster) HasDifferentAuthorityData(other Cluster) bool {
	return len(c.entry.CertificateAuthorityData) > 0 && len(other.entry.CertificateAuthorityData) > 0 && !c.HasSameAuthority(other)
}

// ListDifferences lists the fields that change from c to next, under their kubeconfig names.
func (c Cluster) ListDifferences(next Cluster) []Difference {
	var differences []Difference
	addDifference := func(field string, differs bool, before, after string) {
		if c.secret || next.secret || before == after {
			before, after = "", ""
		}
		if differs {
			differences = append(differences, Difference{field, before, after})
		}
	}
	compareText := func(field, before, after string) { addDifference(field, before != after, before, after) }
	compareFlag := func(field string, before, after bool) {
		compareText(field, strconv.FormatBool(before), strconv.FormatBool(after))
	}
	a, b := c.entry, next.entry
	addDifference("server", a.Server != b.Server, removeCredentials(a.Server), removeCredentials(b.Server))
	addDifference("certificate-authority-data", !bytes.Equal(a.CertificateAuthorityData, b.CertificateAuthorityData), "", "")
	compareText("certificate-authority", a.CertificateAuthority, b.CertificateAuthority)
	compareText("tls-server-name", a.TLSServerName, b.TLSServerName)
	compareFlag("insecure-skip-tls-verify", a.InsecureSkipTLSVerify, b.InsecureSkipTLSVerify)
	addDifference("proxy-url", a.ProxyURL != b.ProxyURL, "", "")
	compareFlag("disable-compression", a.DisableCompression, b.DisableCompression)
	addDifference("extensions", !reflect.DeepEqual(a.Extensions, b.Extensions), "", "")
	return differences
}

func removeCredentials(server string) string {
	parsed, err := url.Parse(server)
	if err != nil || parsed.Host == "" {
		return ""
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: parsed.Path}).String()
}
