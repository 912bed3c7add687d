package gif

import (
	"io"
	"sync"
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
	patches []patch
	pixels  int
	packer  packer
	packed  []byte
	busy    sync.WaitGroup
}

func newQueue(w io.Writer) *queue { return &queue{w: w} }

// next returns a patch to fill before the following call.
func (q *queue) next() (*patch, error) {
	b := &q.ring[q.filling]
	if n := len(b.patches); n > 0 {
		b.pixels += len(b.patches[n-1].after)
	}
	if b.pixels >= batchPixels {
		if err := q.turn(); err != nil {
			return nil, err
		}
		b = &q.ring[q.filling]
	}
	if len(b.patches) == cap(b.patches) {
		b.patches = append(b.patches, patch{})
	} else {
		b.patches = b.patches[:len(b.patches)+1]
	}
	return &b.patches[len(b.patches)-1], nil
}

// turn sends off the batch being filled, and empties the oldest to fill next.
func (q *queue) turn() error {
	full := &q.ring[q.filling]
	full.busy.Go(func() {
		for i := range full.patches {
			p := &full.patches[i]
			if full.packed = full.packer.pack(full.packed, p); cap(p.after) > batchPixels {
				*p = patch{} // large buffers would pile up, one in every slot
			}
		}
	})
	q.filling = (q.filling + 1) % batches
	oldest := &q.ring[q.filling]
	oldest.busy.Wait()
	_, err := q.w.Write(oldest.packed)
	oldest.patches, oldest.pixels, oldest.packed = oldest.patches[:0], 0, oldest.packed[:0]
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
