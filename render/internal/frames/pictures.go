package frames

import (
	"cmp"
	"image"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A Picture is the main part of a step, without its side panels and narration.
type Picture interface {
	// Body returns the picture as a figure of its own. All the steps of a trace are laid out like the first one's.
	Body(*style.Style) layout.Body
	Draw(Canvas) compose.Block
	Describe(*style.Style) Description
}

// A Canvas holds what is needed to draw a picture. All the pictures of a trace use one Canvas, and so share their
// sprites.
type Canvas struct {
	layout.Space
	Builder *diagram.Builder
	Role    board.Role
	// WithoutText leaves out any caption or narration that a picture has of its own.
	WithoutText bool
}

// A Description says what a picture shows.
type Description struct {
	// Title names the kind and the size of the board. There is no motion between two steps whose titles differ.
	Title words.Message
	// Text is for people who cannot see the picture.
	Text words.Message
	// Extent is the picture's size in squares.
	Extent image.Point
}

// NewBuilder returns a diagram builder whose squares have a side of s.Scale pixels.
func NewBuilder(s layout.Space) *diagram.Builder { return diagram.NewBuilder(s.Style, s.Scale) }

// roleIn returns the role of a board that has the space to itself.
func roleIn(s layout.Space) board.Role {
	if s.Flush {
		return board.Flush
	}
	return board.Alone
}

// A BoardPicture is a picture of one position.
type BoardPicture struct{ Position diagram.Position }

// Body implements [Picture].
func (p BoardPicture) Body(st *style.Style) layout.Body { return Board(st, p.Position) }

// Draw implements [Picture].
func (p BoardPicture) Draw(c Canvas) compose.Block { return c.Builder.Draw(p.Position, c.Role) }

// Describe implements [Picture].
func (p BoardPicture) Describe(st *style.Style) Description {
	summary := p.Position.Summary()
	return Description{summary.Title, summary.Describe(st), summary.Size()}
}

// A BodyPicture is a picture that is drawn by a body of its own, such as a lesson's row of boards.
type BodyPicture struct {
	Of     layout.Body
	Extent image.Point // as in [Description]
}

// Body implements [Picture].
func (p BodyPicture) Body(*style.Style) layout.Body { return p.Of }

// Draw implements [Picture].
func (p BodyPicture) Draw(c Canvas) compose.Block { return p.Of.Draw(c.Space) }

// Describe implements [Picture].
func (p BodyPicture) Describe(*style.Style) Description {
	return Description{p.Of.Title, p.Of.Description, p.Extent}
}

// Board returns the body of one position, with any further overlays. A wrong answer gets a sentence that says what
// is wrong.
func Board(st *style.Style, p diagram.Position, more ...overlay.Overlay) layout.Body {
	summary := p.Summary()
	size := summary.Size()
	return layout.Body{
		Draw:    func(s layout.Space) compose.Block { return NewBuilder(s).Draw(p, roleIn(s), more...) },
		Legend:  func(s layout.Space) []compose.LegendEntry { return p.Legend(NewBuilder(s)) },
		Finding: findingOf(st, p),
		Board:   size, Squares: size.X * size.Y,
		Title: summary.Title, Description: summary.Describe(st),
	}
}

// PaddedToLargest returns the picture of a position, padded to the size of the largest board in its trace. sizes
// must have one position of each size that occurs in the trace.
func PaddedToLargest(st *style.Style, p diagram.Position, sizes []diagram.Position) Picture {
	if len(sizes) == 1 {
		return BoardPicture{p}
	}
	body := Board(st, p)
	for _, other := range sizes {
		body.Board = larger(body.Board, other.Summary().Size())
	}
	body.Squares = body.Board.X * body.Board.Y
	body.Draw = func(s layout.Space) compose.Block {
		b := NewBuilder(s)
		var room image.Point
		for _, other := range sizes {
			room = larger(room, b.Draw(other, roleIn(s)).Size)
		}
		own := b.Draw(p, roleIn(s))
		return compose.Within(room, compose.Group(compose.Part{Block: own, At: image.Pt(0, room.Y-own.Size.Y)}))
	}
	return BodyPicture{body, p.Summary().Size()}
}

// Answer is Board with an outline round the squares that the style's finding names. There is no outline if
// those squares have signs of their own that say more, as a wrong hole and attacking queens do.
func Answer(st *style.Style, p diagram.Position) layout.Body {
	squares := st.Finding.Squares
	isMarked := func(f solve.Fault) bool {
		// Many squares may have the same sign for these faults, so it does not show which are meant.
		common := []solve.FaultCode{
			solve.UncoveredSquare, solve.NotAnL, solve.WrongPiece, solve.PieceReused, solve.WrongRegion,
		}
		return !slices.Contains(common, f.Code) && slices.Equal(f.Squares, squares)
	}
	faults, _ := p.Summary().Faults()
	if len(squares) == 0 || findingOf(st, p).Text == "" || st.NoText || slices.ContainsFunc(faults, isMarked) {
		return Board(st, p)
	}
	return Board(st, p, overlay.Outline{Squares: squares}).WithLegend(outlineLegend(words.LegendNamed))
}

func outlineLegend(meaning words.Message) func(layout.Space) []compose.LegendEntry {
	return func(s layout.Space) []compose.LegendEntry {
		return []compose.LegendEntry{NewBuilder(s).OutlineEntry(meaning)}
	}
}

// findingOf returns the style's finding, or else the first fault of the first position that is a wrong answer.
func findingOf(st *style.Style, positions ...diagram.Position) layout.Finding {
	for _, p := range positions {
		faults, isWrongAnswer := p.Summary().Faults()
		if !isWrongAnswer {
			continue
		}
		marked := slices.ContainsFunc(faults, func(f solve.Fault) bool { return len(f.Squares) > 0 })
		if marked && st.Size.Bare {
			return layout.Finding{}
		}
		return layout.Finding{
			Text:   cmp.Or(st.Finding.Text, faults[0].MessageIn(solve.Language(st.Language), st.Naming.Base)),
			Legend: func(s layout.Space) []compose.LegendEntry { return NewBuilder(s).FaultLegend(positions...) },
			Marked: marked,
		}
	}
	return layout.Finding{Text: st.Finding.Text}
}
