package svg

import (
	"slices"
	"sort"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A layer is one element of an animation, which is drawn once and then shown, moved or hidden.
type layer struct {
	content string
	fill    string // if it is boxes that change their shape, and has no content

	display, place, scale, opacity, shape track

	depth   int // its place from the back
	shownIn int // the number of the last frame that has it
	// behind are new layers that go just behind this one, until the stack takes them in.
	behind []*layer
}

// A stack is layers from back to front, in an order that suits every frame.
type stack struct {
	layers []*layer
	named  map[layerName]*layer
}

// A layerName tells which layer of one frame may be which of the next.
type layerName struct {
	actor   scene.Key
	content string
	repeat  int
}

// arrange returns a layer for each name, in that order from the back. Where the old layers are in
// another order, as few as possible are made anew.
func (s *stack) arrange(names []layerName) []*layer {
	layers := make([]*layer, len(names))
	for i, name := range names {
		layers[i] = s.named[name]
	}
	keepLongestRise(layers)
	var fresh []*layer
	for i, l := range layers {
		if l == nil {
			layers[i] = &layer{}
			s.named[names[i]], fresh = layers[i], append(fresh, layers[i])
		} else if fresh != nil {
			l.behind, fresh = fresh, nil
		}
	}
	all := make([]*layer, 0, len(s.layers)+len(names))
	for _, l := range s.layers {
		all, l.behind = append(append(all, l.behind...), l), nil
	}
	all = append(all, fresh...)
	s.layers = all
	for depth, l := range s.layers {
		l.depth = depth
	}
	return layers
}

// keepLongestRise sets to nil all layers but the most whose depths rise.
func keepLongestRise(layers []*layer) {
	var ends []int // of the best rise of each length
	previous := make([]int, len(layers))
	for i, l := range layers {
		if l == nil {
			continue
		}
		length := sort.Search(len(ends), func(n int) bool { return layers[ends[n]].depth >= l.depth })
		previous[i] = -1
		if length > 0 {
			previous[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, 0)
		}
		ends[length] = i
	}
	kept := -1
	if ends != nil {
		kept = ends[len(ends)-1]
	}
	for i := range slices.Backward(layers) {
		if i == kept {
			kept = previous[i]
		} else {
			layers[i] = nil
		}
	}
}
