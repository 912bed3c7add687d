package svg

import (
	"slices"
	"sort"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// A layer is one part of an animated picture. It is written once, and then shown, moved or hidden by its tracks.
type layer struct {
	content string
	fill    string // the fill attribute of a resizable group, which is written instead of content

	display, place, scale, opacity, shape track
	// pops says that the layer sometimes comes or goes without a fade. If not, its opacity is enough to hide it.
	pops bool

	depth   int // its index in the stack, counted from the back
	shownIn int // the number of the last frame that shows it
	// behind holds new layers that arrange is about to insert just behind this one.
	behind []*layer
}

// A layerStack holds all the layers from back to front, in one order that is right for every frame.
type layerStack struct {
	layers []*layer
	byKey  map[layerKey]*layer
}

// A layerKey identifies a layer across frames: groups with equal keys may use the same layer.
type layerKey struct {
	actor   scene.Key
	content string
	repeat  int // distinguishes equal groups within one frame
}

// arrange returns a layer for each of a frame's keys, which are in order from back to front. SVG cannot animate
// the stacking order, so existing layers that are out of order are replaced by new ones, as few as possible.
func (s *layerStack) arrange(keys []layerKey) []*layer {
	layers := make([]*layer, len(keys))
	for i, key := range keys {
		layers[i] = s.byKey[key]
	}
	keepLongestIncreasing(layers)
	var fresh []*layer
	for i, l := range layers {
		if l == nil {
			layers[i] = &layer{opacity: track{linear: true}}
			s.byKey[keys[i]], fresh = layers[i], append(fresh, layers[i])
		} else if fresh != nil {
			l.behind, fresh = fresh, nil
		}
	}
	all := make([]*layer, 0, len(s.layers)+len(keys))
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

// keepLongestIncreasing keeps the longest subsequence of layers whose depths increase, and sets the others to nil.
func keepLongestIncreasing(layers []*layer) {
	var ends []int // for each length, the index at which the best subsequence of that length ends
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
