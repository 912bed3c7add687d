package gif

import (
	"image"
	"io"
	"sync"
	"time"
)

const (
	// Starting a goroutine costs as much as packing a small frame, so frames are packed in batches of about this
	// many pixels.
	batchPixels = 1 << 16
	// The number of batches is fixed, so memory use does not grow with the number of cores or frames.
	batches = 4
)

// A queue packs patches in the background, and writes them in order.
type queue struct {
	w       io.Writer
	ring    [batches]batch
	filling int // the index of the batch being filled
}

// A batch is consecutive patches that one goroutine packs.
type batch struct {
	patches       []patch
	before, after []uint8 // the patches' pixels, end to end
	packer        packer
	packed        []byte
	busy          sync.WaitGroup
}

// add queues the part of the screen that has changed, as one frame.
func (q *queue) add(s *screen, area image.Rectangle, delay time.Duration) error {
	b := &q.ring[q.filling]
	b.patches = append(b.patches, patch{area, delay})
	b.before, b.after = s.take(area, b.before, b.after)
	if len(b.after) < batchPixels {
		return nil
	}
	return q.rotate()
}

// rotate starts packing the batch being filled. It then waits for the oldest batch, writes it, and reuses it as
// the next to fill.
func (q *queue) rotate() error {
	full := &q.ring[q.filling]
	full.busy.Go(func() {
		before, after := full.before, full.after
		for _, p := range full.patches {
			n := p.area.Dx() * p.area.Dy()
			full.packed = full.packer.pack(full.packed, p, before[:n], after[:n])
			before, after = before[n:], after[n:]
		}
	})
	q.filling = (q.filling + 1) % batches
	b := &q.ring[q.filling]
	b.busy.Wait()
	_, err := q.w.Write(b.packed)
	b.patches, b.before, b.after, b.packed = b.patches[:0], b.before[:0], b.after[:0], b.packed[:0]
	return err
}

// finish packs and writes all the remaining patches.
func (q *queue) finish() error {
	for range batches {
		if err := q.rotate(); err != nil {
			return err
		}
	}
	return nil
}

// stop waits for the background goroutines, and writes nothing more.
func (q *queue) stop() {
	for i := range q.ring {
		q.ring[i].busy.Wait()
	}
}
