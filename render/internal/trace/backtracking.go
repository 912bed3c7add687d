package trace

import (
	"context"
	"iter"
	"slices"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/overlay"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A backtracking is the textbook's search for queens.
type backtracking struct {
	puzzle  *solve.Puzzle
	options solve.SearchOptions
}

// Backtracking returns the trace of [solve.Puzzle.Steps].
func Backtracking(p *solve.Puzzle, o solve.SearchOptions) frames.Trace { return backtracking{p, o} }

func (b backtracking) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	var label func(int) words.Message
	if b.options.By == solve.BySolution {
		label = words.SolutionLabel
	}
	return queenSteps(b.puzzle.Steps(ctx, &b.options), func(naming style.Naming, s solve.SearchStep) words.Message {
		var attacker solve.Queen
		if s.Action == solve.Rejected {
			attacker = s.Attacker()
		}
		return b.sentence(naming, s, attacker)
	}, b.content, label)
}

func (b backtracking) content(st *style.Style, s solve.SearchStep) frames.Content {
	position := highlighted(st, s)
	if b.options.By == solve.ByTry && position.Overlays != nil {
		position.Overlays = append(b.crosses(position.Placement, s.Queen), position.Overlays...)
	}
	return frames.Content{
		Picture: pictureOf(position), Event: eventOf(s), Color: s.Queen.Color,
		State: b.state(st, s), Place: b.place(st, s),
	}
}

func eventOf(s solve.SearchStep) listing.Event {
	if s.Solved {
		return listing.Solving
	}
	return [...]listing.Event{
		solve.Started: listing.Started, solve.Placed: listing.Placing,
		solve.TakenBack: listing.GoingBack,
		solve.Rejected:  listing.Trying,
	}[s.Action]
}

// crosses returns a cross for each empty square that a queen was rejected from before she reached her own square.
func (b backtracking) crosses(p *solve.Placement, own solve.Queen) (crosses []overlay.Overlay) {
	others := slices.DeleteFunc(p.Queens(), func(q solve.Queen) bool { return q == own })
	for tried, rejected := range b.triedUpTo(own, others) {
		isTaken := func(q solve.Queen) bool { return q.Square == tried }
		if rejected && tried != own.Square && !slices.ContainsFunc(others, isTaken) {
			crosses = append(crosses, overlay.Sign{Square: tried, Symbol: overlay.Cross})
		}
	}
	return crosses
}

// triedUpTo yields the squares that a queen has tried, from her own square leftwards.
// With each, it tells whether the other queens rule it out.
func (b backtracking) triedUpTo(q solve.Queen, others []solve.Queen) iter.Seq2[solve.Square, bool] {
	return func(yield func(solve.Square, bool) bool) {
		bars := func(other solve.Queen) bool { return other.Attacks(q) || other.Square == q.Square }
		for ; q.Square.Col >= 0; q.Square.Col-- {
			if !b.puzzle.IsBlocked(q.Square) && !yield(q.Square, slices.ContainsFunc(others, bars)) {
				return
			}
		}
	}
}

// sentence narrates a step. For a rejected square, attacker is the queen that makes it unsafe.
func (b backtracking) sentence(naming style.Naming, s solve.SearchStep, attacker solve.Queen) words.Message {
	n := b.puzzle.N()
	sentence := moveSentence(naming, n, s)
	if s.Action == solve.Rejected {
		sentence = b.rejection(naming, s.Queen, attacker)
	}
	switch {
	case s.Solved && b.options.By == solve.BySolution:
		return words.SolutionLabel(s.Solutions)
	case s.Solved:
	case s.Last && s.Solutions == 0:
		return words.Then(sentence, words.NoSolution)
	case s.Last:
		return words.Then(sentence, words.Exhausted)
	case s.Action == solve.Rejected && s.Queen.Square.Col == n-1:
		return words.Then(sentence, words.RowRunsOut(naming.Row(s.Queen.Square.Row, n)))
	}
	return sentence
}

func (b backtracking) rejection(naming style.Naming, q, attacker solve.Queen) words.Message {
	square := naming.Square(q.Square, b.puzzle.N())
	sentence := words.Attacked(square, naming.Square(attacker.Square, b.puzzle.N()), words.Queen(q.Color))
	if attacker.Square == q.Square {
		sentence = words.Occupied(square, words.Queen(attacker.Color))
	}
	if b.puzzle.Double() {
		return words.Then(words.TurnOf(words.Queen(q.Color)), sentence)
	}
	return sentence
}

func (b backtracking) LongestSentences(st *style.Style) (sentences []words.Message) {
	// Reserve room for the sentence about an exhausted search only if that can happen. Most searches end on a
	// solution.
	mayExhaust := b.options.All || b.puzzle.N() < 4 || len(b.puzzle.Start().Queens()) > 0
	for range b.puzzle.Blocked() {
		mayExhaust = true
		break
	}
	for _, q := range longestNamed(st.Naming, b.puzzle) {
		steps := []solve.SearchStep{
			{Last: mayExhaust},
			{Action: solve.Placed, Queen: q, Solved: true, Solutions: max(b.options.Solution, 1)},
		}
		if b.options.By != solve.BySolution {
			steps = append(steps,
				solve.SearchStep{Action: solve.TakenBack, Queen: q, Last: mayExhaust},
				solve.SearchStep{Action: solve.TakenBack, Queen: q, Last: mayExhaust, Solutions: 1})
		}
		if b.options.By == solve.ByTry && b.puzzle.N() > 1 {
			steps = append(steps,
				solve.SearchStep{Action: solve.Rejected, Queen: q, Last: mayExhaust},
				solve.SearchStep{Action: solve.Rejected, Queen: q})
		}
		attacker := q
		attacker.Square.Col--
		for _, s := range steps {
			sentences = append(sentences, b.sentence(st.Naming, s, attacker))
		}
	}
	return sentences
}
