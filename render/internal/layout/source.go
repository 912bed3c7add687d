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

// A Source holds what a figure was made from, so that it can be laid out again inside another figure, called the
// outer figure. It is safe for concurrent use.
type Source struct {
	style     *style.Style
	Body      Body
	narration words.Message
	scale     int
	room      image.Point
	// Extent is the size of the figure's picture, measured in squares.
	Extent image.Point
}

// Caption returns the figure's caption.
func (src *Source) Caption() string { return src.style.Caption }

// Words returns the figure's narration, if it shows any, followed by its caption.
func (src *Source) Words() string {
	if src.Body.Narration == nil {
		return src.Caption()
	}
	return strings.TrimSpace(src.style.AsText(src.narration) + " " + src.Caption())
}

// In returns the Space in which to draw this figure inside the outer one. The figure keeps its own size if it was
// given one and the outer figure has no set width or height. Otherwise it takes the outer figure's scale.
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

// Whole lays out the complete figure inside the outer one. The default margin is left out.
func (src *Source) Whole(outer Space) compose.Block {
	s := src.In(outer)
	return src.layOutBlock(s, outer, s.textWidth())
}

// WithoutCaption is like Whole, but omits the caption. Under a narrow picture, the remaining text may be as wide
// as textWidth.
func (src *Source) WithoutCaption(outer Space, textWidth int) compose.Block {
	s := src.In(outer)
	s.Caption = ""
	return src.layOutBlock(s, outer, textWidth)
}

// WithoutText is like Whole, but omits the caption and the narration.
func (src *Source) WithoutText(outer Space) compose.Block {
	unnarrated := *src
	unnarrated.Body.Narration = nil
	return unnarrated.WithoutCaption(outer, src.In(outer).textWidth())
}

// layOutBlock lays out the figure in the space s. If its background colour differs from the outer figure's, it is
// drawn on a box of that colour.
func (src *Source) layOutBlock(s, outer Space, textWidth int) compose.Block {
	l := &Layout{Space: s, body: src.Body}
	l.layOutBlocks(textWidth)
	content := l.stack(l.picture, l.narrationBlock(src.narration))
	margin, paper := s.Size.Margin.Pixels(s.DPI), s.Theme.Paper
	if paper == outer.Theme.Paper {
		paper = scene.Color{}
	} else if !s.Size.Margin.Given() && !s.Size.Bare {
		margin = s.Type.Ems(0.5)
	}
	backed := compose.Over(compose.Box(content.Size.Add(image.Pt(2*margin, 2*margin)), paper), content)
	backed.Gutter = content.Gutter
	return backed
}
