package layout

import (
	"cmp"
	"image"
	"math"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A Source is what a figure was made from. Goroutines may share one.
type Source struct {
	style     *style.Style
	Body      Body
	narration words.Message
	scale     int
	room      image.Point
	// Extent is the size of its picture, in squares.
	Extent image.Point
}

// Caption returns the figure's own.
func (src *Source) Caption() string { return src.style.Caption }

// Words returns its caption, after any narration that it shows.
func (src *Source) Words() string {
	if src.Body.Narration == nil {
		return src.Caption()
	}
	return strings.TrimSpace(src.style.AsText(src.narration) + " " + src.Caption())
}

// In returns the part of another figure's space that this one is drawn in. It has that figure's scale, unless
// it was made at a size of its own and the other has no box to fit.
func (src *Source) In(outer Space) Space {
	own := src.style.Size
	if own.IsGiven() && !outer.Size.IsBoxed() {
		zoom := 1.0
		if own.IsPhysical() {
			zoom = outer.DPI / src.style.DPI
		}
		zoomed := func(n int) int { return int(math.Round(float64(n) * zoom)) }
		st := src.style.Inside(outer.Style, own, src.style.DPI*zoom)
		return Space{st, max(zoomed(src.scale), 1), image.Pt(zoomed(src.room.X), zoomed(src.room.Y)), isFlush(st)}
	}
	size := outer.Size
	size.Bare, size.Margin, size.FontSize = own.Bare, own.Margin, cmp.Or(own.FontSize, size.FontSize)
	st := src.style.Inside(outer.Style, size, outer.DPI)
	return Space{st, outer.Scale, image.Pt(outer.Room.X, 0), isFlush(st)}
}

// Whole sets the figure, inside another, with a margin only if it was given one.
func (src *Source) Whole(outer Space) compose.Block {
	s := src.In(outer)
	return src.set(s, outer, s.textWidth())
}

// WithoutCaption is Whole without the caption. Any other words may spread to the given width.
func (src *Source) WithoutCaption(outer Space, textWidth int) compose.Block {
	s := src.In(outer)
	s.Caption = ""
	return src.set(s, outer, textWidth)
}

// WithoutText is Whole without its Words.
func (src *Source) WithoutText(outer Space) compose.Block {
	silent := *src
	silent.Body.Narration = nil
	return silent.WithoutCaption(outer, src.In(outer).textWidth())
}

// set gives the figure its own paper, where that is not the other's.
func (src *Source) set(s, outer Space, textWidth int) compose.Block {
	p := &Layout{Space: s, body: src.Body}
	p.setBlocks(textWidth)
	content := p.stack(p.picture, p.narrated(src.narration))
	rim, paper := s.Size.Margin.Pixels(s.DPI), s.Theme.Paper
	if paper == outer.Theme.Paper {
		paper = scene.Color{}
	} else if !s.Size.Margin.Given() && !s.Size.Bare {
		rim = s.Type.Ems(0.5)
	}
	backed := compose.Over(compose.Box(content.Size.Add(image.Pt(2*rim, 2*rim)), paper), content)
	backed.Gutter = content.Gutter
	return backed
}
