package page

import (
	"cmp"
	"errors"
	"image"
	"math"
	"sort"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/refusal"
)

// LeastScale is the smallest square that is drawn unasked, in pixels.
const LeastScale = 2

// The default sizes, in pixels.
const (
	boardSide, composedSide = 1000, 2000
	largestScale            = 120
)

// errTooSmall says that a body does not fit. explainTooSmall then finds a width to suggest.
var errTooSmall = errors.New("too small")

// Fit lays a body out as large as the look allows. There are two fallbacks. A finding that the body's own
// marks make needless is left out if it has no room or no font, and a vector figure that does not fit its
// width in whole pixels gets a higher resolution.
func Fit(l *look.Look, body Body) (*Page, error) {
	p, err := layOut(l, body)
	if err == nil && l.FontError() == nil {
		return p, nil
	}
	shortLook, shortBody := l, body
	if body.Finding.Marked {
		shortLook, shortBody.Finding = l.WithNewSetter(), Finding{}
		if p, err = layOut(shortLook, shortBody); err == nil {
			return p, shortLook.FontError()
		}
	}
	for size := l.Size; l.FontError() == nil && size.Vector && size.Resolution() < look.MaxDPI; {
		size = size.Finer(4)
		if finer, err := layOut(l.At(size, size.DPI), body); err == nil {
			return finer, l.FontError()
		}
	}
	if errors.Is(err, errTooSmall) && shortLook.FontError() == nil {
		return nil, explainTooSmall(shortLook, shortBody)
	}
	return nil, cmp.Or(shortLook.FontError(), err)
}

// layOut fails only where the body does not fit the width or height in whole pixels.
func layOut(l *look.Look, body Body) (*Page, error) {
	switch {
	case !l.Size.IsBoxed():
		p := newPage(l.At(l.Size, exactDPI(l.Size.Cell, l.DPI)), body)
		p.arrange(p.defaultScale(), image.Point{})
		p.setMargin(max(max(p.picture.Size.X, p.picture.Size.Y)/45, 4))
		return p, nil
	case isFlush(l) && l.Size.Margin.Pixels(l.DPI) == 0 && body.Board.X > 0 && !l.Size.Height.Given():
		return fillExactly(l, body)
	}
	p, fits := inBox(l, body, l.Size.Width, l.DPI)
	if !fits {
		return nil, errTooSmall
	}
	room := p.room()
	p.arrange(largestFitting(LeastScale, max(room.X, room.Y), p.fits), room)
	return p, nil
}

// exactDPI returns the nearest resolution at which a length on paper is whole pixels.
func exactDPI(length look.Length, dpi float64) float64 {
	if !length.Physical() {
		return dpi
	}
	return dpi * float64(max(length.Pixels(dpi), 1)) / length.ExactPixels(dpi)
}

func isFlush(l *look.Look) bool { return l.Size.Bare && l.Coords == look.Never && len(l.Braces) == 0 }

func (p *Page) defaultScale() int {
	if p.Size.Cell.Given() {
		return p.Size.Cell.Pixels(p.DPI)
	}
	within := func(scale float64) int { return min(max(int(math.Round(scale)), LeastScale), largestScale) }
	if p.body.Board.X > 0 {
		return within(boardSide / float64(max(p.body.Board.X, p.body.Board.Y)))
	}
	// Labels count towards the size, but may not squeeze the boards to nothing.
	least := LeastScale
	if p.body.Span > 0 {
		least = within(0.68 * composedSide / float64(p.body.Span))
	}
	return largestFitting(least, largestScale, func(scale int) bool {
		p.Scale = scale
		size := p.body.Draw(p.Space).Size
		return max(size.X, size.Y) <= composedSide
	})
}

// largestFitting returns the largest scale from least to most that fits, or least.
// It works up from small ones, which are the cheapest to try.
func largestFitting(least, most int, fits func(scale int) bool) int {
	for least*2 <= most && fits(least*2) {
		least *= 2
	}
	return least + sort.Search(max(min(least-1, most-least), 0), func(i int) bool { return !fits(least + i + 1) })
}

// inBox returns a page of the look's height and the given width, either of which may be none, and
// reports whether the smallest scale fits it.
func inBox(l *look.Look, body Body, width look.Length, dpi float64) (_ *Page, fits bool) {
	size := l.Size
	size.Width = width
	dpi = exactDPI(cmp.Or(width, size.Height), dpi)
	p := newPage(l.At(size, dpi), body)
	p.box = image.Pt(width.Pixels(dpi), size.Height.Pixels(dpi))
	p.setMargin(max(p.box.X/60, p.box.Y/34, 1))
	room := p.room()
	return p, width.Given() == (room.X > 0) && size.Height.Given() == (room.Y > 0) && p.fits(LeastScale)
}

func (p *Page) fits(scale int) bool {
	room := p.room()
	size := p.arrange(scale, room)
	// A tree with one branch would fill the width with one board, and run off the page.
	if p.body.Upright && room.Y == 0 && 5*size.Y > 7*p.box.X && float64(scale) > max(p.Points(6), 12) {
		return false
	}
	return (room.X == 0 || size.X <= room.X) && (room.Y == 0 || size.Y <= room.Y)
}

// fillExactly makes the squares of a bare board take up the whole width.
func fillExactly(l *look.Look, body Body) (*Page, error) {
	width, cols := l.Size.Width, body.Board.X
	pixels := width.Pixels(l.DPI)
	scale := pixels / cols
	if width.Physical() {
		scale = max((pixels+cols/2)/cols, LeastScale)
		l = l.At(l.Size, l.DPI*float64(scale*cols)/width.ExactPixels(l.DPI))
	} else if scale == 0 || pixels%cols != 0 {
		below, above := look.Px(max(scale, 1)*cols), look.Px((max(scale, 1)+1)*cols)
		return nil, refusal.BadOption("Options.Width", words.WidthDoesNotDivide(cols, width.String(), below.String(), above.String()))
	}
	p := newPage(l, body)
	p.box.X = scale * cols
	if needed := p.arrange(scale, p.box).X; needed > p.box.X {
		return nil, refusal.BadOption("Options.Width", words.TooNarrowForWords(width.String(), width.AtLeast(needed+cols, l.DPI).String()))
	}
	return p, nil
}

// explainTooSmall names a width that it has tried, and what else would help.
func explainTooSmall(l *look.Look, body Body) error {
	width, dpi := l.Size.Width, l.DPI
	if l.Size.Height.Given() {
		return refusal.BadOption("Options.Height", words.BoxTooSmall(l.Size.Height.String()))
	}
	fitsIn := func(width look.Length, dpi float64) bool {
		_, fits := inBox(l, body, width, dpi)
		return fits
	}
	other := body.Simpler
	if width.Physical() && fitsIn(width, min(8*dpi, look.MaxDPI)) {
		other = words.OrRaiseDPI
	}
	fits := func(pixels int) bool { return pixels > look.MaxPixels || fitsIn(width.AtLeast(pixels, dpi), dpi) }
	least := width.Pixels(dpi)
	for !fits(2 * least) {
		least *= 2
	}
	least += 1 + sort.Search(least-1, func(more int) bool { return fits(least + 1 + more) })
	text := words.TooNarrow(width.String(), width.AtLeast(least, dpi).String())
	if !other.IsZero() {
		text = words.Comma(text, other)
	}
	return refusal.BadOption("Options.Width", text)
}
