package forecast

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Subject identifies one operation on one instance of a resource. It is the same in a preview and in its update, and
// contains no secret. Approval codes are derived from it, so its contents must never change.
type Subject struct {
	Op  Operation
	URN resource.URN
	// Instance distinguishes this object from the one that replaces it, which may have the same ID.
	Instance string
	// Scope identifies the other resources that the operation affects. It is empty for a single resource's operation.
	Scope string
}

// WithScope limits the subject to an operation that affects exactly these other resources.
func (s Subject) WithScope(urns ...resource.URN) Subject {
	subjects := make([]Subject, len(urns))
	for i, urn := range urns {
		subjects[i].URN = urn
	}
	s.Scope = HashSubjects(subjects)
	return s
}

// getCascadeSubject is a replacement with all that it can reach. Unlike the casualties themselves, that set does not
// depend on the order in which the program registers resources.
func (s *Stored) getCascadeSubject() Subject {
	if s.cascadeSubject == nil {
		var urns []resource.URN
		visited := map[*Stored]bool{}
		for queue := []*Stored{s}; len(queue) > 0; queue = queue[1:] {
			for _, dependent := range queue[0].dependents {
				if !visited[dependent] && dependent.mayCascadeFrom(queue[0]) {
					visited[dependent], queue, urns = true, append(queue, dependent), append(urns, dependent.URN)
				}
			}
		}
		s.cascadeSubject = new(s.Subject(Replace).WithScope(urns...))
	}
	return *s.cascadeSubject
}

// Subject identifies an operation on the stored resource.
func (s *Stored) Subject(op Operation) Subject {
	instance := string(s.ID) + " " + s.entry.Created
	if op == Update {
		instance += " " + s.entry.Modified
	}
	return Subject{Op: op, URN: s.URN, Instance: instance}
}

// Subject is [Change.GetSubject] of [Change.Verified].
func (c *Change) Subject() Subject { return c.GetSubject(c.Verified()) }

// GetSubject identifies the operation from which the resource's outcome follows: that of its provider, of the root of
// its cascade, or else its own.
func (c *Change) GetSubject(outcome Outcome) Subject {
	switch {
	case c.Old == nil:
		return Subject{Op: Create, URN: c.URN}
	case outcome.Cause == ByProvider:
		return c.Old.Provider.stored.getCascadeSubject()
	case outcome.Cause == ByCascade:
		return outcome.Root.GetSubject(outcome.Root.Outcome())
	case outcome.MayReplace() && (c.IsProvider() || len(c.ListCascade()) > 0):
		return c.Old.getCascadeSubject()
	case outcome.MayReplace():
		return c.Old.Subject(Replace)
	}
	return c.Old.Subject(Update)
}

// HashState identifies the instances of all stored resources. It changes with any create, replacement or deletion.
func (s *Stack) HashState() string {
	if s.stateHash == "" {
		subjects := make([]Subject, len(s.stored))
		for i, stored := range s.stored {
			subjects[i] = stored.Subject(Delete)
		}
		s.stateHash = HashSubjects(subjects)
	}
	return s.stateHash
}

// HashSubjects identifies a set of operations, whatever their order.
func HashSubjects(subjects []Subject) string {
	lines := make([]string, len(subjects))
	for i, subject := range subjects {
		lines[i] = fmt.Sprintf("%q %q %q", subject.Op, subject.URN, subject.Instance)
	}
	slices.Sort(lines)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, slices.Compact(lines))))
}
