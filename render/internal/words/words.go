// Package words holds what the program itself says in figures, in each language.
package words

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets"
)

// A Phrase has numbered gaps, {1} and on, so that a language can order them its own way.
type Phrase string

// With fills the gaps.
func (p Phrase) With(fills ...string) string {
	text := string(p)
	for i := len(fills); i > 0; i-- {
		text = strings.ReplaceAll(text, "{"+strconv.Itoa(i)+"}", fills[i-1])
	}
	return text
}

// Of fills the gaps with numbers.
func (p Phrase) Of(numbers ...int) string {
	fills := make([]string, len(numbers))
	for i, n := range numbers {
		fills[i] = strconv.Itoa(n)
	}
	return p.With(fills...)
}

// Words are one language's phrases. The files in assets/words show the gaps.
type Words struct {
	Then Phrase // joins two sentences

	// Titles and descriptions.
	TilingTitle, TilingAbout, TilingAboutHole, TilingAboutWrong                       Phrase
	QueensTitle, QueensAbout, QueensAboutDouble, QueensAboutMany                      Phrase
	QueensAboutNone, NoSquares, GalleryAbout, SheetAbout, RecursionAbout, SearchAbout Phrase

	// Labels and legends.
	Step, Solution, Answer, Shape, Depth, Strip           Phrase
	FirstTile, LastTile, Special, RowPlusCol, RowMinusCol Phrase

	// Narration.
	StartHole, StartBare, TileCentre, TileFills, TileInStrip, TileAt Phrase
	LevelCentres, LevelStrip, LevelOther, Covered                    Phrase
	StartSearch, Placed, TakenBack, Attacked, Occupied               Phrase
	Solved, Exhausted, NoSolution                                    Phrase
	Queen                                                            [3]string // by colour

	// Trees.
	Root, QueenOn, TileOf, TileAtOf, SpecialAt               Phrase
	DeadEnd, ASolution, Repeated, Rejected, Cut, MadeSpecial Phrase

	// Lessons.
	ShapesLesson, InductionLesson, DivideLesson, AttacksLesson, DiagonalsLesson Phrase
	Rising, Falling                                                             Phrase
	Lacks, Divide                                                               [4]string
	Tiles                                                                       [3]Phrase // none, one, more
}

// Load returns the words of a language, such as "en".
func Load(language string) (*Words, error) {
	data, err := assets.Read("words/" + language + ".json")
	if err != nil {
		return nil, err
	}
	w := &Words{}
	return w, json.Unmarshal(data, w)
}

// Size writes a board's size, such as "6×9".
func Size(rows, cols int) string { return fmt.Sprintf("%d×%d", rows, cols) }
