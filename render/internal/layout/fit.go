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

// LeastScale is the smallest side of a square, in pixels, that the layout chooses by itself.
const LeastScale = 2

// The default sizes in pixels: the longer side of a single board, that of any other body, and the largest side of
// a square.
const (
	boardSide, composedSide = 1000, 2000
	largestScale            = 120
)

// errTooSmall means that a body does not fit the requested size. Fit replaces it with the error from
// explainTooSmall, which suggests a width.
var errTooSmall = errors.New("too small")

// Fit lays out a body at the largest scale that the style's size allows. If that fails, it tries two fallbacks.
// First, it leaves out a finding that lacks room or a font, provided that the picture itself marks the fault.
// Second, it raises the resolution of a vector figure, whose squares can then be smaller on paper and still be
// whole pixels.
func Fit(st *style.Style, body Body) (*Layout, error) {
	l, err := layOut(st, body)
	if err == nil && st.FontError() == nil {
		return l, nil
	}
	shortStyle, shortBody := st, body
	if body.Finding.Marked {
		shortStyle, shortBody.Finding = st.WithNewSetter(), Finding{}
		if l, err = layOut(shortStyle, shortBody); err == nil {
			return l, shortStyle.FontError()
		}
	}
	for size := st.Size; st.FontError() == nil && size.Vector && size.Resolution() < style.MaxDPI; {
		size = size.Finer(4)
		if finer, err := layOut(st.At(size, size.DPI), body); err == nil {
			return finer, st.FontError()
		}
	}
	if errors.Is(err, errTooSmall) && shortStyle.FontError() == nil {
		return nil, explainTooSmall(shortStyle, shortBody)
	}
	return nil, cmp.Or(shortStyle.FontError(), err)
}

// layOut makes one attempt at a layout. It fails only if the body does not fit the requested width or height in
// whole pixels.
func layOut(st *style.Style, body Body) (*Layout, error) {
	switch {
	case !st.Size.IsBoxed():
		l := newLayout(st.At(st.Size, exactDPI(st.Size.Cell, st.DPI)), body)
		l.arrange(l.defaultScale(), image.Point{})
		l.setMargin(max(max(l.picture.Size.X, l.picture.Size.Y)/45, 4))
		return l, nil
	case isFlush(st) && st.Size.Margin.Pixels(st.DPI) == 0 && body.Board.X > 0 && !st.Size.Height.Given():
		return fillExactly(st, body)
	}
	l, fits := inBox(st, body, st.Size.Width, st.DPI)
	if !fits {
		return nil, errTooSmall
	}
	room := l.room()
	l.arrange(largestFitting(LeastScale, max(room.X, room.Y), l.fits), room)
	return l, nil
}

// exactDPI returns the resolution nearest to dpi at which a physical length is a whole number of pixels.
func exactDPI(length style.Length, dpi float64) float64 {
	if !length.Physical() {
		return dpi
	}
	return dpi * float64(max(length.Pixels(dpi), 1)) / length.ExactPixels(dpi)
}

// isFlush reports whether the style asks for a board's squares alone, with nothing drawn around them.
func isFlush(st *style.Style) bool {
	return st.Size.Bare && st.Coords == style.Never && !st.HasBraces()
}

// defaultScale returns the scale to use when neither the width nor the height of the figure is set.
func (l *Layout) defaultScale() int {
	if l.Size.Cell.Given() {
		return l.Size.Cell.Pixels(l.DPI)
	}
	within := func(scale float64) int { return min(max(int(math.Round(scale)), LeastScale), largestScale) }
	if l.body.Board.X > 0 {
		return within(boardSide / float64(max(l.body.Board.X, l.body.Board.Y)))
	}
	// Labels count towards the size, so a minimum scale stops long labels from making the boards tiny.
	least := LeastScale
	if l.body.Span > 0 {
		least = within(0.68 * composedSide / float64(l.body.Span))
	}
	return largestFitting(least, largestScale, func(scale int) bool {
		l.Scale = scale
		size := l.body.Draw(l.Space).Size
		return max(size.X, size.Y) <= composedSide
	})
}

// largestFitting returns the largest scale from least to most that fits, or least if none does. It tries small
// scales first, because they are the cheapest to lay out.
func largestFitting(least, most int, fits func(scale int) bool) int {
	for least*2 <= most && fits(least*2) {
		least *= 2
	}
	return least + sort.Search(max(min(least-1, most-least), 0), func(i int) bool { return !fits(least + i + 1) })
}

// inBox returns a layout with the given width and the style's height, either of which may be unset. It reports
// whether the body fits at LeastScale.
func inBox(st *style.Style, body Body, width style.Length, dpi float64) (_ *Layout, fits bool) {
	size := st.Size
	size.Width = width
	dpi = exactDPI(cmp.Or(width, size.Height), dpi)
	l := newLayout(st.At(size, dpi), body)
	l.box = image.Pt(width.Pixels(dpi), size.Height.Pixels(dpi))
	l.setMargin(max(l.box.X/60, l.box.Y/34, 1))
	room := l.room()
	return l, width.Given() == (room.X > 0) && size.Height.Given() == (room.Y > 0) && l.fits(LeastScale)
}

// fits arranges the layout at a scale, and reports whether the result fits inside the margins.
func (l *Layout) fits(scale int) bool {
	room := l.room()
	size := l.arrange(scale, room)
	// Without this limit, a tree with one branch would fill the width with one board, and be far too tall to print.
	const greatestHeight = 0.85 // as a share of the width
	mayShrink := l.body.LegibleScale > 0 && scale > max(l.Type.Ems(l.body.LegibleScale), 12)
	if mayShrink && room.Y == 0 && float64(size.Y) > greatestHeight*float64(l.box.X) {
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
		message := words.WidthDoesNotDivide(cols, width.String(), below.String(), above.String())
		return nil, errs.BadOption(message.For("Options.Width"))
	}
	l := newLayout(st, body)
	l.box.X = scale * cols
	if needed := l.arrange(scale, l.box).X; needed > l.box.X {
		enough := width.AtLeast(needed+cols, st.DPI)
		return nil, errs.BadOption(words.TooNarrowForWords(width.String(), enough.String()).For("Options.Width"))
	}
	return l, nil
}

// explainTooSmall returns the error for a body that does not fit. Unless the height is set, the error suggests a
// width at which the body was found to fit, and any other change that would help.
func explainTooSmall(st *style.Style, body Body) error {
	width, dpi := st.Size.Width, st.DPI
	if st.Size.Height.Given() {
		return errs.BadOption(words.BoxTooSmall(st.Size.Height.String()).For("Options.Height"))
	}
	fitsIn := func(width style.Length, dpi float64) bool {
		_, fits := inBox(st, body, width, dpi)
		return fits
	}
	other := body.FitAdvice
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
