package motion

import (
	"image"
	"iter"
	"time"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A Patch is one frame of a GIF.
type Patch struct {
	Scene *scene.Scene
	// Dirty covers every pixel that differs from the frame before.
	Dirty []image.Rectangle
	Delay time.Duration // until the next frame
}

// ForGIF returns a patch for each step. If smooth is set, a step in which something moves begins with extra patches
// that show the motion. Each lasts for GIFFrame, and their time is taken out of the step's delay.
func ForGIF(steps iter.Seq2[scene.TimedScene, error], smooth bool) iter.Seq2[Patch, error] {
	return func(yield func(Patch, error) bool) {
		var comparer Comparer
		for step, err := range steps {
			if err != nil {
				yield(Patch{}, err)
				return
			}
			change, count := comparer.Next(step), int(TimeToMove(step.Delay)/GIFFrame)
			still := Patch{step.Scene, change.Dirty, step.Delay}
			var t *Transition
			if smooth && count > 0 {
				t = change.Transition()
			}
			for i := 0; i < count && t != nil; i++ {
				between := t.At(float64(i+1) / float64(count+1))
				between.Delay = GIFFrame
				if !yield(between, nil) {
					return
				}
			}
			if t != nil {
				still = t.At(1)
				still.Delay = step.Delay - time.Duration(count)*GIFFrame
			}
			if !yield(still, nil) {
				return
			}
		}
	}
}
