package cli

import (
	"math/bits"
	"time"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/render/lessons"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// A request is what the flags and arguments of a call say. A flag sets one field, and each command
// reads the fields that it has flags for.
type request struct {
	size Size
	k    *int   // the size as a power of two
	seed string // determines whatever is random

	// A board to cover. If no flag is about the hole, a board that needs one has it at the top left.
	holes              []spot
	noHole, randomHole bool
	tiles              []givenTile
	pieces             []solve.Polyomino // nil for L-trominoes
	once               bool              // each of the pieces is used exactly once
	anyPieces          bool              // an answer may have pieces of any shape

	// A queens problem.
	double        bool
	turns         solve.Turns
	blocked       []spot
	noneBlocked   bool
	randomBlocked *int // how many more squares to block at random
	placed        []givenQueen

	// A problem that is read from a file.
	problemFile, blockedSymbol string

	// Which solutions to show, or which of a file's answers. The solution counts from 1.
	count, all, unique, empty bool
	solution, limit           int

	// How to read and show the answers of other programs.
	reading          notation.ReadOptions // only the fields that do not follow from the problem
	compare, explain bool

	// The arguments of lesson, cost and join.
	lesson    lessons.Lesson
	costRange costRange
	lines     []line

	style                         figureStyle
	styleFile, fontName, fillName string

	// The steps.
	by                 solve.Unit
	step               *int // a number, or render.LastStep
	selection          render.Selection
	listedSteps        []int // if set, these replace the selection's range
	pages, sheet, tree bool
	treeLevels         int // one more than the greatest depth; 0 for the whole tree
	play               render.PlayOptions
	animate            bool // an SVG plays by itself
	fps                int  // the frame rate of numbered files; 0 for one file a step
	codeFile           string

	// Every command has these.
	outputNames []string
	format      format
	encoding    string         // of the text files that are read
	language    words.Language // "" if it is not given
	timeout     time.Duration
	quiet       bool
}

// namesOutput reports whether -o or --format is given.
func (r *request) namesOutput() bool { return r.outputNames != nil || r.format != "" }

// resolveSize takes the size from the first of args, or from -k, or from both if they agree.
func (r *request) resolveSize(args []string) (err error) {
	if len(args) > 0 {
		r.size, err = parseSize(args[0])
	}
	if err != nil || r.k == nil {
		return err
	}
	if maxK := bits.Len(solve.MaxSide) - 1; *r.k > maxK {
		return words.KTooLarge(*r.k, solve.MaxSide, maxK)
	}
	size := square(1 << *r.k)
	if r.size != (Size{}) && r.size != size {
		return words.KDisagrees(*r.k, size.Rows, words.Size(r.size))
	}
	r.size = size
	return nil
}

// checkSeed returns an error unless --seed is given exactly when something is random.
func (r *request) checkSeed(isRandom bool) error {
	switch {
	case isRandom && r.seed == "":
		return words.RandomNeedsSeed.For("--seed")
	case !isRandom && r.seed != "":
		return words.SeedWithoutRandom.For("--seed")
	}
	return nil
}

// textFiles returns how many kinds of text file the call reads.
func (c *call) textFiles() (n int) {
	for _, isRead := range []bool{c.command.argsAreFiles, c.problemFile != "", c.styleFile != "", c.codeFile != ""} {
		if isRead {
			n++
		}
	}
	return n
}

func (c *call) checkEncoding() error {
	if c.encoding != "" && c.textFiles() == 0 {
		return words.EncodingWithoutFile.For("--encoding")
	}
	return nil
}

// textEncoding says how to decode a style file or a listing. If the call reads other files too,
// --encoding may be meant for one of those. A line with no --encoding of its own uses its join's.
func (c *call) textEncoding() fileio.TextEncoding {
	if c.encoding == "" && c.join != nil {
		return fileio.TextEncoding{Name: c.join.encoding, UnlessUTF8: true}
	}
	return fileio.TextEncoding{Name: c.encoding, UnlessUTF8: c.textFiles() > 1}
}
