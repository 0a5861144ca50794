package testbed

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// StartS3Server serves directory over S3 on loopback. It returns the environment that selects it as Pulumi's backend.
func StartS3Server(ctx context.Context, directory string) (environment map[string]string, stop func(), err error) {
	ports, err := findFreePorts(ctx, 1)
	if err := errors.Join(err, os.MkdirAll(filepath.Join(directory, "buckets", "state"), 0o750)); err != nil {
		return nil, nil, err
	}
	address := "127.0.0.1:" + ports[0]
	server, err := startDaemon(ctx, directory, "rclone", "serve", "s3", "buckets", "--addr="+address, "--auth-key=testbed,testbed")
	if err != nil {
		return nil, nil, err
	}
	if err := server.waitUntilListening(ctx, address); err != nil {
		server.stop()
		return nil, nil, err
	}
	return map[string]string{
		"PULUMI_BACKEND_URL": "s3://state?region=us-east-1&use_path_style=true&endpoint=http://" + address,
		"AWS_ACCESS_KEY_ID":  "testbed", "AWS_SECRET_ACCESS_KEY": "testbed", "AWS_EC2_METADATA_DISABLED": "true",
	}, server.stop, nil
}
