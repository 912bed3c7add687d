package text

import (
	"fmt"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// faces picks a face for each character: from the chosen font, then the built-in
// sans, then the machine's fonts.
type faces struct {
	chosen  Font
	serif   bool
	opened  map[*font.Font]*font.Face // a face has caches, so each Setter has its own
	byRune  map[rune]*font.Face
	missing error
}

func (f *faces) face(of *font.Font) *font.Face {
	if f.opened[of] == nil {
		f.opened[of] = font.NewFace(of)
	}
	return f.opened[of]
}

// ResolveFace implements shaping.Fontmap. It has to return a face, so a character
// that none has is noted in f.missing.
func (f *faces) ResolveFace(r rune) *font.Face {
	if f.byRune[r] == nil {
		f.byRune[r] = f.find(r)
	}
	return f.byRune[r]
}

func (f *faces) find(r rune) *font.Face {
	first := f.face(f.chosen.font)
	if draws(first, r) || unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector) {
		return first
	}
	if face := f.face(Sans().font); draws(face, r) {
		return face
	}
	for _, at := range candidates(r, f.serif) {
		if found := open(at); found != nil && draws(f.face(found), r) {
			return f.face(found)
		}
	}
	if f.missing == nil {
		f.missing = missingCharacter(r)
	}
	return first
}

func missingCharacter(r rune) error {
	name, install := fmt.Sprintf("U+%04X", r), "a font that has it in outline, such as one of the Noto family"
	if unicode.IsGraphic(r) {
		name = fmt.Sprintf("%q (%s)", string(r), name)
	}
	if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		install = "Noto Sans CJK (on Debian and Ubuntu, the package fonts-noto-cjk)"
	}
	return fmt.Errorf("no font on this machine has the character %s; install %s, or give a font file as Options.Font", name, install)
}
