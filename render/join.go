package render

import (
	"cmp"
	"iter"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/trace"
)

// TraceFigures returns the caller's own figures as steps, the first being step 0. [Trace.Animate] makes
// them frames of one size, and [Trace.Sheet] panels, which Options.Letters labels (a), (b), ….
//
// Each keeps its own look and caption. The options given to the trace set the size and the caption of
// the whole; what they leave unset and all the figures agree on, such as a theme, is taken from those.
// All are drawn with squares of one size, except that a figure which was given a size
// keeps it where the whole has no Width or Height. A picture between two steps of [Animation.VideoFrames] joins as its step's still.
//
// Pass a slice as slices.Values(figures). A figure's layout is not kept, so a thousand that are made
// one by one need little memory.
func TraceFigures(figures iter.Seq[*Figure]) (*Trace, error) {
	if figures == nil {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	var (
		t       Trace
		sources []*layout.Source
		delays  []time.Duration
	)
	for f := range figures {
		if f.Size().X == 0 {
			return nil, newError(BadInput, words.NotMade("Figure", "render.Tiling"))
		}
		if err := (&PlayOptions{Delay: f.delay}).Check(); err != nil {
			return nil, err
		}
		if sources == nil {
			t.common = f.common
		}
		t.common = t.common.agreed(f.common)
		sources, delays = append(sources, f.laidOut.Source()), append(delays, f.delay)
	}
	if sources == nil {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	t.sequence = frames.Sequence{Trace: trace.Figures(sources, delays)}
	return &t, nil
}

// WithDelay returns the same figure, which as a step of [TraceFigures] lasts that long whatever PlayOptions.Delay is.
// On the last step, PlayOptions.Hold wins if it is set.
func (f *Figure) WithDelay(d time.Duration) *Figure {
	timed := *cmp.Or(f, &Figure{})
	timed.delay = d
	return &timed
}

// commonOptions are those that a whole takes from the figures that it is made of.
type commonOptions struct {
	cell, fontSize Length
	dpi            float64
	bare           bool
	theme          Theme
	background     Color
	font, fallback Font
	language       Language
}

func (o *Options) common() commonOptions {
	o = cmp.Or(o, &Options{})
	return commonOptions{o.Cell, o.FontSize, o.size().Resolution(), o.Bare, o.Theme, o.Background, o.Font, o.FallbackFont, o.Language}
}

// agreed keeps what the two have alike.
func (c commonOptions) agreed(d commonOptions) commonOptions {
	return commonOptions{
		ifEqual(c.cell, d.cell), ifEqual(c.fontSize, d.fontSize), ifEqual(c.dpi, d.dpi), c.bare && d.bare, ifEqual(c.theme, d.theme),
		ifEqual(c.background, d.background), ifEqual(c.font, d.font), ifEqual(c.fallback, d.fallback), ifEqual(c.language, d.language),
	}
}

func ifEqual[T comparable](a, b T) (same T) {
	if a == b {
		return a
	}
	return same
}

// under returns the options, with c for what they leave unset.
func (c commonOptions) under(given *Options) *Options {
	o := *cmp.Or(given, &Options{})
	if !o.size().IsGiven() {
		o.Cell = c.cell
		if o.DPI == 0 && o.size().Resolution() != c.dpi {
			o.DPI = c.dpi
		}
	}
	o.FontSize, o.Bare = cmp.Or(o.FontSize, c.fontSize), o.Bare || c.bare
	o.Theme, o.Background = cmp.Or(o.Theme, c.theme), cmp.Or(o.Background, c.background)
	o.Font, o.FallbackFont, o.Language = cmp.Or(o.Font, c.font), cmp.Or(o.FallbackFont, c.fallback), cmp.Or(o.Language, c.language)
	return &o
}
