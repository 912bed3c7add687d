package cli

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// resolveProblem checks and completes the flags that say which problem the answers must solve.
func (r *request) resolveProblem() error {
	if r.blockedSymbol != "" && r.problemFile == "" {
		return words.NeedsBoardFile("--blocked-symbol")
	}
	return cmp.Or(r.checkOnce(), r.resolveSize(nil))
}

// An answerReader reads any number of inputs as answers to the same problem.
type answerReader struct {
	*call
	readOptions notation.ReadOptions
	// needsHeight says that a flag has a chess name, whose square is unknown until an answer shows the board's height.
	needsHeight bool
}

func (c *call) newAnswerReader(ctx context.Context) (*answerReader, error) {
	isOfTilings := c.pieces != nil || c.anyPieces || c.holes != nil || c.noHole
	fromFile, err := c.readProblem(ctx, isOfTilings)
	if err != nil {
		return nil, err
	}
	o := c.reading
	o.Encoding, o.Base, o.All = c.encoding, c.style.Base, c.all
	o.Rows, o.Cols, o.Start, o.NoHole = c.size.Rows, c.size.Cols, fromFile.Start, c.noHole
	o.Pieces, o.Once, o.AnyPieces = c.pieces, c.once, c.anyPieces
	o.Double, o.NoneBlocked = c.double, c.noneBlocked
	size := cmp.Or(c.size, sizeOf(fromFile.Start), square(fromFile.Puzzle.N()))
	switch {
	case len(c.blocked) > 0 && size == Size{}:
		return nil, words.BlockNeedsSize.For("--block")
	case len(c.blocked) > 0 || fromFile.Puzzle != nil || len(c.placed) > 0 && size != Size{}:
		if o.Puzzle, err = c.newPuzzle(size, fromFile.Puzzle); err != nil {
			return nil, err
		}
	}
	hasChessNames := slices.ContainsFunc(c.holes, func(s spot) bool { return s.chessName != "" }) ||
		slices.ContainsFunc(c.placed, func(q givenQueen) bool { return q.at.chessName != "" })
	r := &answerReader{call: c, readOptions: o, needsHeight: hasChessNames && size == Size{}}
	if !r.needsHeight {
		if r.readOptions, err = r.optionsOn(size); err != nil {
			return nil, err
		}
	}
	return r, r.readOptions.Check() // a bad option is reported now, or it would make every input unreadable
}

// optionsOn returns the options for reading, with the hole and the given queens located on a board.
func (r *answerReader) optionsOn(board Size) (o notation.ReadOptions, err error) {
	o = r.readOptions
	if len(r.holes) > 1 {
		o.Holes, err = r.locateHoles(board)
	} else {
		o.Hole, err = r.locateHole(board)
	}
	if err == nil && o.Puzzle == nil {
		o.Given = &notation.Given{}
		o.Given.Queens, err = r.locateQueens(board, o.Double)
	}
	return o, err
}

// optionsFor reads an input only to learn the size of its board, and returns optionsOn that board.
func (r *answerReader) optionsFor(ctx context.Context, input io.Reader) (notation.ReadOptions, error) {
	answers, err := notation.Read(ctx, input, &r.readOptions)
	switch {
	case err != nil:
		return r.readOptions, err
	case len(answers.Tilings()) > 0:
		return r.optionsOn(sizeOf(answers.Tilings()[0]))
	case len(answers.Placements()) > 0:
		return r.optionsOn(square(answers.Placements()[0].Puzzle().N()))
	}
	return r.readOptions, words.ChessWithoutBoard.For("--size")
}

// A parsedInput is what was read from one input.
type parsedInput struct {
	answers     *notation.Answers
	explanation *notation.Explanation // only with --explain; it may be set even if reading failed
}

// read reads one input, and tells the user which form it was read as. Its error does not name the input.
func (r *answerReader) read(ctx context.Context, name string) (in parsedInput, _ error) {
	file, err := r.files.Open(name)
	if err != nil {
		return in, err
	}
	defer file.Close()
	source, options := io.Reader(file), r.readOptions
	if r.needsHeight {
		var copied bytes.Buffer
		if options, err = r.optionsFor(ctx, io.TeeReader(file, &copied)); err != nil {
			return in, err
		}
		source = &copied
	}
	if r.explain {
		in.answers, in.explanation, err = notation.Explain(ctx, source, &options)
	} else {
		in.answers, err = notation.Read(ctx, source, &options)
	}
	if err == nil {
		r.note(words.ReadAs(fileio.InputName(name), libraryText(in.answers.ReadingIn)))
	}
	return in, err
}

// explainOnConsole shows the result of --explain, if there is one, when no output can hold it.
func (c *call) explainOnConsole(name string, e *notation.Explanation) {
	if e != nil {
		lines := libraryText(func(l solve.Language) string { return strings.Join(e.Lines(l), "\n") })
		c.warn(words.Explained(fileio.InputName(name), lines))
	}
}
