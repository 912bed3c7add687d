package raster

// An Indexer turns rows of pixels into palette indices.
type Indexer struct {
	find func(Pixel) (uint8, bool)
	all  map[Pixel]uint8
	// recent is a small cache in front of the map, which is slower. It handles nearly every lookup.
	recent [1 << 10]struct {
		pixel Pixel
		index uint8
		known bool
	}
}

// NewIndexer returns an Indexer that calls find once for each new colour, to get its index.
func NewIndexer(find func(Pixel) (index uint8, ok bool)) *Indexer {
	return &Indexer{find: find, all: map[Pixel]uint8{}}
}

// Row stores in dst the palette index of each RGBA pixel in src. It stops and returns false if find rejects a colour.
func (x *Indexer) Row(dst []uint8, src []byte) bool {
	for i := range dst {
		p := Load(src[4*i : 4*i+4])
		slot := &x.recent[p*0x9e3779b1>>22]
		if slot.pixel != p || !slot.known {
			index, ok := x.lookUp(p)
			if !ok {
				return false
			}
			slot.pixel, slot.index, slot.known = p, index, true
		}
		dst[i] = slot.index
	}
	return true
}

func (x *Indexer) lookUp(p Pixel) (uint8, bool) {
	index, ok := x.all[p]
	if !ok {
		if index, ok = x.find(p); ok {
			x.all[p] = index
		}
	}
	return index, ok
}
