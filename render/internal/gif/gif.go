// Package gif streams an animation: one palette, no dithering, and in each frame
// only the rectangle that changed. image/gif would hold every frame in memory.
package gif

import (
	"bufio"
	"context"
	"encoding/binary"
	"image"
	"io"
	"iter"
	"math/bits"
	"time"

	"github.com/boardfig/boardfig/render/internal/motion"
)

// Tick is the unit of a GIF's delays.
const Tick = 10 * time.Millisecond

// An Animation is frames of one size on an opaque background.
type Animation struct {
	Frames  iter.Seq2[motion.Patch, error]
	Palette Palette
	Plays   int // how many times it plays; 0 for no end
}

// Encode writes the animation. Frames are compressed in parallel, and written in order.
func Encode(ctx context.Context, w io.Writer, a Animation) error {
	out := bufio.NewWriterSize(w, 1<<15)
	queue := &queue{w: out}
	defer queue.stop()
	var screen *screen
	for frame, err := range a.Frames {
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		if screen == nil {
			screen = newScreen(frame.Scene.Size, a.Palette)
			if _, err := out.Write(a.header(frame.Scene.Size)); err != nil {
				return err
			}
		}
		if err := queue.add(screen, screen.show(frame), frame.Delay); err != nil {
			return err
		}
	}
	if err := queue.finish(); err != nil {
		return err
	}
	_ = out.WriteByte(';') // Flush reports a failure
	return out.Flush()
}

func (a Animation) header(size image.Point) []byte {
	depth := max(bits.Len(uint(len(a.Palette)-1)), 1)
	data := append(appendPoint([]byte("GIF89a"), size), 0xf0|byte(depth-1), 0, 0)
	for _, c := range a.Palette {
		data = append(data, c.R, c.G, c.B)
	}
	data = append(data, make([]byte, 3*(1<<depth-len(a.Palette)))...)
	// The extension counts the repeats after the first play, and 0 means no end.
	if a.Plays != 1 {
		data = append(data, "\x21\xff\x0bNETSCAPE2.0\x03\x01"...)
		data = append(binary.LittleEndian.AppendUint16(data, uint16(max(a.Plays-1, 0))), 0)
	}
	return data
}

func appendPoint(dst []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(dst, uint16(p.X)), uint16(p.Y))
}
