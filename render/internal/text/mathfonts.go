package text

import (
	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"github.com/go-text/typesetting/font"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// These are parsed only when a formula needs them.
var (
	sansItalic = builtIn(liberationsansitalic.TTF)
	serifMath  = builtIn(lmmath.TTF) // it has every sign, and TeX's own italic letters
)

// mathGlyph returns one character of an atom. The built-in sans has formulas in its own letters.
// Any other font has them in Latin Modern, as a LaTeX page would.
func (s *Setter) mathGlyph(r rune, of atom) Line {
	if string(r) == prime {
		return s.primeGlyph()
	}
	isSans := !s.faces.serif && s.faces.given[0] == Sans()
	if isSans {
		own := Sans
		if of.form == italic {
			own = sansItalic
		}
		if r == '⋅' {
			r = '·'
		}
		if face := s.faces.face(own()); draws(face, r) && !isPoorInSans(r) {
			return measured(glyphOf(face, r))
		}
	}
	if of.form == italic {
		r = mathItalic(r)
	}
	face := s.faces.face(serifMath())
	if !draws(face, r) {
		return measured(s.Glyph(r))
	}
	line := glyphOf(face, r)
	// The sans has heavier strokes, and its operators stand higher. Thicker double strokes would run together.
	if isSans && !isBlackboard(r) {
		line.Path = line.Path.Grow(-0.012)
		if of.class == infix || of.class == relation || r == '⋯' {
			line.Path = line.Path.Place(1, scene.Pt(0, -0.07))
		}
	}
	return measured(line)
}

// primeGlyph returns a prime of the size and in the place of TeX's. A font's own is already small and raised.
func (s *Setter) primeGlyph() Line {
	const top, bottom, side = -0.56, -0.04, 0.03
	path := glyphOf(s.faces.face(serifMath()), '′').Path
	lo, hi := inkOf(path)
	scale := (bottom - top) / (hi.Y - lo.Y)
	path = path.Place(scale, scene.Pt(side, top).Sub(lo.Mul(scale)))
	return measured(Line{Path: path, Width: (hi.X-lo.X)*scale + 2*side})
}

// isPoorInSans tells the signs that would not match their fellows, which the sans lacks.
func isPoorInSans(r rune) bool { return '←' <= r && r <= '⇔' || r == '∩' }

func glyphOf(face *font.Face, r rune) Line {
	id, _ := face.NominalGlyph(r)
	return Line{Path: outline(face, id, scene.Point{}), Width: float64(face.HorizontalAdvance(id)) / float64(face.Upem())}
}
