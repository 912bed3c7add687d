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

// A rowSource paints a scene and encodes it as PNG rows.
type rowSource struct {
	scene      *scene.Scene
	rasterizer *raster.Rasterizer
	rows       rowEncoder
}

// compress writes the scene's rows as one zlib stream. A second goroutine paints while the calling one
// compresses, so only the calling goroutine uses w.
func compress(ctx context.Context, w io.Writer, src rowSource) error {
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
		paintErr = src.paintBands(ctx, spare, painted)
	}()

	level := 5
	if isHuge(src.scene) {
		level = 2 // accept a larger file only where compressing would be noticeably slow
	}
	deflater, err := zlib.NewWriterLevel(w, level)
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

// paintBands takes a buffer from spare for each band of the scene, fills it with encoded rows, and sends it to painted.
func (src rowSource) paintBands(ctx context.Context, spare <-chan []byte, painted chan<- []byte) error {
	var last []byte
	stride := 1 + src.rows.stride()
	for strip := range raster.Bands(src.scene.Bounds()) {
		if err := ctx.Err(); err != nil {
			return err
		}
		pixels := src.rasterizer.Paint(src.scene, strip)
		band := <-spare
		band = append(band[:0], make([]byte, stride*pixels.Rect.Dy())...)
		above := last
		for y := range pixels.Rect.Dy() {
			row, dst := pixels.Pix[y*pixels.Stride:][:pixels.Stride], band[y*stride:][:stride]
			// Most rows repeat the one above, and under the Up filter are all zeros.
			dst[0] = filterUp
			if !bytes.Equal(row, above) {
				dst[0] = filterNone
				if err := src.rows.encode(dst[1:], row); err != nil {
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
