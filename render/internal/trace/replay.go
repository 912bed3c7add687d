package trace

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/diagram"
	"github.com/boardfig/boardfig/render/internal/frames"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A replay shows finished placements. One placement is put down queen by queen, and several are shown in turn.
type replay struct {
	placements []*solve.Placement
	by         solve.Unit
	// label says what a whole placement is called. It is nil if the steps put down single queens.
	label func(number int) words.Message
}

// Replay returns the trace of [solve.Replay].
func Replay(placements []*solve.Placement, by solve.Unit) frames.Trace {
	r := replay{placements: placements, by: by}
	if len(placements) > 1 || len(placements) == 1 && by == solve.BySolution {
		r.label = frames.SolutionOrAnswer(mapped(placements, func(p *solve.Placement) diagram.Position {
			return diagram.Queens{Placement: p}
		}))
	}
	return r
}

func (r replay) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	content := func(st *style.Style, s solve.SearchStep) frames.Content {
		if s.Last {
			return frames.Content{Picture: pictureOf(diagram.Queens{Placement: s.Placement()})}
		}
		return frames.Content{Picture: pictureOf(highlighted(st, s))}
	}
	return queenSteps(solve.Replay(ctx, r.placements, r.by), r.sentence, content, r.label)
}

func (r replay) sentence(naming style.Naming, s solve.SearchStep) words.Message {
	switch {
	case s.Solved:
		return r.label(s.Solutions)
	case s.Action == solve.Started:
		return words.StartBare
	}
	return moveSentence(naming, r.placements[0].Puzzle().N(), s)
}

func (r replay) LongestSentences(st *style.Style) []words.Message {
	sentences := []words.Message{words.StartBare}
	if r.label != nil {
		sentences = append(sentences, r.label(len(r.placements)))
	}
	for _, q := range longestNamed(st.Naming, r.placements[0].Puzzle()) {
		sentences = append(sentences, r.sentence(st.Naming, solve.SearchStep{Action: solve.Placed, Queen: q}))
	}
	return sentences
}

// A retrace is the search of a user's own program, reconstructed from the positions that it printed. The program
// may just have stopped printing, so the narration does not say how the search ends.
type retrace []*solve.Placement

// Retrace returns the trace of [solve.Retrace].
func Retrace(positions []*solve.Placement) frames.Trace { return retrace(positions) }

func (r retrace) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	return queenSteps(solve.Retrace(ctx, r), r.sentence, func(st *style.Style, s solve.SearchStep) frames.Content {
		return frames.Content{Picture: pictureOf(highlighted(st, s))}
	}, nil)
}

func (r retrace) sentence(naming style.Naming, s solve.SearchStep) words.Message {
	return moveSentence(naming, r[0].Puzzle().N(), s)
}

func (r retrace) LongestSentences(st *style.Style) []words.Message {
	sentences := []words.Message{words.StartSearch}
	for _, q := range longestNamed(st.Naming, r[0].Puzzle()) {
		sentences = append(sentences,
			r.sentence(st.Naming, solve.SearchStep{Action: solve.Placed, Queen: q, Solved: true, Solutions: 1}),
			r.sentence(st.Naming, solve.SearchStep{Action: solve.TakenBack, Queen: q}))
	}
	return sentences
}
