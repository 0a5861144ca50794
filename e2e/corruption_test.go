package e2e

import (
	"encoding/json" // The apitype structs rely on v1's omitempty.
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
)

var corruptions = map[string]func(state *apitype.DeploymentV3, last *apitype.ResourceV3){
	"none": func(*apitype.DeploymentV3, *apitype.ResourceV3) {},
	"pending-operation": func(state *apitype.DeploymentV3, last *apitype.ResourceV3) {
		state.PendingOperations = []apitype.OperationV2{{Resource: *last, Type: apitype.OperationTypeUpdating}}
	},
	"duplicate-urn": func(state *apitype.DeploymentV3, last *apitype.ResourceV3) {
		state.Resources = append(state.Resources, *last)
	},
	"dangling-provider": func(_ *apitype.DeploymentV3, last *apitype.ResourceV3) { last.Provider += "-gone" },
	"parent-cycle":      func(state *apitype.DeploymentV3, last *apitype.ResourceV3) { state.Resources[0].Parent = last.URN },
}

// corruptState edits the backend's own file, because `pulumi stack import` would repair or reject the result.
func (s *script) corruptState(args []string) {
	path := filepath.Join(strings.TrimPrefix(s.Getenv("PULUMI_BACKEND_URL"), "file://"), ".pulumi", "stacks", "stack", "dev.json")
	if s.originalState == "" {
		s.originalState = s.ReadFile(path)
	}
	var file struct {
		Version    int                  `json:"version"`
		Checkpoint apitype.CheckpointV3 `json:"checkpoint"`
	}
	s.Check(json.Unmarshal([]byte(s.originalState), &file))
	state := file.Checkpoint.Latest
	corruptions[args[0]](state, &state.Resources[len(state.Resources)-1])
	text, err := json.Marshal(file)
	s.Check(err)
	s.Check(os.WriteFile(path, text, 0o600))
}
