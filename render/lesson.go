package render

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/solve"
)

// A Topic names a stock teaching figure.
type Topic string

// The topics: four on trominoes, three on queens.
const (
	ShapesLesson     Topic = "shapes"     // the four orientations
	InductionLesson  Topic = "induction"  // the coverings for k = 0 to 3, in a row
	DivideLesson     Topic = "divide"     // the board, its quadrants, the centre tile, the four smaller problems
	RecurrenceLesson Topic = "recurrence" // the levels of T(k) = 4T(k − 1) + O(1), and their sum
	AttacksLesson    Topic = "attacks"    // one queen's lines
	DiagonalsLesson  Topic = "diagonals"  // row + col and row − col on every square
	PruningLesson    Topic = "pruning"    // the whole tree of 4 queens, and the part that backtracking visits
)

// LessonOptions set a lesson's board. Nil suits every lesson; a field that means
// nothing to the topic is an error.
type LessonOptions struct {
	Side   int            // 8 by default, or 4 for pruning; for induction, the largest board
	Hole   *solve.Square  // for induction, divide and recurrence
	Queens []solve.Square // for attacks and diagonals
}

// A lesson is planned from a tiling or from a puzzle, whichever it has a function for.
type lesson struct {
	topic  Topic
	side   int
	tiling func(l *look, ctx context.Context, t *solve.Tiling) (plan, error)
	queens func(l *look, ctx context.Context, p *solve.Puzzle) (plan, error)
}

var lessons = []lesson{
	{topic: ShapesLesson, side: 8, tiling: (*look).shapesPlan},
	{topic: InductionLesson, side: 8, tiling: (*look).inductionPlan},
	{topic: DivideLesson, side: 8, tiling: (*look).dividePlan},
	{topic: RecurrenceLesson, side: 8, tiling: (*look).recurrencePlan},
	{topic: AttacksLesson, side: 8, queens: (*look).attacksPlan},
	{topic: DiagonalsLesson, side: 8, queens: (*look).diagonalsPlan},
	{topic: PruningLesson, side: 4, queens: (*look).pruningPlan},
}

// Lesson draws a figure that explains one idea, from the solvers' own results.
func Lesson(ctx context.Context, topic Topic, lo *LessonOptions, o *Options) (*Figure, error) {
	story, err := newLessonStory(ctx, topic, lo, o)
	if err != nil {
		return nil, err
	}
	l, err := newLook(o, story.subject)
	if err != nil {
		return nil, err
	}
	p, err := story.planFor(ctx, l)
	if err != nil {
		return nil, err
	}
	return l.figure(p)
}

// newLessonStory uses the options only to word a refusal.
func newLessonStory(ctx context.Context, topic Topic, lo *LessonOptions, o *Options) (*lessonStory, error) {
	i := slices.IndexFunc(lessons, func(l lesson) bool { return l.topic == topic })
	if i < 0 {
		topics := mapped(lessons, func(l lesson) Topic { return l.topic })
		return nil, refuse(BadInput, words.NoSuchLesson(words.Quoted(topic), words.Names(topics...)))
	}
	lo = cmp.Or(lo, &LessonOptions{})
	chosen, side := lessons[i], cmp.Or(lo.Side, lessons[i].side)
	if err := cmp.Or(checkContext(ctx), lo.check(chosen, o)); err != nil {
		return nil, err
	}
	story := &lessonStory{lesson: chosen, subject: subject{queens: chosen.queens != nil, rows: side, cols: side}}
	var err error
	if chosen.queens != nil {
		story.puzzle, err = lo.puzzle(topic, side, o)
	} else {
		story.whole, err = lo.tiling(ctx, topic, side, o)
	}
	return story, err
}

