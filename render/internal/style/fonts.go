package style

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/text"
)

// Fonts are the fonts in which a style looks for a character before it tries the machine's fonts.
type Fonts struct {
	Faces [2]text.Font // the main font, and the fallback for characters that it lacks
	Serif bool         // prefer serif fonts among the machine's
}

// WithNewSetter returns the same style, but with no memory of characters that could not be drawn.
func (st *Style) WithNewSetter() *Style {
	other := *st
	other.Type.Setter = text.NewSetter(st.fonts.Faces[:], st.fonts.Serif)
	other.measures = newMeasures()
	other.inner = map[Fonts]*Style{st.fonts: &other}
	return &other
}

// Stored returns the style without its caches, to be kept for [Style.Inside].
func (st *Style) Stored() *Style {
	other := *st
	other.Type.Setter, other.measures, other.inner = nil, nil, nil
	return &other
}

// Inside returns the style at another size and resolution, for a figure within one that has the outer style. The result
// belongs to the outer style's goroutine, and shares its glyphs with the other figures there.
func (st *Style) Inside(outer *Style, size Size, dpi float64) *Style {
	if outer.inner[st.fonts] == nil {
		outer.inner[st.fonts] = st.WithNewSetter()
	}
	other, shared := st.At(size, dpi), outer.inner[st.fonts]
	other.Type.Setter, other.measures, other.inner = shared.Type.Setter, shared.measures, outer.inner
	return other
}

// FontError names the first character that the style could not draw, if any.
func (st *Style) FontError() error {
	r, missing := st.Type.Setter.Missing()
	if !missing {
		return nil
	}
	name, advice := words.Verbatim(CodePoint(r)), words.AnyOutlineFont
	if unicode.IsGraphic(r) {
		name = words.CharacterAndCode(words.Quoted(r), CodePoint(r))
	}
	if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		advice = words.AChineseFont
	}
	text := words.CharacterMissing(name, advice).For("Options.Font")
	for _, labels := range st.measures.labels {
		if strings.ContainsRune(labels.NonDigits, r) {
			return MissingFontError(words.Besides(text, words.LeaveLabelsOut))
		}
	}
	return MissingFontError(text)
}

// MissingFontError returns the error for a font that is missing. Its message first names any font files
// that could not be read, since the font that is wanted may be among them.
func MissingFontError(why words.Message) error {
	const few = 3
	failures := text.Unreadable()
	for _, failure := range slices.Backward(failures[:min(len(failures), few)]) {
		cause := words.FontDamaged
		if errors.Is(failure, fs.ErrPermission) {
			cause = words.PermissionDenied
		}
		why = words.Besides(words.FontUnreadable(failure.Path, cause), why)
	}
	return errs.MissingFont(why)
}

// CodePoint names a character as Unicode does.
func CodePoint(r rune) string { return fmt.Sprintf("U+%04X", r) }
