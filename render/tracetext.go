package render

import (
	"cmp"
	"context"
	"io"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
)

// WriteNarration writes one numbered line of text for each selected step, which says what the step does. It uses
// only the options Language, Base and Coords.
func (t *Trace) WriteNarration(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, frames.Schedule.WriteNarration)
}

// WriteNarrationJSON is like [Trace.WriteNarration], but writes one JSON object on each line. An object holds the
// step's number, its action, its square (counted from 0) and its sentence.
func (t *Trace) WriteNarrationJSON(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, frames.Schedule.WriteNarrationJSON)
}

// WriteOutline writes the tree that [Trace.Tree] draws as indented text, with one line for each node or rejected
// square. It uses only the options Language, Base and Coords.
func (t *Trace) WriteOutline(ctx context.Context, w io.Writer, levels int, o *Options) error {
	return t.write(ctx, w, o, func(st *style.Style) error {
		return t.AsTree(levels).sequence.WriteOutline(ctx, w, st)
	})
}

// WriteOutlineJSON is like [Trace.WriteOutline], but writes one JSON object with a list of nodes. Each node holds
// the index of its parent. The list is empty for a tiling that was not made by recursion.
func (t *Trace) WriteOutlineJSON(ctx context.Context, w io.Writer, levels int, o *Options) error {
	return t.write(ctx, w, o, func(st *style.Style) error {
		return t.AsTree(levels).sequence.WriteOutlineJSON(ctx, w, st)
	})
}

type scheduleWriter func(frames.Schedule, context.Context, io.Writer, *style.Style) error

func (t *Trace) writeSteps(ctx context.Context, w io.Writer, sel *Selection, o *Options, write scheduleWriter) error {
	return t.write(ctx, w, o, func(st *style.Style) error {
		schedule, err := t.sequence.Schedule(ctx, sel.orAll(), 0)
		if err != nil {
			return err
		}
		return write(schedule, ctx, w, st)
	})
}

// write checks the arguments, calls text with the resolved style, and converts its error to a public one.
func (t *Trace) write(ctx context.Context, w io.Writer, o *Options, text func(*style.Style) error) error {
	st, err := t.resolveStyle(ctx, o)
	if err := cmp.Or(err, checkCall(ctx, w)); err != nil {
		return err
	}
	return public(o.base(), text(st))
}
