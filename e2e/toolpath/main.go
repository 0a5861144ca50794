// Command toolpath prints the paths of programs such as pulumi and golangci-lint, building or installing them if needed.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: toolpath PROGRAM...")
	}
	for _, name := range os.Args[1:] {
		path, err := findExecutable(context.Background(), name)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(path)
	}
}

// findExecutable never takes a pinned tool from PATH.
func findExecutable(ctx context.Context, name string) (string, error) {
	for _, tool := range testbed.ListTools() {
		if tool.Name == name {
			return tool.EnsureBuilt(ctx)
		}
	}
	return testbed.FindProgram(ctx, name)
}
