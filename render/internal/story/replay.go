package story

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

// A replay shows finished placements: one queen by queen, or several in turn.
type replay struct {
	placements []*solve.Placement
	by         solve.Unit
}

// Replay returns the story of [solve.Replay].
func Replay(placements []*solve.Placement, by solve.Unit) stage.Story { return replay{placements, by} }

func (r replay) Moments(ctx context.Context) iter.Seq2[stage.Moment, error] {
	return queenMoments(solve.Replay(ctx, r.placements, r.by), r.sentence, func(_ *look.Look, s solve.SearchStep) stage.View {
		if s.Last {
			return stage.View{Board: board.View{Queens: s.Placement()}}
		}
		return stage.View{Board: highlightedBoard(s)}
	})
}

func (r replay) sentence(naming look.Naming, s solve.SearchStep) words.Message {
	switch {
	case s.Solved:
		return words.AnswerLabel(s.Solutions)
	case s.Action == solve.Started:
		return words.StartBare
	}
	return moveSentence(naming, r.placements[0].Puzzle().N(), s)
}

func (r replay) LongestSentences(l *look.Look) []words.Message {
	sentences := []words.Message{words.StartBare, words.AnswerLabel(1)}
	for _, q := range longestNamed(l.Naming, r.placements[0].Puzzle()) {
		sentences = append(sentences, r.sentence(l.Naming, solve.SearchStep{Action: solve.Placed, Queen: q}))
	}
	return sentences
}
