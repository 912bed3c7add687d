package render

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sort"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// The default sizes, in pixels.
const (
	boardSide, composedSide = 1000, 2000
	leastCell, largestCell  = 2, 120
)

// A plan is what a figure shows, before the size of a square is known.
type plan struct {
	// body draws the boards. A plan of one board draws it in the role given.
	body    func(*board.Kit, board.Role) compose.Block
	key     func(*board.Kit) []board.Entry
	finding finding
	// reveal is a lesson's body with only so many of its panels, which it also counts. It may be nil.
	reveal func(k *board.Kit, shown int) (_ compose.Block, panels int)
	// lesson is a lesson's sentence, under the key.
	lesson words.Message
	// narration holds the longest sentences that room must be kept for.
	narration []words.Message

	// single is the size in squares of a plan of one board.
	single image.Point
	// span is the longer side in squares of a grid of boards.
	span int
	// upright keeps a figure from growing far taller than its set width.
	upright bool
	// cramped says so if what the body shows is too small to read. It may be nil.
	cramped func(*board.Kit) words.Message
	// warnings hold at any size.
	warnings []words.Message
	// simpler is another way than more width to make room.
	simpler words.Message
	squares int

	title, description words.Message
}

// A page is a plan laid out. The frames of an animation share one.
type page struct {
	*look
	plan
	kit       *board.Kit
	role      board.Role
	margin    int
	box       image.Point // of the whole figure; a side is 0 to suit the content
	bodySize  image.Point
	key       compose.Block
	narration image.Point // the room kept
	below     []compose.Block
}

// figure lays out a plan that has no steps.
func (l *look) figure(p plan) (*Figure, error) {
	pg, err := l.layOut(p)
	if err != nil {
		return nil, err
	}
	return pg.figure(p.body(pg.kit, pg.role), words.Message{}, p.description)
}

// layOut makes do where the options leave too little room: it gives a vector figure more
// pixels, and leaves out a finding if the board's own marks say as much.
func (l *look) layOut(p plan) (*page, error) {
	given := l.options
	pg, err := l.layOutAll(p)
	for o := given; err != nil && o.Vector && o.dpi() < maxDPI && (o.Width.given() || o.Height.given()); {
		o = o.finer(4)
		l.options = o
		l.setDPI(o.DPI)
		if finer, err := l.layOutAll(p); err == nil {
			return finer, nil
		}
	}
	if err != nil && p.finding.marked {
		l.options, l.Type.Setter, p.finding = given, given.setter(), finding{}
		l.setDPI(given.dpi())
		return l.layOutAll(p)
	}
	return pg, err
}

// finer returns options for the same figure with so many times the resolution.
func (o *Options) finer(times float64) Options {
	finer, dpi := *o, o.dpi()
	finer.FontSize = Pt(o.typeSize(dpi) * 72 / dpi)
	for _, length := range []*Length{&finer.Width, &finer.Height, &finer.Margin} {
		if length.unit == pixel {
			*length = Pt(length.value * 72 / dpi)
		}
	}
	if !o.FontSize.given() && o.Width.physical() {
		finer.FontSize = Length{}
	}
	finer.DPI = min(times*dpi, maxDPI)
	return finer
}

func (l *look) layOutAll(p plan) (*page, error) {
	o := l.options
	pg := &page{look: l, plan: p}
	if o.Bare && l.Coords == board.Never {
		pg.role = board.Flush
	}
	flush := pg.role == board.Flush && o.Margin.pixels(l.DPI) == 0 && p.single.X > 0
	switch {
	case !o.Width.given() && !o.Height.given():
		pg.arrange(pg.defaultCell(), image.Point{})
		pg.setMargin(max(max(pg.bodySize.X, pg.bodySize.Y)/45, 4))
	case flush && !o.Height.given():
		return pg, pg.fillExactly()
	case !pg.tryWidth(o.Width, l.DPI):
		return nil, cmp.Or(l.fontError(), pg.tooSmall(o))
	default:
		room := pg.room()
		pg.arrange(largestFitting(leastCell, max(room.X, room.Y), pg.fits), room)
	}
	return pg, l.fontError()
}

func (pg *page) setMargin(byDefault int) {
	if pg.margin = byDefault; pg.options.Margin.given() || pg.options.Bare {
		pg.margin = pg.options.Margin.pixels(pg.DPI)
	}
}

