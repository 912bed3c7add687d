package render

import (
	"cmp"
	"image"
	"sort"

	"github.com/boardfig/boardfig/assets/words"
)

// tryWidth gives the page a width, which may be none, and reports whether the smallest squares fit.
func (pg *page) tryWidth(width Length, dpi float64) bool {
	pg.options.Width = width
	height := pg.options.Height
	pg.setDPI(dpi)
	// Rounding to whole pixels must not cost a physical size its exactness.
	if exact := cmp.Or(width, height); exact.physical() {
		pg.setDPI(dpi * float64(max(exact.pixels(dpi), 1)) / exact.exactPixels(dpi))
	}
	pg.box = image.Pt(width.pixels(pg.DPI), height.pixels(pg.DPI))
	pg.setMargin(max(pg.box.X/60, pg.box.Y/34, 1))
	room := pg.room()
	return width.given() == (room.X > 0) && height.given() == (room.Y > 0) && pg.fits(leastCell)
}

func (pg *page) fits(cell int) bool {
	room := pg.room()
	size := pg.arrange(cell, room)
	// A tree with one branch would fill the width with one board, and run off the page.
	if pg.upright && room.Y == 0 && 5*size.Y > 7*pg.box.X && float64(cell) > max(pg.Points(6), 12) {
		return false
	}
	return (room.X == 0 || size.X <= room.X) && (room.Y == 0 || size.Y <= room.Y)
}

func (pg *page) room() image.Point {
	return image.Pt(max(pg.box.X-2*pg.margin, 0), max(pg.box.Y-2*pg.margin, 0))
}

// tooSmall names a width that it has tried, and what else would help.
func (pg *page) tooSmall(o Options) error {
	if o.Height.given() {
		return refuse(BadOption, words.BoxTooSmall(o.Height.String()).For("Options.Height"))
	}
	dpi := o.dpi()
	var other words.Message
	if o.Width.physical() && pg.tryWidth(o.Width, min(8*dpi, maxDPI)) {
		other = words.OrRaiseDPI
	} else {
		other = pg.simpler
	}
	fits := func(pixels int) bool { return pixels > maxPixels || pg.tryWidth(o.Width.atLeast(pixels, dpi), dpi) }
	least := o.Width.pixels(dpi)
	for !fits(2 * least) {
		least *= 2
	}
	least += 1 + sort.Search(least-1, func(more int) bool { return fits(least + 1 + more) })
	text := words.TooNarrow(o.Width.String(), o.Width.atLeast(least, dpi).String()).For("Options.Width")
	if !other.IsZero() {
		text = words.Comma(text, other)
	}
	return refuse(BadOption, text)
}

// fillExactly makes the squares of a bare board take up the whole width.
func (pg *page) fillExactly() error {
	width, cols := pg.options.Width, pg.single.X
	pixels := width.pixels(pg.DPI)
	cell := pixels / cols
	if width.physical() {
		cell = max((pixels+cols/2)/cols, leastCell)
		pg.setDPI(pg.DPI * float64(cell*cols) / width.exactPixels(pg.DPI))
	} else if cell == 0 || pixels%cols != 0 {
		below, above := Px(max(cell, 1)*cols), Px((max(cell, 1)+1)*cols)
		return refuse(BadOption, words.WidthDoesNotDivide(cols, width.String(), below.String(), above.String()).For("Options.Width"))
	}
	pg.box.X = cell * cols
	if needed := pg.arrange(cell, pg.box).X; needed > pg.box.X {
		return refuse(BadOption, words.TooNarrowForWords(width.String(), width.atLeast(needed+cols, pg.DPI).String()).For("Options.Width"))
	}
	return pg.fontError()
}
