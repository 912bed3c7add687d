package text

import (
	"slices"
	"unicode/utf8"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A mathStyle is the size level of part of a formula, which depends on how deeply it is nested in scripts and
// fractions.
//
// All distances in this file are in ems, and are close to those in appendix G of The TeXbook.
type mathStyle uint8

const (
	textStyle mathStyle = iota
	scriptStyle
	smallestStyle
)

// smaller returns the style of this style's scripts, and their size relative to it.
func (st mathStyle) smaller() (mathStyle, float64) {
	return min(st+1, smallestStyle), [...]float64{0.7, 0.78, 1}[st]
}

// spacing is TeX's table of the space between two atoms, in eighteenths of an em, indexed by the left and right
// classes. A negative entry is a space that is left out in superscripts and subscripts.
var spacing = [...][8]float64{
	ordinary:    {0, 3, -4, -5, 0, 0, 0, -3},
	operator:    {3, 3, 0, -5, 0, 0, 0, -3},
	infix:       {-4, -4, 0, 0, -4, 0, 0, -4},
	relation:    {-5, -5, 0, 0, -5, 0, 0, -5},
	opening:     {},
	closing:     {0, 3, -4, -5, 0, 0, 0, -3},
	punctuation: {-3, -3, 0, -3, -3, -3, -3, -3},
	inner:       {-3, 3, -4, -5, -3, 0, -3, -3},
}

// spaceBefore returns the space between atom i and the atom before it.
func (f formula) spaceBefore(i int, st mathStyle) float64 {
	if f[i].form == space {
		return 0
	}
	amount := spacing[f.classBeside(i, -1, opening)][f[i].class] / 18
	isWord := func(a atom) bool { return a.text == "mod" }
	if st == textStyle || isWord(f[i]) || i > 0 && isWord(f[i-1]) {
		return max(amount, -amount)
	}
	return max(amount, 0)
}

// add draws another line into this one, scaled, with its origin at a point.
func (l *Line) add(other Line, scale float64, at scene.Point) {
	l.Path = append(l.Path, other.Path.Place(scale, at)...)
	l.Width = max(l.Width, at.X+other.Width*scale)
	l.Height, l.Depth = max(l.Height, other.Height*scale-at.Y), max(l.Depth, other.Depth*scale+at.Y)
}

// joined places lines side by side, as one line.
func joined(parts ...Line) (row Line) {
	for _, part := range parts {
		x := row.Width
		row.add(part, 1, scene.Pt(x, 0))
		row.Width = x + part.Width // which may be negative
	}
	return row
}

// measured returns the line with its Height and Depth set from its outlines.
func measured(l Line) Line {
	lo, hi := inkBounds(l.Path)
	l.Height, l.Depth = max(-lo.Y, 0), max(hi.Y, 0)
	return l
}

// inkBounds returns the corners of a path's bounding box, to a thousandth of an em.
func inkBounds(path scene.Path) (lo, hi scene.Point) {
	const fine = 1000
	bounds := path.Place(fine, scene.Point{}).Bounds()
	return scene.At(bounds.Min).Mul(1.0 / fine), scene.At(bounds.Max).Mul(1.0 / fine)
}

// layOutAtoms lays out each atom of a formula. An atom's width includes the space after it.
func (s *Setter) layOutAtoms(f formula, st mathStyle) []Line {
	set := make([]Line, len(f))
	for i, a := range f {
		set[i] = s.withScripts(a, st)
		if i+1 < len(f) {
			set[i].Width += f.spaceBefore(i+1, st)
		}
	}
	return set
}

func (s *Setter) row(f formula, st mathStyle) Line { return joined(s.layOutAtoms(f, st)...) }

// nucleus lays out an atom without its scripts.
func (s *Setter) nucleus(a atom, st mathStyle) Line {
	switch a.form {
	case prose:
		return measured(s.unbroken(a.text))
	case group:
		return s.row(a.body, st)
	case fraction:
		return s.fraction(a, st)
	case binomial:
		return s.binomial(a, st)
	case root:
		return s.root(s.row(a.body, st))
	case space:
		return Line{Width: a.width}
	}
	var glyphs []Line
	for _, r := range a.text {
		glyphs = append(glyphs, s.mathGlyph(r, a))
	}
	return joined(glyphs...)
}

// withScripts lays out an atom with its subscript and superscript.
func (s *Setter) withScripts(a atom, st mathStyle) Line {
	line := s.nucleus(a, st)
	end := line.Width
	if r, _ := utf8.DecodeRuneInString(a.text); a.form == italic || isCalligraphic(r) {
		// Italic correction: a slanted letter overhangs to the right, so what follows it is moved along, except
		// its subscript.
		_, hi := inkBounds(line.Path)
		line.Width = max(end, hi.X+0.02)
	}
	if !a.hasScripts() {
		return line
	}
	small, scale := st.smaller()
	sub, sup := s.row(a.sub, small), s.row(a.sup, small)
	up, down := max(0.39, sup.Depth*scale+0.11), max(0.17, sub.Height*scale-0.36)
	if a.form != italic && a.form != upright || a.class == operator {
		up, down = max(up, line.Height-0.3), max(down, line.Depth+0.04)
	}
	if len(a.sub) > 0 && len(a.sup) > 0 {
		const apart = 0.16
		down = max(down, 0.25)
		lacking := max(apart-(up-sup.Depth*scale)-(down-sub.Height*scale), 0)
		up, down = up+lacking/2, down+lacking/2
	}
	if len(a.sup) > 0 {
		line.add(sup, scale, scene.Pt(line.Width, -up))
	}
	if len(a.sub) > 0 {
		line.add(sub, scale, scene.Pt(end, down))
	}
	line.Width += 0.04
	return line
}

// mathAxis returns the height above the baseline and the thickness of a minus sign. A fraction's line has the same.
func (s *Setter) mathAxis() (axis, thickness float64) {
	lo, hi := inkBounds(s.mathGlyph('−', atom{}).Path)
	return -(lo.Y + hi.Y) / 2, min(hi.Y-lo.Y, 0.055)
}

func (s *Setter) fraction(a atom, st mathStyle) Line {
	const clearance, side = 0.09, 0.1
	small, scale := st.smaller()
	above, below := s.row(a.body, small), s.row(a.below, small)
	axis, thickness := s.mathAxis()
	width, top, bottom := max(above.Width, below.Width)*scale+side, -axis-thickness/2, -axis+thickness/2
	line := Line{Path: scene.Rect(scene.Pt(side, top), scene.Pt(side+width, bottom)), Width: width + 2*side}
	line.add(above, scale, scene.Pt((line.Width-above.Width*scale)/2, top-clearance-max(above.Depth*scale, 0.03)))
	line.add(below, scale, scene.Pt((line.Width-below.Width*scale)/2, bottom+clearance+max(below.Height, 0.7)*scale))
	return line
}

// binomial lays out a binomial coefficient: two rows with no line between them, in parentheses as tall as both.
func (s *Setter) binomial(a atom, st mathStyle) Line {
	const clearance = 0.12
	small, scale := st.smaller()
	above, below := s.row(a.body, small), s.row(a.below, small)
	axis, _ := s.mathAxis()
	up, down := axis+0.19, 0.6-axis
	lacking := max(clearance-(up-above.Depth*scale)-(down-below.Height*scale), 0)
	width := max(above.Width, below.Width) * scale
	var stack Line
	stack.add(above, scale, scene.Pt((width-above.Width*scale)/2, -up-lacking/2))
	stack.add(below, scale, scene.Pt((width-below.Width*scale)/2, down+lacking/2))
	height := max(2*(stack.Height-axis), 2*(stack.Depth+axis), 1.2)
	return joined(s.tallBracket('(', axis, height), stack, s.tallBracket(')', axis, height))
}

// tallBracket stretches a bracket to the given height, centred on the axis.
func (s *Setter) tallBracket(r rune, axis, height float64) Line {
	const wider = 1.15
	bracket := s.mathGlyph(r, atom{})
	lo, hi := inkBounds(bracket.Path)
	return measured(Line{Width: wider * bracket.Width, Path: bracket.Path.Map(func(p scene.Point) scene.Point {
		return scene.Pt(wider*p.X, (p.Y-(lo.Y+hi.Y)/2)*height/(hi.Y-lo.Y)-axis)
	})})
}

// root lays out a square root. The radical sign is drawn as a polygon, because it must be as tall as the body.
func (s *Setter) root(body Line) Line {
	const sign = 0.68
	_, t := s.mathAxis()
	top, foot, end := -max(body.Height, 0.6)-0.12-t, max(body.Depth, 0.1)+0.06, sign+body.Width+0.08
	hook := foot - 0.52
	line := measured(Line{Width: end + 0.04, Path: scene.Polygon(
		scene.Pt(0.05, hook+0.1), scene.Pt(0.19, hook), scene.Pt(0.33+t/2, foot-0.13),
		scene.Pt(sign-t, top), scene.Pt(end, top), scene.Pt(end, top+t), scene.Pt(sign-t/4, top+t),
		scene.Pt(0.32+t/2, foot), scene.Pt(0.32-t/4, foot),
		scene.Pt(0.17-t, hook+0.09), scene.Pt(0.07, hook+0.13))})
	line.add(body, 1, scene.Pt(sign+0.03, 0))
	return line
}

// breakFormula splits a formula's laid-out atoms into pieces no wider than width. A formula that fits stays
// whole. Otherwise it is split after the atoms whose class is in cuts[0], pieces that are still too wide after
// those in cuts[1], and so on. The last resort is to split after every atom.
func breakFormula(f formula, atoms []Line, width float64, cuts ...[]class) (cut []Line) {
	whole := joined(atoms...)
	if whole.Width <= width {
		return []Line{whole}
	}
	if len(cuts) == 0 {
		return atoms
	}
	start := 0
	for i, a := range f {
		if i+1 == len(f) || slices.Contains(cuts[0], a.class) {
			cut = append(cut, breakFormula(f[start:i+1], atoms[start:i+1], width, cuts[1:]...)...)
			start = i + 1
		}
	}
	return cut
}

// formulaBreaks lists where a long formula may break, best first: after relations, then after operators and commas.
var formulaBreaks = [][]class{{relation}, {infix, punctuation}}
