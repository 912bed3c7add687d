package motion

import (
	"iter"
	"time"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// ForGIF returns the steps with frames of GIFFrame before each that moves. They take their time from the step's own.
func ForGIF(steps iter.Seq2[scene.TimedScene, error]) iter.Seq2[scene.TimedScene, error] {
	return func(yield func(scene.TimedScene, error) bool) {
		var before *scene.Scene
		for step, err := range steps {
			var t *Transition
			count := int(TimeToMove(step.Delay) / GIFFrame)
			if err == nil && before != nil && count > 0 {
				t = NewTransition(before, step)
			}
			for i := 0; i < count && t != nil; i++ {
				between := t.At(float64(i+1) / float64(count+1))
				between.Delay = GIFFrame
				if !yield(between, nil) {
					return
				}
			}
			if t != nil {
				step = t.At(1)
				step.Delay -= time.Duration(count) * GIFFrame
			}
			if !yield(step, err) {
				return
			}
			before = step.Scene
		}
	}
}
