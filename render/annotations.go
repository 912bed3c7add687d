package render

import (
	"cmp"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/solve"
)

// annotate gives the style the user's marks, arrows, labels and shades.
func (o *Options) annotate(style *board.Style) error {
	for _, m := range o.Marks {
		c, err := m.Color.or(style.Theme.Note, "Options.Marks")
		if err != nil {
			return err
		}
		style.Marks = append(style.Marks, board.Mark{Square: m.Square, Color: c})
	}
	for _, a := range o.Arrows {
		c, err := a.Color.or(style.Theme.Note, "Options.Arrows")
		if err != nil {
			return err
		}
		style.Arrows = append(style.Arrows, board.Arrow{From: a.From, To: a.To, Color: c})
	}
	for _, s := range o.Shades {
		c, err := s.Color.or(style.Theme.Focus, "Options.Shades")
		if err != nil {
			return err
		}
		corner := func(s solve.Square) solve.Region { return solve.Region{TopLeft: s, Rows: 1, Cols: 1} }
		style.Shades = append(style.Shades, board.Shade{Region: union(corner(s.From), corner(s.To)), Color: c})
	}
	style.Labels = map[solve.Square]string{}
	for _, l := range o.Labels {
		text, err := plainText(l.Text)
		switch n := utf8.RuneCountInString(l.Text); {
		case err != nil || text == "" || n > MaxLabel:
			return o.refuseSquare(words.BadLabel(words.Square(l.Square), MaxLabel).For("Options.Labels"))
		case style.Labels[l.Square] != "":
			return o.refuseSquare(words.LabelledTwice(words.Square(l.Square)).For("Options.Labels"))
		}
		style.Labels[l.Square] = text
	}
	return nil
}

// checkAnnotations refuses those that are off the board.
func (l *look) checkAnnotations(s subject) (err error) {
	size, last := words.Size{Rows: s.rows, Cols: s.cols}, words.Square{Row: s.rows - 1, Col: s.cols - 1}
	onBoard := func(option words.Option, squares ...solve.Square) {
		for _, square := range squares {
			if !(solve.Region{Rows: s.rows, Cols: s.cols}).Contains(square) {
				what := words.SquareOfOption(words.Square(square), option)
				err = cmp.Or[error](err, l.options.refuseSquare(words.OffBoard(what, size, words.Square{}, last)))
			}
		}
	}
	for _, m := range l.options.Marks {
		onBoard("Options.Marks", m.Square)
	}
	for _, a := range l.options.Arrows {
		onBoard("Options.Arrows", a.From, a.To)
		if a.From == a.To {
			err = cmp.Or[error](err, l.options.refuseSquare(words.ArrowWithoutLength(words.Square(a.From)).For("Options.Arrows")))
		}
	}
	for _, label := range l.options.Labels {
		onBoard("Options.Labels", label.Square)
	}
	for _, shade := range l.options.Shades {
		onBoard("Options.Shades", shade.From, shade.To)
	}
	return err
}