func (lo *LessonOptions) tiling(ctx context.Context, topic Topic, side int, o *Options) (*solve.Tiling, error) {
	if _, err := solve.NewBoard(side, side); err != nil {
		return nil, o.blame("LessonOptions.Side", err)
	}
	// Off the diagonal, a hole shows that rows and columns are not alike.
	b, err := solve.NewBoard(side, side, *cmp.Or(lo.Hole, &solve.Square{Row: side / 4, Col: side * 5 / 8}))
	if err != nil {
		return nil, o.blame("LessonOptions.Hole", err)
	}
	if !b.HasQuadrants() {
		return nil, refuse(BadOption, words.LessonNeedsPowerOfTwo(string(topic), side).For("LessonOptions.Side"))
	}
	return solve.Tile(ctx, b)
}

func (lo *LessonOptions) puzzle(topic Topic, side int, o *Options) (*solve.Puzzle, error) {
	if _, err := solve.NewPuzzle(side, nil); err != nil {
		return nil, o.blame("LessonOptions.Side", err)
	}
	squares := lo.Queens
	if len(squares) == 0 && topic != PruningLesson {
		squares = []solve.Square{{Row: side * 3 / 8, Col: side / 2}}
	}
	placed := mapped(squares, func(s solve.Square) solve.Queen { return solve.Queen{Square: s} })
	puzzle, err := solve.NewPuzzle(side, &solve.PuzzleOptions{Placed: placed})
	if err != nil {
		return nil, o.blame("LessonOptions.Queens", err)
	}
	return puzzle, nil
}

func (lo *LessonOptions) check(l lesson, o *Options) error {
	switch {
	case l.topic == ShapesLesson && lo.boardOption(o) != "":
		return refuse(BadOption, words.ShapesHaveNoBoard(lo.boardOption(o)))
	case l.queens != nil && lo.Hole != nil:
		return refuse(BadOption, words.LessonWithoutHole(string(l.topic)).For("LessonOptions.Hole"))
	case (l.queens == nil || l.topic == PruningLesson) && len(lo.Queens) > 0:
		return refuse(BadOption, words.LessonWithoutQueens(string(l.topic)).For("LessonOptions.Queens"))
	}
	return nil
}

// boardOption returns the first option given that needs a board, or "".
func (lo *LessonOptions) boardOption(o *Options) words.Option {
	switch {
	case lo.Side != 0:
		return "LessonOptions.Side"
	case lo.Hole != nil:
		return "LessonOptions.Hole"
	case o != nil && len(o.Marks) > 0:
		return "Options.Marks"
	case o != nil && len(o.Arrows) > 0:
		return "Options.Arrows"
	case o != nil && len(o.Labels) > 0:
		return "Options.Labels"
	case o != nil && len(o.Shades) > 0:
		return "Options.Shades"
	}
	return ""
}

// lessonPlan sets panels in a row over the lesson's sentence. Their labels are at
// most lettering squares high, so that words never crowd out the pictures.
func (l *look) lessonPlan(
	p plan,
	sentence words.Message,
	squares int,
	lettering float64,
	panels func(*board.Kit, compose.Type) []compose.Panel,
) plan {
	p.single, p.squares = image.Point{}, squares
	p.lesson, p.description, p.simpler = sentence, sentence, words.OrFewerAcross
	p.reveal = func(k *board.Kit, shown int) (compose.Block, int) {
		t := l.labelType(lettering * float64(k.Cell))
		list, gap := panels(k, t), max(k.Cell*2/3, t.Ems(1))
		for i := shown; i < len(list); i++ {
			list[i].Picture.Draw, list[i].Label.Draw = nil, nil // they keep their places
		}
		return compose.Grid(cmp.Or(l.options.Columns, len(list)), image.Pt(gap, gap), t.Ems(0.4), list), len(list)
	}
	p.body = func(k *board.Kit, _ board.Role) compose.Block {
		all, _ := p.reveal(k, math.MaxInt)
		return all
	}
	return p
}

// quiet is the type of a panel's second line.
func (l *look) quiet(t compose.Type) compose.Type {
	t = t.Scaled(0.85)
	t.Color = l.Theme.Label
	return t
}

// under sets a lesson's words to the width of their picture, within reason.
func under(picture compose.Block, t compose.Type, label string) compose.Panel {
	return compose.Panel{Picture: picture, Label: t.Paragraph(label, max(picture.Size.X-picture.Gutter, t.Ems(6)))}
}
