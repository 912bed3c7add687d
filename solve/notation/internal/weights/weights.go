// Package weights holds the thresholds and sizes that several of the reader's stages share. A threshold that
// only one rule uses is declared in that rule.
//
// A fit is a score from 0 to 1 for how much a table resembles some form of answer. A fit never makes an answer
// valid: only the full check does. It decides whether a table with faults is clearly meant as an answer, and
// as which form its faults are reported.
package weights

// The levels of a fit.
const (
	// Weak is enough to take a table as an answer if it has the size or the form that the marker asked for. A
	// board that is mostly unfilled reaches it.
	Weak = 0.3
	// Plausible is enough when the marker gave no size or form. About half of the table must match the form.
	Plausible = 0.5
	// Strong is reached by every valid answer, and hardly ever by chance.
	Strong = 0.7
)

// What a square adds to a grid's fit, by the region of equal labels that it lies in.
const (
	NearlyTile = 0.5 // two or four squares: one square went astray
	Blob       = 0.2 // more
	Unfilled   = 0.4 // more, of 0, -1 or a dot
)

// What other things are worth as a fit.
const (
	// NamedQueens is the lowest fit of a board with a Q or a crown on it, since no other form has those.
	NamedQueens = 0.9
	// NoQueens is the fit of a board that has only free squares. It is below Plausible, because such a board may
	// not be an answer at all.
	NoQueens = 0.45
	// TileLines is the highest fit of rows of three small numbers as a tile list, since many logs have such rows
	// too.
	TileLines = 0.8
	// OffShape scales the fit of a faulty reading that is neither square nor the size asked for.
	OffShape = 0.8
	// CutMargin is how much better a grid of any pieces must fit if its labels are cut into shorter ones.
	CutMargin = 0.1
	// OnBoard is the share of a list's numbers that must be columns of its board.
	OnBoard = 0.75
)

// Sizes.
const (
	// Sample is the side of the corner that a fit is judged on, so that its cost is bounded.
	Sample = 32
	// MinQueens is the smallest board with a solution, but for the trivial one.
	// Shorter lists are far more often input.
	MinQueens = 4
	// MinRow is the fewest cells among words that are data, not a part of the sentence.
	MinRow = 3
	// MinPairs is the fewest pairs on a line that show a pattern: a tile has three squares.
	MinPairs = 3
	// MinSequence is the fewest consecutive numbers or letters that are taken for a header with no other evidence.
	MinSequence = 4
	// MinLog is the fewest similar lines of numbers that are taken for a log instead of stray rows.
	MinLog = 3
	// MinRun is the fewest numbers, one a line, that may be an answer: a 2×2 board has four.
	MinRun = 4
	// WidestInput is the most numbers in a line of echoed input. The textbook's call has five: the top-left
	// square, the hole and the side.
	WidestInput = 5
	// WidestLog is the most numbers in a line of a log: a tile's label, its three squares, and one more.
	WidestLog = 8
	// WidestColumn is the most characters that a fixed-width column is tried with.
	WidestColumn = 8
	// LongestSentence is the most bytes that are searched for pairs. It suits 1,024 of them.
	LongestSentence = 64 << 10
)

// Limits on work. Beyond them the reader returns an error, rather than guess or take long.
const (
	// CoverSteps is how many steps, for each square, the search that covers a region with Ls may take.
	CoverSteps = 200
	// QuickCount and QuickDoubleCount are the largest boards whose solutions are counted
	// unasked: each takes under a second.
	QuickCount       = 16
	QuickDoubleCount = 14
	// InstantCount and InstantDoubleCount are the largest boards whose solutions are counted for every
	// valid file of a class, to say how many it lists: each takes a few hundredths of a second.
	InstantCount       = 14
	InstantDoubleCount = 12
	// FitCount is the largest board that is counted only to recognise a table of counts.
	FitCount = 10
	// RecodedTiles is the longest list that is tried with other codes for its shapes.
	RecodedTiles = 400
)
