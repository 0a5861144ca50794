package findings

import "github.com/pulumi/pulumi/sdk/v3/go/common/resource"

// Fact is something that a preview found out about a resource, and that its update cannot find out in time.
type Fact struct {
	Name string       `json:"name"`
	URN  resource.URN `json:"urn"`
}

// Facts are those that a run has recorded, and those of its preview.
type Facts struct {
	Recorded  []Fact
	previewed map[Fact]bool
}

func newFacts(previewed []Fact) Facts {
	facts := Facts{previewed: map[Fact]bool{}}
	for _, fact := range previewed {
		facts.previewed[fact] = true
	}
	return facts
}

// RecordFact passes a fact from a preview to its update.
func (f *Facts) RecordFact(fact Fact) { f.Recorded = append(f.Recorded, fact) }

// HasPreviewFact reports whether the preview of this update recorded the fact.
func (f *Facts) HasPreviewFact(fact Fact) bool { return f.previewed[fact] }
