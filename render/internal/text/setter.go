package text

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// em is the size that all text is shaped at. Outlines scale from there, so a line
// has the same proportions at every size.
const em = 256

// A Setter sets text in one font, with others filling its gaps. It serves one goroutine.
type Setter struct {
	faces     faces
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	wrapper   shaping.LineWrapper
	glyphs    map[rune]Line
	code      *Setter
}

// NewSetter returns a Setter for the first font, with the rest filling its gaps. Where
// serif is set, so is any Chinese from the machine's fonts.
func NewSetter(fonts []Font, serif bool) *Setter {
	return &Setter{
		faces:  faces{given: fonts, serif: serif, opened: map[Font]*font.Face{}, byRune: map[rune]*font.Face{}},
		glyphs: map[rune]Line{},
	}
}

// Monospaced returns a Setter for code, with this one's fonts filling its gaps.
func (s *Setter) Monospaced() *Setter {
	if s.code == nil {
		s.code = NewSetter(append([]Font{mono()}, s.faces.given...), false)
	}
	return s.code
}

// Missing returns the first character that could not be drawn. Layout goes on past
// one, so that callers need ask only once, at the end.
func (s *Setter) Missing() (rune, bool) {
	switch {
	case len(s.faces.missing) > 0:
		return s.faces.missing[0], true
	case s.code != nil:
		return s.code.Missing()
	}
	return 0, false
}

// A Line is outlines that begin at the origin, on the baseline. The unit is the em.
type Line struct {
	Path  scene.Path
	Width float64
	// Height and Depth are how far its formulas reach above and below the baseline.
	Height, Depth float64
}

// Glyph returns one character alone. Numbers are stamped from these, and skip the
// shaper, whose set-up would double the time of a small figure.
func (s *Setter) Glyph(r rune) Line {
	line, ok := s.glyphs[r]
	if ok {
		return line
	}
	if isBeyondASCII(r) {
		line, ok = s.madeScript(string(r))
	}
	if !ok {
		line = glyphOf(s.faces.ResolveFace(r), r)
	}
	s.glyphs[r] = line
	return line
}

// Wrap breaks text into lines of at most the given width in ems, and at its own
// line ends. Only a single character, or one atom of a formula, can be wider.
func (s *Setter) Wrap(text string, width float64) []Line {
	var lines []Line
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		if strings.TrimSpace(paragraph) == "" {
			lines = append(lines, Line{})
			continue
		}
		runes, wrapped := s.wrapWhole(bindTerms(s.inlaid(paragraph, width)), width)
		for _, line := range wrapped {
			lines = append(lines, s.lineOf(runes, line))
		}
		s.faces.inlays = nil
	}
	return lines
}

// unbroken sets text inside a formula, and keeps the spaces at its ends.
func (s *Setter) unbroken(text string) Line {
	runes := []rune(s.withMadeScripts(text))
	if len(runes) == 0 {
		return Line{}
	}
	return s.lineOf(runes, s.shape(runes, directionOf(runes)))
}

// wrapWhole wraps a paragraph, and again for as long as that leaves a Chinese
// character alone on a line and it can be bound to a neighbour. It returns the
// paragraph as it was bound, too.
func (s *Setter) wrapWhole(runes []rune, width float64) ([]rune, []shaping.Line) {
	const tries = 4 // a measure of one character can never be satisfied
	for try := 1; ; try++ {
		lines := s.wrap(runes, width)
		bound := bindLoneCharacter(runes, lineStarts(lines))
		if bound == nil || try == tries {
			return runes, lines
		}
		runes = bound
	}
}

func (s *Setter) wrap(runes []rune, width float64) []shaping.Line {
	direction := directionOf(runes)
	runs := s.shape(runes, direction)
	within := func(width int) []shaping.Line {
		config := shaping.WrapConfig{Direction: direction}
		wrapped, _ := s.wrapper.WrapParagraph(config, width, runes, shaping.NewSliceIterator(cloneRuns(runs)))
		return wrapped
	}
	return within(balanced(int(min(width, 1e5)*em), runs, within))
}

func lineStarts(lines []shaping.Line) (starts []int) {
	for _, line := range lines {
		if len(line) > 0 {
			starts = append(starts, line[0].Runes.Offset)
		}
	}
	return starts
}

