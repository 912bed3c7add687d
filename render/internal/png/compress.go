package png

import (
	"bytes"
	"compress/zlib"
	"context"
	"io"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

const filterNone, filterUp = 0, 2

// compress writes the scene's rows as one zlib stream. One goroutine paints while
// another deflates; w is used by the caller's alone.
func compress(ctx context.Context, w io.Writer, s *scene.Scene, rows rowCoder) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	const inFlight = 3
	painted, spare := make(chan []byte, inFlight), make(chan []byte, inFlight)
	for range inFlight {
		spare <- nil
	}
	var paintErr error
	go func() {
		defer close(painted)
		paintErr = paintBands(ctx, s, rows, spare, painted)
	}()

	deflater, err := zlib.NewWriterLevel(w, level(rows.stride()*s.Size.Y))
	for band := range painted {
		if err == nil {
			_, err = deflater.Write(band)
		}
		if err != nil {
			cancel()
		}
		spare <- band
	}
	if err != nil {
		return err
	}
	if paintErr != nil {
		return paintErr
	}
	return deflater.Close()
}

// level trades size for time only where the time would be felt.
func level(bytes int) int {
	if bytes > 4<<20 {
		return 2
	}
	return 5
}

func paintBands(ctx context.Context, s *scene.Scene, rows rowCoder, spare <-chan []byte, painted chan<- []byte) error {
	var painter raster.Painter
	var last []byte
	stride := 1 + rows.stride()
	for strip := range raster.Bands(s.Bounds()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		src := painter.Paint(s, strip)
		band := append((<-spare)[:0], make([]byte, stride*src.Rect.Dy())...)
		above := last
		for y := range src.Rect.Dy() {
			row, dst := src.Pix[y*src.Stride:][:src.Stride], band[y*stride:][:stride]
			// Most rows repeat the one above, and under the Up filter are all zeros.
			if dst[0] = filterUp; !bytes.Equal(row, above) {
				dst[0] = filterNone
				if err := rows.code(dst[1:], row); err != nil {
					return err
				}
			}
			above = row
		}
		last = append(last[:0], above...)
		painted <- band
	}
	return nil
}
