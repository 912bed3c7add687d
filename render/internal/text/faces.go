package text

import (
	"unicode"

	"github.com/go-text/typesetting/font"
)

// A faceChooser picks the font for each character. It tries the first font given, then the built-in sans serif,
// then the other fonts given, and last the installed fonts.
type faceChooser struct {
	given   []Font
	serif   bool
	opened  map[Font]*font.Face // a Face is not safe for concurrent use, so each Setter has its own
	byRune  map[rune]*font.Face
	missing []rune
	boxes   inlineBoxes // those of the paragraph being laid out
}

func (f *faceChooser) face(of Font) *font.Face {
	if f.opened[of] == nil {
		f.opened[of] = of.newFace()
	}
	return f.opened[of]
}

// ResolveFace implements shaping.Fontmap. It cannot fail, so if no font has the character, it records that in
// f.missing and returns the first face.
func (f *faceChooser) ResolveFace(r rune) *font.Face {
	if _, isPlaceholder := f.boxes.at(r); isPlaceholder {
		return f.face(f.given[0])
	}
	if f.byRune[r] == nil {
		f.byRune[r] = f.find(r)
	}
	return f.byRune[r]
}

func (f *faceChooser) find(r rune) *font.Face {
	first := f.face(f.given[0])
	if canDraw(first, r) || unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector) {
		return first
	}
	for _, next := range append([]Font{Sans()}, f.given[1:]...) {
		if face := f.face(next); canDraw(face, r) {
			return face
		}
	}
	for found := range candidates(r, f.serif) {
		if canDraw(f.face(found), r) {
			return f.face(found)
		}
	}
	f.missing = append(f.missing, r)
	return first
}