// balanced narrows the measure as far as it can without adding a line, so that
// centred text does not end on a lone word.
func balanced(width int, runs []shaping.Output, wrap func(int) []shaping.Line) int {
	count := len(wrap(width))
	if count == 1 || count > 4 {
		return width
	}
	var total fixed.Int26_6
	for _, run := range runs {
		total += run.Advance
	}
	// Below a dozen ems a narrower measure could split a long word instead.
	for narrower := max(total.Ceil()/count, 12*em); narrower < width; narrower += em / 2 {
		if len(wrap(narrower)) == count {
			return narrower
		}
	}
	return width
}

// cloneRuns protects the runs from the wrapper, which trims spaces in place.
func cloneRuns(runs []shaping.Output) []shaping.Output {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Glyphs = slices.Clone(runs[i].Glyphs)
	}
	return runs
}

func (s *Setter) shape(runes []rune, direction di.Direction) []shaping.Output {
	whole := shaping.Input{
		Text:      runes,
		RunEnd:    len(runes),
		Direction: direction,
		Size:      fixed.I(em),
		Language:  language.NewLanguage("zh-hans"),
	}
	var runs []shaping.Output
	for _, input := range s.withChineseMarks(runes, s.segmenter.Split(whole, &s.faces)) {
		run := s.shaper.Shape(input)
		for i, g := range run.Glyphs {
			r := runes[g.TextIndex()]
			if inlay, ok := s.faces.inlays.at(r); ok && g.GlyphID == 0 {
				// The wrapper would take a glyph with no width of ink for a space.
				run.Glyphs[i].Advance, run.Glyphs[i].Width = fixed.Int26_6(max(inlay.Width, 0)*em*64), 1
				run.RecomputeAdvance()
			} else if r == noBreakSpace { // which Latin Modern makes half as wide again as a space
				run.Glyphs[i].Advance = fixed.Int26_6(s.Glyph(' ').Width * em * 64)
				run.RecomputeAdvance()
			} else if !isBlank(r) && isOnlyInColor(run.Face, g.GlyphID) {
				// Characters that each have an outline may join into one that has none, as in a flag.
				s.faces.missing = append(s.faces.missing, r)
			}
		}
		runs = append(runs, run)
	}
	return runs
}

func directionOf(runes []rune) di.Direction {
	for _, r := range runes {
		switch props, _ := bidi.LookupRune(r); props.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func (s *Setter) lineOf(runes []rune, runs shaping.Line) (line Line) {
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / em }
	slices.SortStableFunc(runs, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	for _, run := range runs {
		for _, g := range run.Glyphs {
			x := line.Width
			// A space that the font lacks keeps its width, and must not show as a box.
			if g.GlyphID != 0 {
				line.Path = append(line.Path, outline(run.Face, g.GlyphID, scene.Pt(x+ems(g.XOffset), -ems(g.YOffset)))...)
			} else if inlay, ok := s.faces.inlays.at(runes[g.TextIndex()]); ok {
				line.add(inlay, 1, scene.Pt(x, 0))
			}
			line.Width = x + math.Abs(ems(g.Advance))
		}
	}
	return line
}

func outline(face *font.Face, id font.GID, at scene.Point) scene.Path {
	data, _ := face.GlyphDataOutline(id)
	path := make(scene.Path, len(data.Segments))
	var pen scene.Point
	for i, seg := range data.Segments {
		var p [3]scene.Point
		for j, arg := range seg.ArgsSlice() {
			p[j] = scene.Pt(float64(arg.X), -float64(arg.Y)).Mul(1 / float64(face.Upem())).Add(at)
		}
		op := scene.Cubic
		switch seg.Op {
		case opentype.SegmentOpMoveTo:
			op = scene.Move
		case opentype.SegmentOpLineTo:
			op = scene.Line
		case opentype.SegmentOpQuadTo: // PDF has cubics only
			p = [3]scene.Point{pen.Add(p[0].Mul(2)).Mul(1.0 / 3), p[1].Add(p[0].Mul(2)).Mul(1.0 / 3), p[1]}
		}
		path[i] = scene.Segment{Op: op, P: p}
		pen = p[len(path[i].Points())-1]
	}
	return path
}