func (pg *page) defaultCell() int {
	if pg.options.Cell.given() {
		return pg.options.Cell.pixels(pg.DPI)
	}
	within := func(cell float64) int { return min(max(int(math.Round(cell)), leastCell), largestCell) }
	if pg.single.X > 0 {
		return within(boardSide / float64(max(pg.single.X, pg.single.Y)))
	}
	// Labels count towards the size, but may not squeeze the boards to nothing.
	least := leastCell
	if pg.span > 0 {
		least = within(0.68 * composedSide / float64(pg.span))
	}
	return largestFitting(least, largestCell, func(cell int) bool {
		size := pg.body(pg.Kit(cell), pg.role).Size
		return max(size.X, size.Y) <= composedSide
	})
}

// largestFitting returns the largest cell from least to most that fits, or least.
// It works up from small cells, which are the cheapest to try.
func largestFitting(least, most int, fits func(cell int) bool) int {
	for least*2 <= most && fits(least*2) {
		least *= 2
	}
	return least + sort.Search(max(min(least-1, most-least), 0), func(i int) bool { return !fits(least + i + 1) })
}

// arrange sets everything under the body for one size of square, and returns the
// size without margins. Words may spread to the room given; with 0, to 6 cm.
func (pg *page) arrange(cell int, room image.Point) image.Point {
	pg.kit = pg.Kit(cell)
	pg.kit.Room = room
	size := pg.arrangeBelow(room.X)
	if room.Y > 0 { // only now is it known what the words leave to a body that stretches
		pg.kit.Room.Y = max(room.Y-size.Y+pg.bodySize.Y, 1)
		return pg.arrangeBelow(room.X)
	}
	return size
}

func (pg *page) arrangeBelow(room int) image.Point {
	body := pg.body(pg.kit, pg.role)
	pg.bodySize = body.Size
	gutter := max(body.Gutter, -body.Gutter)
	if room == 0 {
		room = Cm(6).pixels(pg.DPI)
	}
	measure := max(body.Size.X-gutter, room-gutter, 1)

	var entries []board.Entry
	if pg.plan.key != nil {
		entries = pg.plan.key(pg.kit)
	}
	if pg.finding.key != nil {
		entries = append(entries, pg.finding.key()...)
	}
	pg.key = pg.Key(measure, entries)
	pg.narration = image.Point{}
	for _, sentence := range pg.plan.narration {
		size := pg.Type.Paragraph(pg.Say(sentence), measure).Size
		if size.Y > pg.Type.Ems(2) { // once it wraps, any line may use the whole measure
			size.X = max(size.X, measure)
		}
		pg.narration = image.Pt(max(pg.narration.X, size.X, body.Size.X-gutter), max(pg.narration.Y, size.Y))
	}
	pg.below = nil
	if !pg.options.NoText {
		pg.below = append(pg.below,
			pg.KeyType().Paragraph(pg.finding.text, measure), pg.Type.Paragraph(pg.Say(pg.lesson), measure))
	}
	pg.below = append(pg.below, pg.Type.Paragraph(pg.options.Caption, measure))
	return pg.stack(body, compose.Block{Size: pg.narration}).Size
}

func (pg *page) stack(body, narration compose.Block) compose.Block {
	return compose.Column(pg.Type.Ems(0.6), slices.Concat([]compose.Block{body, pg.key, narration}, pg.below)...)
}

// figure puts a body on the page.
func (pg *page) figure(body compose.Block, narration, description words.Message) (*Figure, error) {
	var spoken compose.Block
	if pg.narration.Y > 0 {
		spoken = pg.Type.Fitted(pg.Say(narration), pg.narration)
		spoken.Changed = []image.Rectangle{image.Rectangle{Max: pg.narration}.Inset(-pg.Type.Ems(0.2))}
	}
	content := pg.stack(body, spoken)
	size := content.Size.Add(image.Pt(2*pg.margin, 2*pg.margin))
	size = image.Pt(max(size.X, pg.box.X), max(size.Y, pg.box.Y))
	whole := compose.Group(compose.Part{Block: content, At: size.Sub(content.Size).Div(2)})

	s := pg.blankScene(pg.title, description)
	s.Size, s.Draw = size, whole.Draw
	s.PaperDPI = pg.options.paperDPI(&s)
	f := &Figure{frame: scene.Frame{Scene: &s, Changed: whole.Changed}, squares: pg.squares, theme: pg.Theme}
	f.warnings = pg.warnings
	if pg.cramped != nil {
		f.cramped = pg.cramped(pg.kit)
	}
	if len(whole.Grids) == 1 {
		f.board = whole.Grids[0]
	}
	return f, pg.fontError()
}
