package story

import (
	"context"
	"iter"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/look"
	"github.com/boardfig/boardfig/render/internal/stage"
	"github.com/boardfig/boardfig/solve"
)

// A retrace is somebody's own search, by the positions that it printed. It may only have stopped
// printing, so nothing is said of how it ends.
type retrace []*solve.Placement

// Retrace returns the story of [solve.Retrace].
func Retrace(positions []*solve.Placement) stage.Story { return retrace(positions) }

func (r retrace) Moments(ctx context.Context) iter.Seq2[stage.Moment, error] {
	return queenMoments(solve.Retrace(ctx, r), r.sentence, func(_ *look.Look, s solve.SearchStep) stage.View {
		return stage.View{Board: highlightedBoard(s)}
	})
}

func (r retrace) sentence(naming look.Naming, s solve.SearchStep) words.Message {
	return moveSentence(naming, r[0].Puzzle().N(), s)
}

func (r retrace) LongestSentences(l *look.Look) []words.Message {
	sentences := []words.Message{words.StartSearch}
	for _, q := range longestNamed(l.Naming, r[0].Puzzle()) {
		sentences = append(sentences,
			r.sentence(l.Naming, solve.SearchStep{Action: solve.Placed, Queen: q, Solved: true, Solutions: 1}),
			r.sentence(l.Naming, solve.SearchStep{Action: solve.TakenBack, Queen: q}))
	}
	return sentences
}
