// Package weights holds the levels of fit and the sizes that the reader's stages share.
// A bound that belongs to one rule stands in that rule.
//
// A fit, from 0 to 1, says how like some form a table looks. No fit makes an answer
// valid: only the full check does. A fit decides whether something with faults is
// plainly an answer, and which form's faults to report.
package weights

// The levels of a fit.
const (
	// Weak is enough where the table has the size or the form that the marker asked for.
	// A board that is mostly unfilled reaches it.
	Weak = 0.3
	// Plausible is enough with no such help: half of the table is as the form has it.
	Plausible = 0.5
	// Sound is reached by every valid answer, and hardly ever by chance.
	Sound = 0.7
)

// What a square adds to a grid's fit, by the region of equal labels that it lies in.
const (
	NearlyTile = 0.5 // two or four squares: one square went astray
	Blob       = 0.2 // more
	Unfilled   = 0.4 // more, of 0, -1 or a dot
)

// What other things are worth as a fit.
const (
	// NamedQueens is the least for a board with a Q or a crown, which nothing else has.
	NamedQueens = 0.9
	// NoQueens is a board of free squares only. It is below Plausible, as that may be no answer.
	NoQueens = 0.45
	// TileLines is the most for rows of three small numbers, which many logs have too.
	TileLines = 0.8
	// OffShape scales the fit of a faulty reading that is neither square nor the size asked for.
	OffShape = 0.8
	// OnBoard is the share of a list's numbers that must be columns of its board.
	OnBoard = 0.75
)

// Sizes.
const (
	// Sample is the side of the corner that a fit is judged on, so that its cost is bounded.
	Sample = 32
	// LeastQueens is the smallest board with a solution, but for the trivial one.
	// Shorter lists are far more often input.
	LeastQueens = 4
	// LeastRow is the fewest cells among words that are data, not a part of the sentence.
	LeastRow = 3
	// LeastPairs is the fewest pairs on a line that show a pattern: a tile has three squares.
	LeastPairs = 3
	// LeastRuler is the shortest count that is no accident, with nothing else to show a header.
	LeastRuler = 4
	// LeastLog is the fewest like lines of numbers that are a log, not a stray row.
	LeastLog = 3
	// LeastRun is the fewest numbers, one a line, that may be an answer: a 2×2 board has four.
	LeastRun = 4
	// WidestInput suits the textbook's call: the top-left square, the hole and the side.
	WidestInput = 5
	// WidestLog suits a tile's label and three squares, with one number to spare.
	WidestLog = 8
	// WidestColumn is the most characters that a fixed-width column is tried with.
	WidestColumn = 8
	// LongestSentence is the most bytes that are searched for pairs. It suits 1,024 of them.
	LongestSentence = 64 << 10
)

// Efforts. Past one the reader refuses, rather than guess or take long.
const (
	// CoverSteps bounds, for each square, the search that covers a region with Ls.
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
