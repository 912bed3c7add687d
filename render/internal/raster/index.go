package raster

// An Indexer turns rows of pixels into palette indices.
type Indexer struct {
	find func(Pixel) (uint8, bool)
	all  map[Pixel]uint8
	// recent answers nearly every question without the map's cost.
	recent [1 << 10]struct {
		pixel Pixel
		index uint8
		known bool
	}
}

// NewIndexer returns an Indexer that asks find once about each new colour.
func NewIndexer(find func(Pixel) (index uint8, ok bool)) *Indexer {
	return &Indexer{find: find, all: map[Pixel]uint8{}}
}

// Row sets one index for each pixel of src. It gives up where find does.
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
