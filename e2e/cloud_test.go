package e2e

import (
	"compress/gzip"
	"encoding/json" // The apitype structs rely on v1's omitempty and case-insensitive names.
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// A fakeCloud implements the Pulumi Cloud API, with one organization, one policy pack and one stack.
type fakeCloud struct {
	url string

	mu         sync.Mutex
	published  apitype.CreatePolicyPackRequest
	archive    []byte
	required   []apitype.RequiredPolicy
	stack      *apitype.Stack
	deployment apitype.UntypedDeployment
	exceptions map[string]json.RawMessage

	// mode selects what a second client sees during an update. The client's source does not say what the service does.
	mode string
	// stateBeforeUpdate is nil unless an update is in progress.
	stateBeforeUpdate *apitype.UntypedDeployment
}

const (
	normalMode   = "normal"
	conflictMode = "conflict"
	staleMode    = "stale"
)

// Each kind of run has one ID, because at most one of each is in progress.
const (
	previewID = "preview"
	updateID  = "update"
)

func (s *script) setCloudMode(args []string) {
	if !slices.Contains([]string{normalMode, conflictMode, staleMode}, args[0]) {
		s.Fatalf("unknown cloud mode %q", args[0])
	}
	s.cloud.mu.Lock()
	defer s.cloud.mu.Unlock()
	s.cloud.mode = args[0]
}

func (s *script) setException(args []string) {
	exception, err := json.Marshal(apitype.PolicyException{
		Reason: "accepted", Match: []apitype.PolicyExceptionMatch{{Policies: args[:1], Targets: args[1:]}},
	})
	s.Check(err)
	s.cloud.mu.Lock()
	defer s.cloud.mu.Unlock()
	s.cloud.exceptions = map[string]json.RawMessage{"EXC-1": exception}
}

func (s *script) startFakeCloud([]string) {
	c := &fakeCloud{deployment: apitype.UntypedDeployment{Version: 3, Deployment: json.RawMessage("{}")}}
	mux := http.NewServeMux()
	c.registerPolicyRoutes(mux)
	c.registerStackRoutes(mux)
	c.registerUpdateRoutes(mux)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c.mu.Lock()
		defer c.mu.Unlock()
		mux.ServeHTTP(w, r)
	}))
	c.url = "http://" + server.Listener.Addr().String()
	s.cloud = c
	server.Start()
	s.Defer(server.Close)
	s.Setenv("PULUMI_BACKEND_URL", c.url)
	s.Setenv("PULUMI_ACCESS_TOKEN", "fake-token")
}

// handleJSON serves JSON. If handler returns nil, the status is 404; an ErrorResponse has its own.
func handleJSON[Request any](mux *http.ServeMux, pattern string, handler func(*http.Request, Request) any) {
	mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		var body io.Reader = r.Body
		var err error
		if r.Header.Get("Content-Encoding") == "gzip" {
			body, err = gzip.NewReader(body)
		}
		var request Request
		if err == nil && r.ContentLength != 0 {
			err = json.NewDecoder(body).Decode(&request)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		} else if response := handler(r, request); response == nil {
			http.NotFound(w, r)
		} else {
			if failure, isFailure := response.(apitype.ErrorResponse); isFailure {
				w.WriteHeader(failure.Code)
			}
			_ = json.NewEncoder(w).Encode(response) // The CLI reports a missing response.
		}
	})
}

func handleWithoutBody(mux *http.ServeMux, pattern string, handler func() any) {
	handleJSON(mux, pattern, func(*http.Request, any) any { return handler() })
}

func newEmptyResponse() any { return struct{}{} }

