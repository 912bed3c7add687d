package classify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation/internal/form"
	"github.com/boardfig/boardfig/solve/notation/internal/table"
	"github.com/boardfig/boardfig/solve/notation/internal/vocabulary"
	"github.com/boardfig/boardfig/solve/notation/internal/weights"
)

// regionRules take the place of rules where the answers may have other pieces and regions.
var regionRules = []*rule{
	ruleNamed("header"),
	ruleNamed("grid-step"),
	// ". . . ." before the answer
	{"bare-board", Input, words.WhyBareBoard, isBareRegion},
	// "1 1" after "Enter the hole:"
	{"input", Input, words.WhyInput, isTypedRow},
	// "1 1 2 3"
	{"board", Answer, words.WhyBoard, perPassage(isRegion)},
	ruleNamed("remnant"),
	ruleNamed("run"),
	ruleNamed("numbers"),
	ruleNamed("worded-log"),
	// "1 1 1 2" on line after line
	{"table-log", Log, words.WhyTableLog, perPassage(isListBesideGrid)},
	ruleNamed("ornament"),
}

func ruleNamed(name string) *rule {
	return rules[slices.IndexFunc(rules, func(r *rule) bool { return r.name == name })]
}

func isRegion(_ *File, p place) bool { return mayBeAnswer(p.passage) }

func hasTiles(p *passage) bool { return mayBeAnswer(p) && p.Cells().HasTiles() }

// isBareRegion takes a grid without tiles before one that has some, unless it is titled as that is.
func isBareRegion(f *File) func(place) bool {
	_, next := f.nearest(hasTiles)
	return func(p place) bool {
		a := next[p.index]
		isCase := a != nil && f.titleOf(a) != 0 && f.titleOf(a) == f.titleOf(p.passage)
		return a != nil && mayBeAnswer(p.passage) && !hasTiles(p.passage) && !isCase
	}
}

// isTypedRow takes a few numbers before a grid of more rows, if they are no grid themselves or follow a prompt.
// After the last grid it takes only the zeros that end an input.
func isTypedRow(f *File) func(place) bool {
	_, next := f.nearest(func(p *passage) bool { return hasTiles(p) && len(p.Block) > 1 })
	return func(p place) bool {
		a, cells := next[p.index], p.Block[0].Cells
		if len(p.Block) > 2 || p.Width() < 2 || p.Width() > weights.WidestInput || p.All(table.Sentence) ||
			!table.AllNumbers(slices.Concat(p.Table()...)) {
			return false
		}
		if a == nil {
			return len(p.Block) == 1 && f.model != nil && table.Uniform(cells) && cells[0].IsFiller()
		}
		prompted := vocabulary.Prompts.In(f.title(p.passage)+f.lead(p.passage)) && len(p.Block) == 1
		return prompted || p.Form == nil && (len(p.Block) == 1 || p.Width() < a.Width())
	}
}

func isListBesideGrid(f *File, p place) bool {
	return f.model.has(Answer) && form.ListsSquares(p.Table())
}

// findRegionTotals finds the numbers that plainly count the tilings. Beside a grid, a number that may as
// well count its tiles or its squares is no total.
func (f *File) findRegionTotals() error {
	tilings := strings.NewReplacer("tilings", "solutions", "Tilings", "Solutions", "铺法", "摆法", "覆盖方式", "摆法")
	for i, r := range f.doc.Remarks {
		f.doc.Remarks[i].Text = tilings.Replace(r.Text)
	}
	f.numbers = f.findNumbers()
	if len(f.Answers) == 0 {
		return f.findTotalsAlone(false)
	}
	if f.Regions.AnyPieces {
		f.numbers = nil
		return nil
	}
	(&tally{File: f, series: []series{{0, len(f.Answers), f.Answers[0].Size().Rows}}}).run()
	ofTiles := map[string]bool{}
	for _, a := range f.Answers {
		ofTiles[strconv.Itoa(a.Tiling.Len())], ofTiles[strconv.Itoa(a.Tiling.Board().Area())] = true, true
	}
	f.Totals = slices.DeleteFunc(f.Totals, func(t Total) bool {
		from, _ := slices.BinarySearchFunc(f.numbers, t.Line, func(n number, line int32) int {
			return cmp.Compare(n.line, line)
		})
		num := &f.numbers[from+slices.IndexFunc(f.numbers[from:], func(n number) bool { return n.value == t.Value })]
		ofSolutions := num.meaning == counted || num.meaning == labelled
		isTotal := !t.Doubtful && num.meaning != none && (ofSolutions || !ofTiles[t.Value] && t.Value != "-1")
		if !isTotal {
			num.meaning = inTiling
		}
		return !isTotal
	})
	return nil
}
