package state

import (
	"context"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

const (
	stackReferenceType = "pulumi:pulumi:StackReference"
	// consumerSearchTimeout bounds the listing and all exports together.
	consumerSearchTimeout = 30 * time.Second
)

// FindConsumers exports the backend's other stacks, without their secrets. e.Stack is the stack that they may refer to.
func (e Exporter) FindConsumers(ctx context.Context) forecast.Consumers {
	ctx, cancel := context.WithTimeout(ctx, consumerSearchTimeout)
	defer cancel()
	names, err := e.Engine.ListStacks(ctx)
	found := forecast.Consumers{States: map[string]*forecast.Snapshot{}, Err: err}
	var mutex sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU()) // The pack itself has GOMAXPROCS=1.
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return isSameStack(name, e.Stack) }) {
		group.Go(func() error {
			snapshot, err := Exporter{Engine: e.Engine, Stack: name, Timeout: e.Timeout}.ExportEncrypted(ctx)
			isConsumer := err == nil && slices.ContainsFunc(snapshot.Entries, func(entry forecast.Entry) bool { return refersTo(entry, e.Stack) })
			mutex.Lock()
			defer mutex.Unlock()
			if err != nil {
				found.UnreadCount++
			} else if isConsumer {
				found.States[name] = snapshot
			}
			return nil
		})
	}
	_ = group.Wait() // Failures are counted.
	return found
}

func refersTo(entry forecast.Entry, stack string) bool {
	if entry.URN.Type() != stackReferenceType || entry.Inputs == nil {
		return false
	}
	inputs, err := entry.Inputs.Decode()
	return err == nil && isSameStack(props.Text(inputs, "name"), stack)
}

// isSameStack compares only the last part of a name that has no project: STACK or ORGANIZATION/STACK.
func isSameStack(name, qualifiedName string) bool {
	if strings.Count(name, "/") == 2 && strings.Count(qualifiedName, "/") == 2 {
		return name == qualifiedName
	}
	return path.Base(name) == path.Base(qualifiedName)
}
