package layout

import (
	"cmp"
	"errors"
	"image"
	"math"
	"sort"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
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
func Fit(st *style.Style, body Body) (*Layout, error) {
	p, err := layOut(st, body)
	if err == nil && st.FontError() == nil {
		return p, nil
	}
	shortLook, shortBody := st, body
	if body.Finding.Marked {
		shortLook, shortBody.Finding = st.WithNewSetter(), Finding{}
		if p, err = layOut(shortLook, shortBody); err == nil {
			return p, shortLook.FontError()
		}
	}
	for size := st.Size; st.FontError() == nil && size.Vector && size.Resolution() < style.MaxDPI; {
		size = size.Finer(4)
		if finer, err := layOut(st.At(size, size.DPI), body); err == nil {
			return finer, st.FontError()
		}
	}
	if errors.Is(err, errTooSmall) && shortLook.FontError() == nil {
		return nil, explainTooSmall(shortLook, shortBody)
	}
	return nil, cmp.Or(shortLook.FontError(), err)
}

// layOut fails only where the body does not fit the width or height in whole pixels.
func layOut(st *style.Style, body Body) (*Layout, error) {
	switch {
	case !st.Size.IsBoxed():
		p := newLayout(st.At(st.Size, exactDPI(st.Size.Cell, st.DPI)), body)
		p.arrange(p.defaultScale(), image.Point{})
		p.setMargin(max(max(p.picture.Size.X, p.picture.Size.Y)/45, 4))
		return p, nil
	case isFlush(st) && st.Size.Margin.Pixels(st.DPI) == 0 && body.Board.X > 0 && !st.Size.Height.Given():
		return fillExactly(st, body)
	}
	p, fits := inBox(st, body, st.Size.Width, st.DPI)
	if !fits {
		return nil, errTooSmall
	}
	room := p.room()
	p.arrange(largestFitting(LeastScale, max(room.X, room.Y), p.fits), room)
	return p, nil
}

// exactDPI returns the nearest resolution at which a length on paper is whole pixels.
func exactDPI(length style.Length, dpi float64) float64 {
	if !length.Physical() {
		return dpi
	}
	return dpi * float64(max(length.Pixels(dpi), 1)) / length.ExactPixels(dpi)
}

func isFlush(st *style.Style) bool {
	return st.Size.Bare && st.Coords == style.Never && len(st.Braces) == 0
}

func (p *Layout) defaultScale() int {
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
func inBox(st *style.Style, body Body, width style.Length, dpi float64) (_ *Layout, fits bool) {
	size := st.Size
	size.Width = width
	dpi = exactDPI(cmp.Or(width, size.Height), dpi)
	p := newLayout(st.At(size, dpi), body)
	p.box = image.Pt(width.Pixels(dpi), size.Height.Pixels(dpi))
	p.setMargin(max(p.box.X/60, p.box.Y/34, 1))
	room := p.room()
	return p, width.Given() == (room.X > 0) && size.Height.Given() == (room.Y > 0) && p.fits(LeastScale)
}

func (p *Layout) fits(scale int) bool {
	room := p.room()
	size := p.arrange(scale, room)
	// A tree with one branch would fill the width with one board, and run off the page.
	if p.body.Upright && room.Y == 0 && 5*size.Y > 7*p.box.X && float64(scale) > max(p.Points(6), 12) {
		return false
	}
	return (room.X == 0 || size.X <= room.X) && (room.Y == 0 || size.Y <= room.Y)
}

// fillExactly makes the squares of a bare board take up the whole width.
func fillExactly(st *style.Style, body Body) (*Layout, error) {
	width, cols := st.Size.Width, body.Board.X
	pixels := width.Pixels(st.DPI)
	scale := pixels / cols
	if width.Physical() {
		scale = max((pixels+cols/2)/cols, LeastScale)
		st = st.At(st.Size, st.DPI*float64(scale*cols)/width.ExactPixels(st.DPI))
	} else if scale == 0 || pixels%cols != 0 {
		below, above := style.Px(max(scale, 1)*cols), style.Px((max(scale, 1)+1)*cols)
		return nil, errs.BadOption(words.WidthDoesNotDivide(cols, width.String(), below.String(), above.String()).For("Options.Width"))
	}
	p := newLayout(st, body)
	p.box.X = scale * cols
	if needed := p.arrange(scale, p.box).X; needed > p.box.X {
		return nil, errs.BadOption(words.TooNarrowForWords(width.String(), width.AtLeast(needed+cols, st.DPI).String()).For("Options.Width"))
	}
	return p, nil
}

// explainTooSmall names a width that it has tried, and what else would help.
func explainTooSmall(st *style.Style, body Body) error {
	width, dpi := st.Size.Width, st.DPI
	if st.Size.Height.Given() {
		return errs.BadOption(words.BoxTooSmall(st.Size.Height.String()).For("Options.Height"))
	}
	fitsIn := func(width style.Length, dpi float64) bool {
		_, fits := inBox(st, body, width, dpi)
		return fits
	}
	other := body.Simpler
	if width.Physical() && fitsIn(width, min(8*dpi, style.MaxDPI)) {
		other = words.OrRaiseDPI
	}
	fits := func(pixels int) bool { return pixels > style.MaxPixels || fitsIn(width.AtLeast(pixels, dpi), dpi) }
	least := width.Pixels(dpi)
	for !fits(2 * least) {
		least *= 2
	}
	least += 1 + sort.Search(least-1, func(more int) bool { return fits(least + 1 + more) })
	text := words.TooNarrow(width.String(), width.AtLeast(least, dpi).String())
	if !other.IsZero() {
		text = words.Otherwise(text, other)
	}
	return errs.BadOption(text.For("Options.Width"))
}
