package render

import (
	"cmp"
	"context"
	"io"

	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
)

// WriteNarration writes the selected steps in words, one numbered line each. Of
// the options it heeds Language, Base and Coords.
func (t *Trace) WriteNarration(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, frames.Schedule.WriteNarration)
}

// WriteNarrationJSON is [Trace.WriteNarration] for scripts: an object a line, with the
// step, its action, its square counted from 0, and what it says.
func (t *Trace) WriteNarrationJSON(ctx context.Context, w io.Writer, sel *Selection, o *Options) error {
	return t.writeSteps(ctx, w, sel, o, frames.Schedule.WriteNarrationJSON)
}

// WriteOutline writes the tree that [Trace.Tree] draws as an indented outline for
// people, one line a node or cross. Of the options it heeds Language, Base and Coords.
func (t *Trace) WriteOutline(ctx context.Context, w io.Writer, levels int, o *Options) error {
	return t.write(ctx, w, o, func(st *style.Style) error { return t.AsTree(levels).sequence.WriteOutline(ctx, w, st) })
}

// WriteOutlineJSON is [Trace.WriteOutline] for scripts: one object, whose nodes each have the
// index of their parent. A tiling that has no recursion has no nodes.
func (t *Trace) WriteOutlineJSON(ctx context.Context, w io.Writer, levels int, o *Options) error {
	return t.write(ctx, w, o, func(st *style.Style) error { return t.AsTree(levels).sequence.WriteOutlineJSON(ctx, w, st) })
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

func (t *Trace) write(ctx context.Context, w io.Writer, o *Options, text func(*style.Style) error) error {
	st, err := t.resolveStyle(ctx, o)
	if err := cmp.Or(err, checkCall(ctx, w)); err != nil {
		return err
	}
	return public(o.base(), text(st))
}
