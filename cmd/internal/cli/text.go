package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// prepareText finds the colours and the board that a text output needs.
func (d *delivery) prepareText(ctx context.Context, p *preparedOutput) (err error) {
	if p.colored {
		colors, err := d.figureOptions.TileColors()
		if err != nil {
			return err
		}
		p.palette = &notation.Palette{Hole: render.RGB(0x14, 0x18, 0x1f)}
		for i, c := range colors {
			p.palette.Shapes[i] = c
		}
	}
	if p.kind == stepOutput && !d.narrates(p.output) {
		p.board, err = d.result.boardAt(ctx, *d.step)
	}
	return err
}

// narrates reports whether --narrate is given, and applies to the output.
func (c *call) narrates(o output) bool { return c.style.Narrate && c.canNarrate(o) }

// writeText writes an output in any format that is not a picture.
func (d *delivery) writeText(ctx context.Context, w io.Writer, p *preparedOutput) error {
	how, options := p.writeOptions(d.style.Base), *d.figureOptions
	how.Palette, options.Language = p.palette, render.Language(p.printer.Language)
	writeNarration, writeOutline := p.trace.WriteNarration, p.trace.WriteOutline
	if p.format == jsonFormat {
		writeNarration, writeOutline = p.trace.WriteNarrationJSON, p.trace.WriteOutlineJSON
	}
	switch {
	case p.kind == treeOutput:
		return writeOutline(ctx, w, d.treeLevels, &options)
	case p.kind == narrationOutput:
		return writeNarration(ctx, w, &d.selection, &options)
	case p.kind == stepOutput && d.narrates(p.output):
		return writeNarration(ctx, w, &render.Selection{From: *d.step, Count: 1}, &options)
	case p.kind == stepOutput:
		return p.board.writeText(ctx, w, how)
	}
	return d.result.writeText(ctx, w, how)
}

// printLine writes text and a line end to standard output.
func (c *call) printLine(text words.Sayer) error {
	return c.files.Write(fileio.Standard, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, text.Say(c.printerFor(fileio.Standard)))
		return err
	})
}
