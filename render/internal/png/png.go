// Package png writes a scene as a PNG, one horizontal band at a time, and records its physical size. The standard
// image/png is not used because it needs the whole picture in memory, and writes no pHYs chunk, from which Word
// takes a picture's size.
package png

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"

	"github.com/boardfig/boardfig/render/internal/raster"
	"github.com/boardfig/boardfig/render/internal/scene"
)

// Encode writes the scene as a PNG. It uses a palette if the picture has few enough colours.
func Encode(ctx context.Context, w io.Writer, s *scene.Scene) error {
	// The palette precedes the pixels in the file, but is known only after they are painted, so the compressed
	// pixels are held in memory. If there are too many colours, that nearly always shows in the first rows, so
	// starting again costs little.
	depths := []int{8}
	if isHuge(s) {
		depths = []int{4, 8} // 4 bits a pixel halves the data to compress
	}
	rasterizer := &raster.Rasterizer{}
	for _, bits := range depths {
		rows := newIndexedRows(s.Size.X, bits)
		var pixels bytes.Buffer
		err := compress(ctx, &pixels, rowSource{s, rasterizer, rows})
		if errors.Is(err, errPaletteFull) {
			continue
		}
		if err != nil {
			return err
		}
		return writeFile(w, s, rows.format(), func(data io.Writer) error {
			_, err := pixels.WriteTo(data)
			return err
		})
	}
	rows := truecolorRows{s.Size.X, s.Background.A < 0xff}
	return writeFile(w, s, rows.format(), func(data io.Writer) error {
		return compress(ctx, data, rowSource{s, rasterizer, rows})
	})
}

func isHuge(s *scene.Scene) bool { return s.Size.X*s.Size.Y > 1<<23 }

// A pixelFormat is the bit depth, colour type and palette of a PNG.
type pixelFormat struct {
	bits, colorType byte
	palette         []scene.Color
}

func writeFile(w io.Writer, s *scene.Scene, f pixelFormat, pixels func(io.Writer) error) error {
	out := bufio.NewWriter(w)
	// A bufio.Writer keeps its first error for Flush.
	put := func(name string, data []byte) { _, _ = chunkWriter{out, name}.Write(data) }
	pair := func(a, b int, rest ...byte) []byte {
		return append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b)), rest...)
	}
	_, _ = out.WriteString("\x89PNG\r\n\x1a\n")
	put("IHDR", pair(s.Size.X, s.Size.Y, f.bits, f.colorType, 0, 0, 0))
	var colors, alphas []byte
	for _, c := range f.palette {
		colors, alphas = append(colors, c.R, c.G, c.B), append(alphas, c.A)
	}
	if colors != nil {
		put("PLTE", colors)
	}
	if bytes.Count(alphas, []byte{0xff}) < len(alphas) {
		put("tRNS", alphas)
	}
	perMetre := int(math.Round(s.PaperDPI / 0.0254))
	put("pHYs", pair(perMetre, perMetre, 1))

	data := bufio.NewWriterSize(chunkWriter{out, "IDAT"}, 1<<16)
	if err := pixels(data); err != nil {
		return err
	}
	if err := data.Flush(); err != nil {
		return err
	}
	put("IEND", nil)
	return out.Flush()
}

// A chunkWriter writes the data of each Write as one PNG chunk, whose type is name.
type chunkWriter struct {
	w    io.Writer
	name string
}

func (c chunkWriter) Write(data []byte) (int, error) {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.name...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, data)
	for _, part := range [][]byte{head, data, binary.BigEndian.AppendUint32(nil, sum)} {
		if _, err := c.w.Write(part); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}
