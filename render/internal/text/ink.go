package text

import (
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// canDraw reports whether the face has an outline for r. A colour emoji does not count: it is a bitmap, an SVG or
// a stack of layers, and its own outline is missing or empty.
func canDraw(face *font.Face, r rune) bool {
	glyph, ok := face.NominalGlyph(r)
	return ok && glyph != 0 && (hasInk(face, glyph) || isBlank(r))
}

// isBlank reports whether r is meant to be invisible, as a space is.
func isBlank(r rune) bool {
	const emptyBraille, objectMark, nullNotehead = '\u2800', '\ufffc', '\U0001d159'
	return r == emptyBraille || r == objectMark || r == nullNotehead ||
		unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf,
			unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// hasInk reports whether the glyph's outline encloses any area. Some colour fonts give each glyph a single point
// or line, only to mark its bounds.
func hasInk(face *font.Face, glyph font.GID) bool {
	data, _ := face.GlyphDataOutline(glyph) // a missing outline has no segments
	var start, last font.SegmentPoint
	for _, segment := range data.Segments {
		if segment.Op == opentype.SegmentOpMoveTo {
			start, last = segment.Args[0], segment.Args[0]
		}
		for _, p := range segment.ArgsSlice() {
			if (last.X-start.X)*(p.Y-start.Y) != (last.Y-start.Y)*(p.X-start.X) {
				return true
			}
			last = p
		}
	}
	return false
}

// isOnlyInColor reports whether a glyph has colour data but no outline. Such a glyph cannot be drawn, unlike one
// that a ligature leaves empty on purpose.
func isOnlyInColor(face *font.Face, glyph font.GID) bool {
	_, layers := face.GlyphDataColor(glyph)
	_, bitmap := face.GlyphDataBitmap(glyph)
	_, svg := face.GlyphDataSVG(glyph)
	return (layers || bitmap || svg) && !hasInk(face, glyph)
}
