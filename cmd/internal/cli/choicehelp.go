package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A choiceTable prints each choice of a menu on a new line, followed by its meaning.
type choiceTable[T comparable] struct {
	choices  menu[T]
	meanings map[T]words.Message
}

func (t choiceTable[T]) Say(p words.Printer) string {
	var lines strings.Builder
	for i, name := range t.choices.names {
		fmt.Fprintf(&lines, "\n  %-10s %s", name, p.Say(t.meanings[t.choices.values[i]]))
	}
	return lines.String()
}

func formHelp(forms menu[notation.Form]) words.Message {
	return words.FlagAs(choiceTable[notation.Form]{forms, map[notation.Form]words.Message{
		notation.Grid: words.FormGrid, notation.Shapes: words.FormShapes, notation.Tiles: words.FormTiles,
		notation.Queens: words.FormQueens, notation.Columns: words.FormColumns, notation.Count: words.FormCount,
	}})
}

func overlayHelp(overlays menu[render.Overlay]) words.Message {
	return words.FlagShow(choiceTable[render.Overlay]{overlays, map[render.Overlay]words.Message{
		render.Legend: words.ShowLegend, render.Quadrants: words.ShowQuadrants,
		render.Attacks: words.ShowAttacks, render.Diagonals: words.ShowDiagonals,
	}})
}

func unitHelp(units menu[solve.Unit]) words.Message {
	return words.FlagBy(choiceTable[solve.Unit]{units, map[solve.Unit]words.Message{
		solve.ByTile: words.UnitTile, solve.ByCall: words.UnitCall, solve.ByLevel: words.UnitLevel,
		solve.ByMove: words.UnitMove, solve.ByTry: words.UnitTry, solve.BySolution: words.UnitSolution,
	}})
}

// formatHelp names a default only for the commands that print text. The others must be given an output.
func formatHelp(formats menu[format]) words.Message {
	if slices.Contains(formats.values, textFormat) {
		return words.FlagFormat(formats.list())
	}
	return words.FlagPictureFormat(formats.list())
}
