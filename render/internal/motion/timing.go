package motion

import (
	"time"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Motion lasts for usualTime, but never for more than the fraction maxShareOfStep of its step's time.
const (
	usualTime      = 300 * time.Millisecond
	maxShareOfStep = 0.6
)

// TimeToMove returns how long the motion lasts at the start of a step with the given duration. It returns 0 if the
// step is too short for any motion.
func TimeToMove(step time.Duration) time.Duration {
	moving := min(usualTime, time.Duration(float64(step)*maxShareOfStep))
	if moving < GIFFrame {
		return 0
	}
	return moving
}

// GIFFrame is the duration of a GIF's frame during motion, which gives 25 frames a second.
const GIFFrame = 40 * time.Millisecond

// Easing is the easing curve of [Transition.At], as the control points of a cubic Bézier curve.
const Easing = ".33 0 .67 1"

func ease(t float64) float64 { return t * t * (3 - 2*t) }

// phaseWeights are the relative lengths of the phases. A fade needs less time than a journey.
var phaseWeights = [...]float64{scene.FramePhase: 3, scene.PiecePhase: 3, scene.EffectPhase: 2}

// schedule sets the start and the end of every tween. The phases in which something moves share all the time.
func schedule(moves []Move) {
	var ends [len(phaseWeights)]float64
	for _, m := range moves {
		for _, t := range m.Tweens {
			ends[t.phase] = phaseWeights[t.phase]
		}
	}
	first := scene.FramePhase
	for first < scene.EffectPhase && ends[first] == 0 {
		first++
	}
	ends[first] = phaseWeights[first]
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	total := ends[scene.EffectPhase]
	for _, m := range moves {
		for i, t := range m.Tweens {
			phase := max(t.phase, first)
			m.Tweens[i].Start, m.Tweens[i].End = ends[phase-1]/total, ends[phase]/total
		}
	}
}
