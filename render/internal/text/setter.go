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

// em is the font size at which all text is shaped. The outlines are then scaled, so a line has the same
// proportions at every size.
const em = 256

// A Setter typesets text: it turns strings into lines of outlines. It uses one main font, and fallback fonts for
// the characters which that font lacks. It is not safe for concurrent use.
type Setter struct {
	faces      faceChooser
	shaper     shaping.HarfbuzzShaper
	segmenter  shaping.Segmenter
	wrapper    shaping.LineWrapper
	glyphs     map[rune]Line
	monospaced *Setter
}

// NewSetter returns a Setter whose main font is fonts[0], with the rest as fallbacks. If serif is true, it
// prefers serif fonts when it has to use an installed font, as for Chinese.
func NewSetter(fonts []Font, serif bool) *Setter {
	return &Setter{
		faces:  faceChooser{given: fonts, serif: serif, opened: map[Font]*font.Face{}, byRune: map[rune]*font.Face{}},
		glyphs: map[rune]Line{},
	}
}

// Monospaced returns a Setter for code. It uses the built-in monospaced font, with the fonts of s as fallbacks.
func (s *Setter) Monospaced() *Setter {
	if s.monospaced == nil {
		s.monospaced = NewSetter(append([]Font{mono()}, s.faces.given...), false)
	}
	return s.monospaced
}

// Missing returns the first character that no font could draw, if there was one. Layout continues after such a
// character, so a caller needs to check only once, at the end.
func (s *Setter) Missing() (rune, bool) {
	switch {
	case len(s.faces.missing) > 0:
		return s.faces.missing[0], true
	case s.monospaced != nil:
		return s.monospaced.Missing()
	}
	return 0, false
}

// A Line is the outlines of one line of text, measured in ems. The origin is at the left end of the baseline.
type Line struct {
	Path  scene.Path
	Width float64
	// Height and Depth are how far its formulas reach above and below the baseline.
	Height, Depth float64
}

// Glyph returns a single character, without shaping. Numbers are drawn from such glyphs, because setting up the
// shaper would double the time taken by a small figure.
func (s *Setter) Glyph(r rune) Line {
	line, ok := s.glyphs[r]
	if ok {
		return line
	}
	if isBeyondASCII(r) {
		line, ok = s.synthesizeScript(string(r))
	}
	if !ok {
		line = glyphOf(s.faces.ResolveFace(r), r)
	}
	s.glyphs[r] = line
	return line
}

// Wrap breaks text at its newlines, and wherever else is needed to keep lines within the given width in ems. A
// line is wider only if it holds a single character or a single atom of a formula.
func (s *Setter) Wrap(text string, width float64) []Line {
	var lines []Line
	for paragraph := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		if strings.TrimSpace(paragraph) == "" {
			lines = append(lines, Line{})
			continue
		}
		runes, wrapped := s.wrapWithoutOrphans(bindWords(s.withPlaceholders(paragraph, width)), width)
		for _, line := range wrapped {
			lines = append(lines, s.lineOf(runes, line))
		}
		s.faces.boxes = nil
	}
	return lines
}

// unbroken lays out text that is inside a formula on one line, and keeps the spaces at its ends.
func (s *Setter) unbroken(text string) Line {
	runes := []rune(s.withSynthesizedScripts(text))
	if len(runes) == 0 {
		return Line{}
	}
	return s.lineOf(runes, s.shape(runes, directionOf(runes)))
}

// wrapWithoutOrphans wraps a paragraph. If that leaves a Chinese character alone on a line, it binds the
// character to a neighbour and wraps again. It also returns the paragraph with the joiners that it inserted,
// since the lines index into that.
func (s *Setter) wrapWithoutOrphans(runes []rune, width float64) ([]rune, []shaping.Line) {
	const tries = 4 // lines that are one character wide always have orphans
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
	return within(balancedWidth(int(min(width, 1e5)*em), runs, within))
}

func lineStarts(lines []shaping.Line) (starts []int) {
	for _, line := range lines {
		if len(line) > 0 {
			starts = append(starts, line[0].Runes.Offset)
		}
	}
	return starts
}

// balancedWidth returns the narrowest width that needs no more lines than the given width does, so that centred
// text does not end with a single word. It applies only to paragraphs of two to four lines.
func balancedWidth(width int, runs []shaping.Output, wrap func(int) []shaping.Line) int {
	count := len(wrap(width))
	if count == 1 || count > 4 {
		return width
	}
	var total fixed.Int26_6
	for _, run := range runs {
		total += run.Advance
	}
	// Stop at 12 ems, because a narrower width could split a long word.
	for narrower := max(total.Ceil()/count, 12*em); narrower < width; narrower += em / 2 {
		if len(wrap(narrower)) == count {
			return narrower
		}
	}
	return width
}

// cloneRuns copies shaped runs, because the wrapper modifies them when it trims spaces.
func cloneRuns(runs []shaping.Output) []shaping.Output {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Glyphs = slices.Clone(runs[i].Glyphs)
	}
	return runs
}

// shape converts text to runs of positioned glyphs, each run in one font and direction.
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
			if box, ok := s.faces.boxes.at(r); ok && g.GlyphID == 0 {
				// Width must not be 0, or the wrapper would treat the placeholder as a space.
				run.Glyphs[i].Advance, run.Glyphs[i].Width = fixed.Int26_6(max(box.Width, 0)*em*64), 1
				run.RecomputeAdvance()
			} else if r == noBreakSpace { // Latin Modern makes it 1.5 times as wide as a space
				run.Glyphs[i].Advance = fixed.Int26_6(s.Glyph(' ').Width * em * 64)
				run.RecomputeAdvance()
			} else if !isBlank(r) && isOnlyInColor(run.Face, g.GlyphID) {
				// Characters that each have an outline may combine into a glyph that has none, such as a flag emoji.
				s.faces.missing = append(s.faces.missing, r)
			}
		}
		runs = append(runs, run)
	}
	return runs
}

// directionOf returns the direction of the first character that has one, or left to right.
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

// lineOf converts one line of shaped runs to outlines.
func (s *Setter) lineOf(runes []rune, runs shaping.Line) (line Line) {
	ems := func(v fixed.Int26_6) float64 { return float64(v) / 64 / em }
	slices.SortStableFunc(runs, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	for _, run := range runs {
		for _, g := range run.Glyphs {
			x := line.Width
			// A space that the font lacks keeps its width, and must not show as a box.
			if g.GlyphID != 0 {
				origin := scene.Pt(x+ems(g.XOffset), -ems(g.YOffset))
				line.Path = append(line.Path, outline(run.Face, g.GlyphID, origin)...)
			} else if box, ok := s.faces.boxes.at(runes[g.TextIndex()]); ok {
				line.add(box, 1, scene.Pt(x, 0))
			}
			line.Width = x + math.Abs(ems(g.Advance))
		}
	}
	return line
}

// outline returns the path of a glyph in ems, with its origin at the given point.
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
