package testbed

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
)

const awsRegion = "us-east-1"

// Moto is a running emulator of the AWS API, on loopback.
type Moto struct {
	url    string
	server *daemon
}

// StartMoto starts a server with an empty account. Its log is written to directory.
func StartMoto(ctx context.Context, directory string) (*Moto, error) {
	ports, err := findFreePorts(ctx, 1)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(directory, 0o750); err != nil {
		return nil, err
	}
	server, err := startDaemon(ctx, directory, "moto_server", "--host", "127.0.0.1", "--port", ports[0])
	if err != nil {
		return nil, err
	}
	address := "127.0.0.1:" + ports[0]
	if err := server.waitUntilListening(ctx, address); err != nil {
		server.stop()
		return nil, err
	}
	return &Moto{url: "http://" + address, server: server}, nil
}

// Stop ends the server.
func (m *Moto) Stop() { m.server.stop() }

// GetEnvironment returns the variables that send every request of an AWS SDK to the server.
func (m *Moto) GetEnvironment() []string {
	return []string{
		"AWS_ENDPOINT_URL=" + m.url,
		"AWS_REGION=" + awsRegion,
		"AWS_ACCESS_KEY_ID=testbed",
		"AWS_SECRET_ACCESS_KEY=testbed",
		"AWS_EC2_METADATA_DISABLED=true",
		// S3 Control prefixes the endpoint's host with the account ID. The proxy keeps any such host on loopback.
		"HTTP_PROXY=" + m.url,
		"HTTPS_PROXY=" + m.url,
	}
}

// jsonTargets holds the X-Amz-Target prefix of each service that uses the JSON protocol.
var jsonTargets = map[string]string{"dynamodb": "DynamoDB_20120810", "logs": "Logs_20140328", "sqs": "AmazonSQS"}

// queryVersions holds the API version of each service that uses the query protocol.
var queryVersions = map[string]string{"ec2": "2016-11-15", "iam": "2010-05-08", "sts": "2011-06-15"}

// CallAPI sends one request, and returns the response's status code and body. For s3, operation is an HTTP method and
// parameters is a path. For the services in queryVersions it is a query string, and for those in jsonTargets a JSON object.
func (m *Moto) CallAPI(ctx context.Context, service, operation, parameters string) (statusCode int, body string, err error) {
	method, path, content := http.MethodPost, "/", parameters
	// The server routes by the credential's scope, and does not verify the signature.
	header := http.Header{"Authorization": {"AWS4-HMAC-SHA256 Credential=testbed/20200101/" + awsRegion + "/" + service + "/aws4_request"}}
	switch {
	case service == "s3":
		method, path, content = operation, parameters, ""
	case queryVersions[service] != "":
		content = "Version=" + queryVersions[service] + "&Action=" + operation + "&" + parameters
		header.Set("Content-Type", "application/x-www-form-urlencoded")
	case jsonTargets[service] != "":
		header.Set("Content-Type", "application/x-amz-json-1.0")
		header.Set("X-Amz-Target", jsonTargets[service]+"."+operation)
	default:
		return 0, "", fmt.Errorf("unknown service %q: add it to jsonTargets", service)
	}
	if !strings.HasPrefix(path, "/") {
		return 0, "", fmt.Errorf("path %q must start with /", path)
	}
	request, err := http.NewRequestWithContext(ctx, method, m.url+path, strings.NewReader(content))
	if err != nil {
		return 0, "", err
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	responseBody, err := io.ReadAll(response.Body)
	return response.StatusCode, string(responseBody), err
}
