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

// TraceFigures returns a Trace whose steps are the given figures, starting at step 0. [Trace.Animate] turns them
// into frames of one size. [Trace.Sheet] arranges them as panels, which Options.Letters labels (a), (b), ….
//
// Each figure keeps its own style and caption. The options passed to the Trace's methods set the size and the
// caption of the combined result. If they leave an option such as the theme unset, and all the figures have the
// same value for it, that value is used.
//
// All the figures are drawn with squares of one size, except that a figure with a size of its own keeps it if the
// combined result has no Width or Height. A frame from [Animation.VideoFrames] that is in motion between two
// steps is drawn as its step at rest.
//
// To pass a slice, use slices.Values(figures). The Trace does not keep the figures' layouts, so even a thousand
// figures need little memory if they are made one at a time.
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
		t.common = t.common.intersect(f.common)
		sources, delays = append(sources, f.laidOut.Source()), append(delays, f.delay)
	}
	if sources == nil {
		return nil, newError(BadInput, words.NoBoardToDraw)
	}
	t.sequence = frames.Sequence{Trace: trace.Figures(sources, delays)}
	return &t, nil
}

// WithDelay returns a copy of the figure that is shown for the time d when it is a step of [TraceFigures],
// regardless of PlayOptions.Delay. For the last step, PlayOptions.Hold takes precedence if it is set.
func (f *Figure) WithDelay(d time.Duration) *Figure {
	timed := *cmp.Or(f, &Figure{})
	timed.delay = d
	return &timed
}

// commonOptions are the options that a combined figure inherits from its parts, if they all have the same value.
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
	return commonOptions{
		cell:       o.Cell,
		fontSize:   o.FontSize,
		dpi:        o.size().Resolution(),
		bare:       o.Bare,
		theme:      o.Theme,
		background: o.Background,
		font:       o.Font,
		fallback:   o.FallbackFont,
		language:   o.Language,
	}
}

// intersect returns the options that are equal in c and d, and leaves the others unset.
func (c commonOptions) intersect(d commonOptions) commonOptions {
	return commonOptions{
		cell:       ifEqual(c.cell, d.cell),
		fontSize:   ifEqual(c.fontSize, d.fontSize),
		dpi:        ifEqual(c.dpi, d.dpi),
		bare:       c.bare && d.bare,
		theme:      ifEqual(c.theme, d.theme),
		background: ifEqual(c.background, d.background),
		font:       ifEqual(c.font, d.font),
		fallback:   ifEqual(c.fallback, d.fallback),
		language:   ifEqual(c.language, d.language),
	}
}

func ifEqual[T comparable](a, b T) (same T) {
	if a == b {
		return a
	}
	return same
}

// under returns a copy of the given options, with the values of c as defaults for those that are unset.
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
	o.Font, o.FallbackFont = cmp.Or(o.Font, c.font), cmp.Or(o.FallbackFont, c.fallback)
	o.Language = cmp.Or(o.Language, c.language)
	return &o
}
