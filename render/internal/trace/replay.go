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

// A replay shows finished placements: one queen by queen, or several in turn.
type replay struct {
	placements []*solve.Placement
	by         solve.Unit
}

// Replay returns the trace of [solve.Replay].
func Replay(placements []*solve.Placement, by solve.Unit) frames.Trace { return replay{placements, by} }

func (r replay) Steps(ctx context.Context) iter.Seq2[frames.Step, error] {
	content := func(st *style.Style, s solve.SearchStep) frames.Content {
		if s.Last {
			return frames.Content{Picture: pictureOf(diagram.Queens{Placement: s.Placement()})}
		}
		return frames.Content{Picture: pictureOf(highlighted(st, s))}
	}
	return queenSteps(solve.Replay(ctx, r.placements, r.by), r.sentence, content)
}

func (r replay) sentence(naming style.Naming, s solve.SearchStep) words.Message {
	switch {
	case s.Solved:
		return words.AnswerLabel(s.Solutions)
	case s.Action == solve.Started:
		return words.StartBare
	}
	return moveSentence(naming, r.placements[0].Puzzle().N(), s)
}

func (r replay) LongestSentences(st *style.Style) []words.Message {
	sentences := []words.Message{words.StartBare, words.AnswerLabel(1)}
	for _, q := range longestNamed(st.Naming, r.placements[0].Puzzle()) {
		sentences = append(sentences, r.sentence(st.Naming, solve.SearchStep{Action: solve.Placed, Queen: q}))
	}
	return sentences
}
