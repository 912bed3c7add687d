package job

import (
	"context"
	"io"

	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

func (d *delivery) prepareText(ctx context.Context, o Output, v view, trace *render.Trace) (writeFunc, error) {
	how, options := o.writeOptions(d.Options.Base), *d.look
	options.Language = render.Language(o.Words.Language)
	if o.Colored {
		colors, err := options.TileColors()
		if err != nil {
			return nil, err
		}
		how.Palette = &notation.Palette{Hole: render.RGB(0x14, 0x18, 0x1f)}
		for i, c := range colors {
			how.Palette.Shapes[i] = c
		}
	}
	write, err := d.text, error(nil)
	narrate, outline := trace.WriteNarration, trace.WriteOutline
	if o.Format == JSON {
		narrate, outline = trace.WriteNarrationJSON, trace.WriteOutlineJSON
	}
	narration := func(sel *render.Selection) textFunc {
		return func(w io.Writer, _ *notation.WriteOptions) error { return narrate(ctx, w, sel, &options) }
	}
	switch {
	case v == treeView:
		write = func(w io.Writer, _ *notation.WriteOptions) error { return outline(ctx, w, d.Levels, &options) }
	case v == narrationView:
		write = narration(&d.Selection)
	case v == stepView && d.Options.Narrate && d.canNarrate(o):
		write = narration(&render.Selection{From: *d.Step, Count: 1})
	case v == stepView:
		write, err = d.stepText(*d.Step)
	}
	return func(context.Context) error {
		return d.Write(o.Name, func(w io.Writer) error { return write(w, how) })
	}, err
}
