package text

import (
	"slices"
	"unicode/utf8"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A style is how deep in scripts and fractions a formula stands. The distances in this file are in ems,
// and near to those of TeX's appendix G.
type style uint8

const (
	textStyle style = iota
	scriptStyle
	smallestStyle
)

// smaller returns the style of the scripts, and their size as a share of this one's.
func (st style) smaller() (style, float64) {
	return min(st+1, smallestStyle), [...]float64{0.7, 0.78, 1}[st]
}

// spacing is TeX's table, in eighteenths of an em, by the classes on the left and on the right.
// Scripts go without those that are negative.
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

func (f formula) spaceBefore(i int, st style) float64 {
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

// joined sets lines side by side.
func joined(parts ...Line) (row Line) {
	for _, part := range parts {
		x := row.Width
		row.add(part, 1, scene.Pt(x, 0))
		row.Width = x + part.Width // which may be negative
	}
	return row
}

// measured returns a line with the height and depth of its ink.
func measured(l Line) Line {
	lo, hi := inkOf(l.Path)
	l.Height, l.Depth = max(-lo.Y, 0), max(hi.Y, 0)
	return l
}

func inkOf(path scene.Path) (lo, hi scene.Point) {
	const fine = 1000
	bounds := path.Place(fine, scene.Point{}).Bounds()
	return scene.At(bounds.Min).Mul(1.0 / fine), scene.At(bounds.Max).Mul(1.0 / fine)
}

// atomsOf sets each atom, with the space that follows it.
func (s *Setter) atomsOf(f formula, st style) []Line {
	set := make([]Line, len(f))
	for i, a := range f {
		set[i] = s.withScripts(a, st)
		if i+1 < len(f) {
			set[i].Width += f.spaceBefore(i+1, st)
		}
	}
	return set
}

func (s *Setter) row(f formula, st style) Line { return joined(s.atomsOf(f, st)...) }

func (s *Setter) nucleus(a atom, st style) Line {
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

func (s *Setter) withScripts(a atom, st style) Line {
	line := s.nucleus(a, st)
	end := line.Width
	if r, _ := utf8.DecodeRuneInString(a.text); a.form == italic || isCalligraphic(r) {
		// A slanted letter leans into what follows, but for its subscript.
		_, hi := inkOf(line.Path)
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

// bar returns the height and the thickness of a minus sign, which a fraction's line shares.
func (s *Setter) bar() (axis, thickness float64) {
	lo, hi := inkOf(s.mathGlyph('−', atom{}).Path)
	return -(lo.Y + hi.Y) / 2, min(hi.Y-lo.Y, 0.055)
}

func (s *Setter) fraction(a atom, st style) Line {
	const clearance, side = 0.09, 0.1
	small, scale := st.smaller()
	above, below := s.row(a.body, small), s.row(a.below, small)
	axis, thickness := s.bar()
	width, top, bottom := max(above.Width, below.Width)*scale+side, -axis-thickness/2, -axis+thickness/2
	line := Line{Path: scene.Rect(scene.Pt(side, top), scene.Pt(side+width, bottom)), Width: width + 2*side}
	line.add(above, scale, scene.Pt((line.Width-above.Width*scale)/2, top-clearance-max(above.Depth*scale, 0.03)))
	line.add(below, scale, scene.Pt((line.Width-below.Width*scale)/2, bottom+clearance+max(below.Height, 0.7)*scale))
	return line
}

// binomial stacks two rows, with no line between them, in parentheses that are as tall as both.
func (s *Setter) binomial(a atom, st style) Line {
	const clearance = 0.12
	small, scale := st.smaller()
	above, below := s.row(a.body, small), s.row(a.below, small)
	axis, _ := s.bar()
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
	lo, hi := inkOf(bracket.Path)
	return measured(Line{Width: wider * bracket.Width, Path: bracket.Path.Map(func(p scene.Point) scene.Point {
		return scene.Pt(wider*p.X, (p.Y-(lo.Y+hi.Y)/2)*height/(hi.Y-lo.Y)-axis)
	})})
}

// root draws its own sign, which has to be as tall as what it covers.
func (s *Setter) root(body Line) Line {
	const sign = 0.68
	_, t := s.bar()
	top, foot, end := -max(body.Height, 0.6)-0.12-t, max(body.Depth, 0.1)+0.06, sign+body.Width+0.08
	hook := foot - 0.52
	line := measured(Line{Width: end + 0.04, Path: scene.Polygon(
		scene.Pt(0.05, hook+0.1), scene.Pt(0.19, hook), scene.Pt(0.33+t/2, foot-0.13), scene.Pt(sign-t, top), scene.Pt(end, top),
		scene.Pt(end, top+t), scene.Pt(sign-t/4, top+t), scene.Pt(0.32+t/2, foot), scene.Pt(0.32-t/4, foot),
		scene.Pt(0.17-t, hook+0.09), scene.Pt(0.07, hook+0.13))})
	line.add(body, 1, scene.Pt(sign+0.03, 0))
	return line
}

// pieces returns a formula whole if it fits the width. If not, it is cut after its relations; what is still
// too wide, after operators and commas; and at last anywhere.
func pieces(f formula, atoms []Line, width float64, cuts ...[]class) (cut []Line) {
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
			cut = append(cut, pieces(f[start:i+1], atoms[start:i+1], width, cuts[1:]...)...)
			start = i + 1
		}
	}
	return cut
}

var formulaCuts = [][]class{{relation}, {infix, punctuation}}
