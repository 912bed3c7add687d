package engine

import (
	"bytes"
	"context"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
)

// The limits for showing a figure as SVG or as PNG. A browser lays out an SVG on its main thread, so a large
// one freezes the page, but it decodes a PNG on another thread.
const (
	mostVectorSquares = 64 * 64
	lightSVG          = 600 << 10 // bytes
	heaviestSVG       = 3 << 20   // for a tree that is too wide for a bitmap
	mostPixels        = 40_000_000
	longestSide       = 16_384
)

// A Picture describes a figure that is encoded for the screen.
type Picture struct {
	Type        string `json:"type"`
	Width       int    `json:"width"`
	Height      int    `json:"height"`
	Description string `json:"description"`
	Narration   string `json:"narration"`
	TimeToRead  int64  `json:"timeToRead"` // of the narration, in milliseconds
	Board       *Board `json:"board"`      // nil unless the figure shows one
}

// A Board is where the squares are, in the picture's pixels.
type Board struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Width  int `json:"width"`
	Height int `json:"height"`
	Rows   int `json:"rows"`
	Cols   int `json:"cols"`
	// Outside has a bit for each square, row by row, which is set if the square is outside the board's region.
	// It is empty for a rectangle.
	Outside []byte `json:"outside"`
}

func squaresOutside(region solve.Board) []byte {
	if region.Rows() == 0 || region.IsRectangle() {
		return nil
	}
	bits := make([]byte, (region.Rows()*region.Cols()+7)/8)
	for i := range region.Rows() * region.Cols() {
		if !region.Contains(solve.Square{Row: i / region.Cols(), Col: i % region.Cols()}) {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	return bits
}

// onScreen encodes a figure as SVG if a browser can show that without a pause, and otherwise as PNG.
// The figure is that of the preview, or one of its steps.
func onScreen(ctx context.Context, f *render.Figure, of cli.Preview) (*Picture, []byte, error) {
	size, board := f.Size(), of.Board
	p := &Picture{
		Type: "image/svg+xml", Width: size.X, Height: size.Y, Description: f.Description(), Narration: f.Narration(),
	}
	p.TimeToRead = words.TimeToRead(p.Narration).Milliseconds()
	if r := f.BoardBounds(); !r.Empty() && board.Rows > 0 {
		p.Board = &Board{r.Min.X, r.Min.Y, r.Dx(), r.Dy(), board.Rows, board.Cols, squaresOutside(of.Region)}
	}
	fitsBitmap := size.X*size.Y <= mostPixels && max(size.X, size.Y) <= longestSide
	var data bytes.Buffer
	if board.Rows*board.Cols <= mostVectorSquares && f.Check(render.SVG) == nil {
		err := f.Encode(ctx, &data, render.SVG)
		if err != nil || data.Len() <= lightSVG || !fitsBitmap && data.Len() <= heaviestSVG {
			return p, data.Bytes(), err
		}
	}
	if !fitsBitmap {
		return nil, nil, words.TooLargeToShow(words.Size{Rows: size.X, Cols: size.Y})
	}
	data.Reset()
	p.Type = "image/png"
	err := f.Encode(ctx, &data, render.PNG)
	return p, data.Bytes(), err
}
