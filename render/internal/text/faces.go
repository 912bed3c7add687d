package text

import (
	"unicode"

	"github.com/go-text/typesetting/font"
)

// faces picks a face for each character: from the first font given, then the
// built-in sans, the other fonts given, and the machine's.
type faces struct {
	given   []Font
	serif   bool
	opened  map[Font]*font.Face // a face has caches, so each Setter has its own
	byRune  map[rune]*font.Face
	missing []rune
	inlays  inlays // of the paragraph in hand
}

func (f *faces) face(of Font) *font.Face {
	if f.opened[of] == nil {
		f.opened[of] = of.newFace()
	}
	return f.opened[of]
}

// ResolveFace implements shaping.Fontmap. It has to return a face, so a character
// that none has is noted in f.missing.
func (f *faces) ResolveFace(r rune) *font.Face {
	if _, inlaid := f.inlays.at(r); inlaid {
		return f.face(f.given[0])
	}
	if f.byRune[r] == nil {
		f.byRune[r] = f.find(r)
	}
	return f.byRune[r]
}

func (f *faces) find(r rune) *font.Face {
	first := f.face(f.given[0])
	if draws(first, r) || unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector) {
		return first
	}
	for _, next := range append([]Font{Sans()}, f.given[1:]...) {
		if face := f.face(next); draws(face, r) {
			return face
		}
	}
	for found := range candidates(r, f.serif) {
		if draws(f.face(found), r) {
			return f.face(found)
		}
	}
	f.missing = append(f.missing, r)
	return first
}