func (c *fakeCloud) registerPolicyRoutes(mux *http.ServeMux) {
	const organization = "/api/orgs/acme"
	handleWithoutBody(mux, "GET /api/user", func() any { return map[string]string{"githubLogin": "acme"} })
	handleJSON(mux, "POST "+organization+"/policypacks", func(_ *http.Request, pack apitype.CreatePolicyPackRequest) any {
		c.published = pack
		return apitype.CreatePolicyPackResponse{Version: 1, UploadURI: c.url + "/archive"}
	})
	mux.HandleFunc("PUT /archive", func(_ http.ResponseWriter, r *http.Request) { c.archive, _ = io.ReadAll(r.Body) })
	mux.HandleFunc("GET /archive", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(c.archive) })
	handleWithoutBody(mux, "POST "+organization+"/policypacks/holdfast/versions/{version}/complete", newEmptyResponse)
	handleWithoutBody(mux, "GET "+organization+"/policypacks/holdfast/versions/{version}/schema", func() any {
		schemas := map[string]apitype.PolicyConfigSchema{}
		for _, policy := range c.published.Policies {
			schemas[policy.Name] = *policy.ConfigSchema
		}
		return apitype.GetPolicyPackConfigSchemaResponse{ConfigSchema: schemas}
	})
	handleWithoutBody(mux, "GET "+organization+"/policypacks/holdfast/versions/{version}", newEmptyResponse)
	handleWithoutBody(mux, "GET "+organization+"/policygroups/{group}", newEmptyResponse)
	handleJSON(mux, "PATCH "+organization+"/policygroups/{group}", func(_ *http.Request, change apitype.UpdatePolicyGroupRequest) any {
		c.required = []apitype.RequiredPolicy{{
			Name: c.published.Name, Version: 1, VersionTag: c.published.VersionTag,
			PackLocation: c.url + "/archive", Config: change.AddPolicyPack.Config,
		}}
		return newEmptyResponse()
	})
}

func (c *fakeCloud) registerStackRoutes(mux *http.ServeMux) {
	const stack = "/api/stacks/acme/{project}/{stack}"
	handleJSON(mux, "POST /api/stacks/acme/{project}", func(r *http.Request, request apitype.CreateStackRequest) any {
		c.stack = &apitype.Stack{OrgName: "acme", ProjectName: r.PathValue("project"), StackName: tokens.QName(request.StackName)}
		return newEmptyResponse()
	})
	handleWithoutBody(mux, "GET "+stack, func() any {
		if c.stack == nil {
			return nil
		}
		return c.stack
	})
	handleWithoutBody(mux, "GET "+stack+"/export", func() any {
		if c.mode == staleMode && c.stateBeforeUpdate != nil {
			return c.stateBeforeUpdate
		}
		return c.deployment
	})
}

func (c *fakeCloud) registerUpdateRoutes(mux *http.ServeMux) {
	const updates = "/api/stacks/acme/{project}/{stack}/{kind}"
	handleJSON(mux, "POST "+updates, func(r *http.Request, request apitype.UpdateProgramRequest) any {
		response := apitype.UpdateProgramResponse{UpdateID: updateID, RequiredPolicies: slices.Clone(c.required)}
		if request.Options.DryRun || r.PathValue("kind") == string(apitype.PreviewUpdate) {
			response.UpdateID = previewID
		}
		for index := range response.RequiredPolicies {
			response.RequiredPolicies[index].Exceptions = c.exceptions
		}
		return response
	})
	handleJSON(mux, "POST "+updates+"/{id}", func(r *http.Request, _ any) any {
		if r.PathValue("id") == updateID {
			c.stateBeforeUpdate = new(c.deployment)
		} else if c.mode == conflictMode && c.stateBeforeUpdate != nil {
			return apitype.ErrorResponse{Code: http.StatusConflict, Message: "Conflict: Another update is currently in progress."}
		}
		return apitype.StartUpdateResponse{Version: 1, Token: "lease"}
	})
	handleJSON(mux, "POST "+updates+"/{id}/{event...}", func(r *http.Request, _ any) any {
		if r.PathValue("id") == updateID && r.PathValue("event") == "complete" {
			c.stateBeforeUpdate = nil
		}
		return newEmptyResponse()
	})
	handleJSON(mux, "PATCH "+updates+"/"+updateID+"/checkpoint", func(_ *http.Request, checkpoint apitype.UntypedDeployment) any {
		c.deployment = checkpoint
		return newEmptyResponse()
	})
}
