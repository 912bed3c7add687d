package render

import (
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/text"
	"github.com/boardfig/boardfig/render/internal/theme"
	"github.com/boardfig/boardfig/solve"
)

// An annotation is one of the things that the user adds to a board: a mark, an arrow, a label, a shade or a brace.
type annotation struct {
	option words.Option
	// from and to are the two squares that it names, or the one square twice.
	from, to solve.Square
	overlay  func(*theme.Theme) (overlay.Overlay, error)
}

// maxBraces bounds the work of placing braces, in which each is compared with all the others.
const maxBraces = 1000

// annotations returns the annotations of every kind as one list.
func (o *Options) annotations() (all []annotation) {
	add := func(option words.Option, from, to solve.Square, f func(*theme.Theme) (overlay.Overlay, error)) {
		all = append(all, annotation{option, from, to, f})
	}
	for _, m := range o.Marks {
		add("Options.Marks", m.Square, m.Square, m.overlay)
	}
	for _, a := range o.Arrows {
		add("Options.Arrows", a.From, a.To, a.overlay)
	}
	labelled := map[solve.Region]bool{}
	for _, l := range o.Labels {
		r := l.region()
		isSecond, last := labelled[r], solve.Square{Row: r.TopLeft.Row + r.Rows - 1, Col: r.TopLeft.Col + r.Cols - 1}
		add("Options.Labels", l.Square, last, func(*theme.Theme) (overlay.Overlay, error) {
			return l.overlay(o, isSecond)
		})
		labelled[r] = true
	}
	for _, s := range o.Shades {
		add("Options.Shades", s.From, s.To, s.overlay)
	}
	for _, b := range o.Braces {
		add("Options.Braces", b.From, b.To, func(*theme.Theme) (overlay.Overlay, error) { return b.overlay(o) })
	}
	return all
}

// overlays makes the checks on annotations that need no board, and returns the annotations as overlays.
func (o *Options) overlays(t *theme.Theme) (overlays []overlay.Overlay, _ error) {
	if len(o.Braces) > maxBraces {
		return nil, errs.OverLimit(maxBraces, words.TooManyBraces(len(o.Braces), maxBraces).For("Options.Braces"))
	}
	for _, a := range o.annotations() {
		drawn, err := a.overlay(t)
		if err != nil {
			return nil, err
		}
		overlays = append(overlays, drawn)
	}
	return overlays, nil
}

func (m Mark) overlay(t *theme.Theme) (overlay.Overlay, error) {
	color, err := m.Color.or(t.Note, "Options.Marks")
	return overlay.Sign{Square: m.Square, Symbol: overlay.Mark, Color: color}, err
}

func (a Arrow) overlay(t *theme.Theme) (overlay.Overlay, error) {
	color, err := a.Color.or(t.Note, "Options.Arrows")
	return overlay.Arrow{From: a.From, To: a.To, Color: color}, err
}

func (s Shade) overlay(t *theme.Theme) (overlay.Overlay, error) {
	color, err := s.Color.or(t.Focus, "Options.Shades")
	return overlay.Tint{Region: overlay.Between(s.From, s.To), Color: color}, err
}

func (l Label) region() solve.Region {
	return solve.Region{TopLeft: l.Square, Rows: max(l.Rows, 1), Cols: max(l.Cols, 1)}
}

// overlay returns the label's overlay. isSecond means that its region already has a label, which is an error.
func (l Label) overlay(o *Options, isSecond bool) (overlay.Overlay, error) {
	plain, badText := plainText(l.Text)
	marked, err := o.withFormulas(plain, "Options.Labels")
	switch {
	case err != nil:
	case badText != nil || plain == "" || utf8.RuneCountInString(text.Plain(marked)) > MaxLabel:
		err = errs.BadOption(words.BadLabel(words.Square(l.Square), MaxLabel).For("Options.Labels"))
	case isSecond:
		err = errs.BadOption(words.LabelledTwice(words.Square(l.Square)).For("Options.Labels"))
	}
	return overlay.Label{Region: l.region(), Text: marked}, err
}

func (b Brace) overlay(o *Options) (overlay.Overlay, error) {
	plain, err := plainText(b.Text)
	if err != nil {
		return nil, errs.BadOption(words.BadBrace(words.Square(b.From), MaxCaption).For("Options.Braces"))
	}
	marked, err := o.withFormulas(plain, "Options.Braces")
	return overlay.Brace{Squares: overlay.Between(b.From, b.To), Text: marked}, err
}

// checkOnBoard returns an error for the first annotation that has no place on the board.
func checkOnBoard(annotations []annotation, spec boardSpec) error {
	board := solve.Region{Rows: spec.rows, Cols: spec.cols}
	size, last := words.Size{Rows: spec.rows, Cols: spec.cols}, words.Square{Row: spec.rows - 1, Col: spec.cols - 1}
	for _, a := range annotations {
		offBoard := func(s solve.Square) words.Message {
			return words.OffBoard(words.SquareOfOption(words.Square(s), a.option), size, words.Square{}, last)
		}
		var why words.Message
		switch brace := (overlay.Brace{Squares: overlay.Between(a.from, a.to)}); {
		case spec.rows == 0:
			why = words.NoSquaresToMark
		case !board.Contains(a.from):
			why = offBoard(a.from)
		case !board.Contains(a.to):
			why = offBoard(a.to)
		case a.option == "Options.Arrows" && a.from == a.to:
			why = words.ArrowWithoutLength(words.Square(a.from))
		case a.option == "Options.Braces" && brace.Edges(board) == nil:
			why = words.BraceOnNoEdge(words.Square(a.from), words.Square(a.to))
		default:
			continue
		}
		return errs.BadOption(why.For(a.option))
	}
	return nil
}
