package gif

import (
	"image"
	"io"
	"sync"
	"time"
)

const (
	// Waking a goroutine costs as much as packing a small frame, so frames go in
	// batches of about this many pixels.
	batchPixels = 1 << 16
	// A fixed few batches are at work, so memory depends on neither cores nor frames.
	batches = 4
)

// A queue packs patches in the background, and writes them in order.
type queue struct {
	w       io.Writer
	ring    [batches]batch
	filling int
}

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
	return q.turn()
}

// turn sends off the batch being filled, and empties the oldest to fill next.
func (q *queue) turn() error {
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

func (q *queue) finish() error {
	for range batches {
		if err := q.turn(); err != nil {
			return err
		}
	}
	return nil
}

func (q *queue) stop() {
	for i := range q.ring {
		q.ring[i].busy.Wait()
	}
}
