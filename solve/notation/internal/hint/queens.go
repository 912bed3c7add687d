package hint

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// An Output is the placements and totals that a file gives for one puzzle.
type Output struct {
	Puzzle *solve.Puzzle
	Listed []*solve.Placement
	Totals []float64
	All    bool // every solution must be listed
}

// ForQueens explains a file of placements and counts. It names a mistake only if that reproduces the output
// for every puzzle in the file.
func ForQueens(ctx context.Context, outputs []Output) Hint {
	h := attacks(outputs)
	var fitting []mistake[search]
	for i, mistake := range searchMistakes {
		fits := true
		for j := 0; fits && j < len(outputs); j++ {
			o := outputs[j]
			if o.Puzzle.N() > mostQueens || ctx.Err() != nil {
				return h
			}
			s := textbookSearch(o.Puzzle)
			mistake.make(s)
			inTurns := *s
			inTurns.rowByRow = true
			fits = s.counts(o.Totals, &lastCounts[i]) && (s.lists(o) || s.colors == 2 && inTurns.lists(o))
			if max(s.steps, inTurns.steps) > mostSteps { // it may fit too
				return h
			}
		}
		if fits {
			fitting = append(fitting, mistake)
		}
	}
	return withCauses(h, fitting)
}

// A tally records how far a search has counted. All the students of a class answer the same puzzle, so the
// latest tally for each mistake is cached.
type tally struct {
	puzzle       string
	found, steps int
	cutShort     bool
}

var lastCounts = make([]atomic.Pointer[tally], len(searchMistakes))

// counts reports whether each total is the search's.
func (s *search) counts(totals []float64, last *atomic.Pointer[tally]) bool {
	if totals == nil {
		return true
	}
	p, most := s.puzzle, totals[0]
	key, t := fmt.Sprint(p.N(), p.Double(), slices.Collect(p.Blocked()), p.Start().Queens()), last.Load()
	if t == nil || t.puzzle != key || t.cutShort && float64(t.found) <= most {
		t = &tally{puzzle: key}
		counter := *s
		counter.run(func() bool {
			t.found++
			t.cutShort = float64(t.found) > most
			return !t.cutShort && t.found != s.stopAt
		})
		t.steps = counter.steps
		last.Store(t)
	}
	if float64(t.found) > most {
		return false
	}
	s.steps = t.steps
	return t.steps <= mostSteps && slices.Min(totals) == slices.Max(totals) && most == float64(s.start+s.each*t.found)
}

// lists reports whether the listing is all that the search finds. One solution, or a few
// before a total, need only be its first.
func (s *search) lists(o Output) bool {
	listed, found, same := len(o.Listed), 0, true
	if listed == 0 {
		return true
	}
	whole := o.All || s.notCopied || listed > 1 && o.Totals == nil
	s.steps = 0
	s.run(func() bool {
		found++
		same = found <= listed && (s.notCopied || s.shows(o.Listed[found-1]))
		return same && found != s.stopAt && (whole || found < listed)
	})
	return same && found == listed && (!s.notCopied || slice.All(o.Listed, s.shows))
}

func (s *search) shows(answer *solve.Placement) bool {
	own, err := solve.NewPlacement(s.puzzle, s.printed())
	// Only their faults tell of queens that are off the board.
	return err == nil && slices.Equal(own.Queens(), answer.Queens()) &&
		slices.EqualFunc(own.Faults(), answer.Faults(), func(a, b solve.Fault) bool {
			return a.Code == b.Code &&
				(a.Code != solve.OffBoard || a.Message(solve.FromOne) == b.Message(solve.FromOne))
		})
}

// attacks tells which ways the attacks lie, if there are several and they spare some line.
func attacks(outputs []Output) Hint {
	const mostSurveyed = 1 << 20
	var seen [3]words.Message
	count := 0
	for _, o := range outputs {
		for _, p := range o.Listed {
			faults := p.Faults()
			count += len(faults)
			for _, f := range faults {
				// Only a board with several queens in a row has more attacks than its faults have room for.
				if f.Code != solve.Attack || f.Squares[0].Row == f.Squares[1].Row || count > mostSurveyed {
					return Hint{}
				}
				way := 1 + cmp.Compare(f.Squares[0].Col, f.Squares[1].Col)
				seen[way] = [...]words.Message{words.FallingDiagonal, words.AColumn, words.RisingDiagonal}[way]
			}
		}
	}
	lines := slices.DeleteFunc(seen[:], words.Message.IsZero)
	if count < 2 || len(lines) == 3 {
		return Hint{}
	}
	return Hint{Code: "attack-lines", Shows: words.HintAttacks(Join(words.Or, lines...))}
}
