package frames

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/solve"
)

// jsonVersion is the version of the JSON formats that this file writes.
const jsonVersion = 1

// WriteNarration writes a numbered line for each frame.
func (s Schedule) WriteNarration(ctx context.Context, w io.Writer, st *style.Style) error {
	return s.writeEach(ctx, w, func(w io.Writer, step Step) error {
		_, err := fmt.Fprintf(w, "%d. %s\n", step.Number, step.says(st))
		return err
	})
}

// WriteNarrationJSON writes an object for each frame.
func (s Schedule) WriteNarrationJSON(ctx context.Context, w io.Writer, st *style.Style) error {
	type record struct {
		Version int     `json:"version"`
		Step    int     `json:"step"`
		Action  string  `json:"action"`
		Square  *[2]int `json:"square"`
		Color   string  `json:"color,omitempty"`
		Says    string  `json:"says"`
	}
	return s.writeEach(ctx, w, func(w io.Writer, step Step) error {
		return words.WriteJSON(w, record{
			Version: jsonVersion, Step: step.Number, Action: codeFor(step.Action),
			Square: pairOf(step.Square), Color: nameOf(step.Color), Says: step.says(st),
		})
	})
}

// says returns a step's narration, or else the text of its own figure, on one line.
func (step Step) says(st *style.Style) string {
	return cmp.Or(st.AsText(step.sentence(st)), strings.Join(strings.Fields(text.Plain(step.Text)), " "))
}

func (s Schedule) writeEach(ctx context.Context, w io.Writer, write func(io.Writer, Step) error) error {
	out := bufio.NewWriter(w)
	for step, err := range s.steps(ctx) {
		if err == nil {
			err = write(out, step)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteOutline writes the tree with an indented line for each node.
func (seq Sequence) WriteOutline(ctx context.Context, w io.Writer, st *style.Style) error {
	t, err := seq.gatherTree(ctx, st, seq.Levels, MaxNodes)
	if err != nil {
		return err
	}
	if !t.Absent.IsZero() {
		t.nodes = []Node{{Sentence: t.Absent}}
	}
	out := bufio.NewWriter(w)
	for _, n := range t.nodes {
		line := n.Sentence
		if n.Outcome != solve.Expanded && n.Outcome != solve.Unsafe {
			line = words.WithOutcome(line, outcomeName(n.Outcome))
		}
		_, _ = out.WriteString(strings.Repeat("  ", n.depth()) + st.AsText(line) + "\n") // Flush reports a failure
	}
	return out.Flush()
}

// WriteOutlineJSON writes the tree as one object, whose nodes each have the index of their parent.
func (seq Sequence) WriteOutlineJSON(ctx context.Context, w io.Writer, st *style.Style) error {
	t, err := seq.gatherTree(ctx, st, seq.Levels, MaxNodes)
	if err != nil {
		return err
	}
	type node struct {
		Parent  *int    `json:"parent"`
		Depth   int     `json:"depth"`
		Square  *[2]int `json:"square"`
		Color   string  `json:"color,omitempty"`
		Outcome string  `json:"outcome"`
		Says    string  `json:"says"`
	}
	nodes, above := []node{}, []*int{nil}
	for i, n := range t.nodes {
		nodes = append(nodes, node{
			Parent: above[n.depth()], Depth: n.depth(), Square: pairOf(n.Square), Color: nameOf(n.Color),
			Outcome: codeFor(n.Outcome), Says: st.AsText(n.Sentence),
		})
		above = append(above[:n.depth()+1], new(i))
	}
	return words.WriteJSON(w, struct {
		Version int    `json:"version"`
		Nodes   []node `json:"nodes"`
		Says    string `json:"says,omitempty"`
	}{jsonVersion, nodes, st.AsText(t.Absent)})
}

func codeFor[T solve.Action | solve.Outcome](value T) string {
	return strings.ReplaceAll(fmt.Sprint(value), " ", "-")
}

func pairOf(s *solve.Square) *[2]int {
	if s == nil {
		return nil
	}
	return &[2]int{s.Row, s.Col}
}

func nameOf(c solve.Color) string {
	if c == solve.Plain {
		return ""
	}
	return c.String()
}
