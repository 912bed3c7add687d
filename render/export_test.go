package render

import "github.com/boardfig/boardfig/render/internal/scene"

// Frame gives tests the scene behind a figure.
func (f *Figure) Frame() scene.TimedScene { return f.laidOut.TimedScene }
