package render

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// jsonVersion is that of the objects written here.
const jsonVersion = 1

// WriteNarration writes the selected steps in words, one numbered line each. Of
// the options it heeds Language, Base and Coords.
func (t *Trace) WriteNarration(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, func(w io.Writer, s *step, says string) error {
		_, err := fmt.Fprintf(w, "%d. %s\n", s.number, says)
		return err
	})
}

// WriteNarrationJSON is [Trace.WriteNarration] for scripts: an object a line, with the
// step, its action, its square counted from 0, and what it says.
func (t *Trace) WriteNarrationJSON(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, func(w io.Writer, s *step, says string) error {
		action, square := t.story.move(s)
		return words.WriteJSON(w, struct {
			Version int     `json:"version"`
			Step    int     `json:"step"`
			Action  string  `json:"action"`
			Square  *[2]int `json:"square"`
			Color   string  `json:"color,omitempty"`
			Says    string  `json:"says"`
		}{jsonVersion, s.number, codeFor(action), pairOf(square), colorOf(s.search.Queen), says})
	})
}

func (t *Trace) writeSteps(ctx context.Context, w io.Writer, sel *Selection, o *Options,
	write func(w io.Writer, s *step, says string) error,
) error {
	l, err := t.look(ctx, o)
	if err = cmp.Or(err, checkCall(ctx, w)); err != nil {
		return err
	}
	run, err := t.count(ctx, sel, 0)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for moment, err := range run.moments(ctx) {
		if err == nil {
			err = write(out, moment.step, l.plain(t.story.narrate(l, moment.step)))
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// WriteOutline writes the tree that [Trace.Tree] draws as an indented outline for
// people, one line a node or cross. Of the options it heeds Language, Base and Coords.
func (t *Trace) WriteOutline(ctx context.Context, w io.Writer, levels int, o *Options) error {
	l, tr, err := t.tree(ctx, levels, o)
	if err = cmp.Or(err, checkCall(ctx, w)); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for _, n := range tr.nodes {
		line := n.say(l)
		if n.outcome != solve.Expanded && n.outcome != solve.Unsafe {
			line = words.WithOutcome(line, outcomeName(n.outcome))
		}
		_, _ = out.WriteString(strings.Repeat("  ", n.depth) + l.plain(line) + "\n") // Flush reports a failure
	}
	return out.Flush()
}

// WriteOutlineJSON is [Trace.WriteOutline] for scripts: one object, whose nodes each have the
// index of their parent. A tiling that has no recursion has no nodes.
func (t *Trace) WriteOutlineJSON(ctx context.Context, w io.Writer, levels int, o *Options) error {
	l, tr, err := t.tree(ctx, levels, o)
	if err = cmp.Or(err, checkCall(ctx, w)); err != nil {
		return err
	}
	type jsonNode struct {
		Parent  *int    `json:"parent"`
		Depth   int     `json:"depth"`
		Square  *[2]int `json:"square"`
		Color   string  `json:"color,omitempty"`
		Outcome string  `json:"outcome"`
		Says    string  `json:"says"`
	}
	nodes, above := []jsonNode{}, []*int{nil}
	for i := 0; i < len(tr.nodes) && tr.sentence.IsZero(); i++ {
		n := tr.nodes[i]
		nodes = append(nodes, jsonNode{
			above[n.depth], n.depth, pairOf(n.square), colorOf(n.queen), codeFor(n.outcome), l.plain(n.say(l)),
		})
		above = append(above[:n.depth+1], new(i))
	}
	return words.WriteJSON(w, struct {
		Version int        `json:"version"`
		Nodes   []jsonNode `json:"nodes"`
		Says    string     `json:"says,omitempty"`
	}{jsonVersion, nodes, l.plain(tr.sentence)})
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

func colorOf(q solve.Queen) string {
	if q.Color == solve.Plain {
		return ""
	}
	return q.Color.String()
}
