package tempdir

import "os"

const (
	// socketDirectoryVariable is where a Terraform provider creates its Unix socket. The default is TMPDIR.
	socketDirectoryVariable = "PLUGIN_UNIX_SOCKET_DIR"
	// maxSocketDirectoryLength leaves room for the socket's name within the limit of macOS, which is the lowest.
	maxSocketDirectoryLength = 103 - len("/plugin4294967295")
)

// BuildEnvironment returns the variables that make a child process use directory for its temporary files.
// If directory is too long for a socket's path, sockets stay where the engine's own plugins create them.
func BuildEnvironment(directory string) map[string]string {
	variables := map[string]string{"TMPDIR": directory, "TMP": directory, "TEMP": directory}
	if len(directory) > maxSocketDirectoryLength && os.Getenv(socketDirectoryVariable) == "" {
		variables[socketDirectoryVariable] = os.TempDir()
	}
	return variables
}
