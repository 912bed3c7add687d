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
	serifMath  = builtIn(lmmath.TTF) // it has every supported symbol, and TeX's italic letters
)

// mathGlyph returns one character of an atom. If the main font is the built-in sans serif, formulas use that font
// where they can. With any other main font they use Latin Modern, as LaTeX does.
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
		if face := s.faces.face(own()); canDraw(face, r) && !isMismatchedInSans(r) {
			return measured(glyphOf(face, r))
		}
	}
	if of.form == italic {
		r = mathItalic(r)
	}
	face := s.faces.face(serifMath())
	if !canDraw(face, r) {
		return measured(s.Glyph(r))
	}
	line := glyphOf(face, r)
	// To match the sans serif, thicken the strokes and raise the operators. Blackboard letters are left alone,
	// because their double strokes would merge.
	if isSans && !isBlackboard(r) {
		line.Path = line.Path.Grow(-0.012)
		if of.class == infix || of.class == relation || r == '⋯' {
			line.Path = line.Path.Place(1, scene.Pt(0, -0.07))
		}
	}
	return measured(line)
}

// primeGlyph returns a prime with the size and position of TeX's \prime. The font's own glyph is already small
// and raised, so it would be too small as a superscript.
func (s *Setter) primeGlyph() Line {
	const top, bottom, side = -0.56, -0.04, 0.03
	path := glyphOf(s.faces.face(serifMath()), '′').Path
	lo, hi := inkBounds(path)
	scale := (bottom - top) / (hi.Y - lo.Y)
	path = path.Place(scale, scene.Pt(side, top).Sub(lo.Mul(scale)))
	return measured(Line{Path: path, Width: (hi.X-lo.X)*scale + 2*side})
}

// isMismatchedInSans reports whether r is a symbol that the sans serif has, but whose related symbols it lacks.
// Such a symbol is taken from Latin Modern, so that the whole set matches.
func isMismatchedInSans(r rune) bool { return '←' <= r && r <= '⇔' || r == '∩' }

func glyphOf(face *font.Face, r rune) Line {
	id, _ := face.NominalGlyph(r)
	width := float64(face.HorizontalAdvance(id)) / float64(face.Upem())
	return Line{Path: outline(face, id, scene.Point{}), Width: width}
}
