package render

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/render/internal/text"
)

func (o *Options) checkChoices() (err error) {
	for _, overlay := range o.Show {
		err = cmp.Or(err, oneOf("Options.Show", overlay, Legend, Quadrants, Attacks, Diagonals))
	}
	for _, panel := range o.Beside {
		err = cmp.Or(err, oneOf("Options.Beside", panel, CodePanel, StatePanel, TreePanel))
	}
	err = cmp.Or(err,
		oneOf("Options.Nodes", cmp.Or(o.Nodes, BoardNodes), BoardNodes, CircleNodes, VectorNodes),
		oneOf("Options.Coords", cmp.Or(o.Coords, NumberCoords), NumberCoords, ChessCoords, NoCoords),
		oneOf("Options.Numbers", cmp.Or(o.Numbers, AutoNumbers), AutoNumbers, TileNumbers, CellNumbers, NoNumbers),
		oneOf("Options.Theme", cmp.Or(o.Theme, Light), Light, Dark, Print, Outline),
		oneOf("Options.ColorBy", cmp.Or(o.ColorBy, ByOrientation), ByOrientation, ByDepth, ByOrder),
		oneOf("Options.Language", cmp.Or(o.Language, English), English, Chinese))
	switch {
	case err != nil:
		return err
	case o.NoText && o.Narrate:
		return errs.BadOption(words.NarrationIsText.For("Options.NoText"))
	case o.Columns < 0:
		return errs.BadOption(words.NegativeColumns(o.Columns).For("Options.Columns"))
	}
	return nil
}

func oneOf[T ~string](option words.Option, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return errs.BadOption(words.NotOneOf(option, words.Quoted(value), words.Names(choices...)).For(option))
}

func (o *Options) checkOverlays(spec boardSpec) error {
	for _, overlay := range o.Show {
		switch forQueens := overlay == Attacks || overlay == Diagonals; {
		case forQueens && !spec.queens:
			return errs.BadOption(words.OverlayForQueens(string(overlay)).For("Options.Show"))
		case overlay == Quadrants && spec.queens:
			return errs.BadOption(words.OverlayForTilings(string(overlay)).For("Options.Show"))
		}
	}
	return nil
}

// withFormulas marks the formulas in one of the user's texts, if Options.Math is set.
func (o *Options) withFormulas(plain string, option words.Option) (string, error) {
	if !o.Math {
		return plain, nil
	}
	marked, fault := text.MarkFormulas(plain)
	if !fault.IsZero() {
		return "", errs.BadOption(words.BadFormula(option, fault).For(option))
	}
	return marked, nil
}

// plainText checks one of the user's texts, and normalises its line ends and tabs.
func plainText(caption string) (string, error) {
	if !utf8.ValidString(caption) {
		return "", errs.BadOption(words.CaptionNotUTF8.For("Options.Caption"))
	}
	if n := utf8.RuneCountInString(caption); n > MaxCaption {
		return "", errs.OverLimit(MaxCaption, words.CaptionTooLong(n, MaxCaption).For("Options.Caption"))
	}
	caption = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ").Replace(caption)
	caption = strings.TrimSpace(caption)
	for _, r := range caption {
		if unicode.IsControl(r) && r != '\n' {
			return "", errs.BadOption(words.CaptionWithControl(style.CodePoint(r)).For("Options.Caption"))
		}
	}
	return caption, nil
}
