package notation

import (
	"fmt"
	"image/color"
)

// A Palette holds the background colours of a tiling on a terminal. A nil colour
// leaves those squares plain.
type Palette struct {
	Shapes [4]color.Color // for shapes 1 to 4
	Hole   color.Color
}

const plainAgain = "\x1b[0m"

// escape returns the code for a background with black or white text, whichever
// reads better. It uses the 256-colour cube, because some common terminals
// garble 24-bit codes.
func escape(c color.Color) string {
	if c == nil {
		return ""
	}
	const cube, black, white = 16, 16, 231
	rgb := color.NRGBAModel.Convert(c).(color.NRGBA)
	ink := black
	if color.GrayModel.Convert(color.NRGBA{rgb.R, rgb.G, rgb.B, 255}).(color.Gray).Y < 110 {
		ink = white
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", ink, cube+36*cubeStep(rgb.R)+6*cubeStep(rgb.G)+cubeStep(rgb.B))
}

// cubeStep returns the nearest of the cube's levels: 0, 95, 135, 175, 215 and 255.
func cubeStep(v uint8) int {
	if v < 48 {
		return 0
	}
	return max((int(v)-35)/40, 1)
}
