package frames

import (
	"context"
	"image"
	"math"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
	"github.com/boardfig/boardfig/solve"
)

// A treePanel is the side panel that shows a trace's tree, with a legend under it.
type treePanel struct {
	Tree
	path  panel.Path // of the first step
	whole *wholeTree // nil if it is too large to be worth laying out
}

// A treePanelLayout is the tree panel at one size. It shows the whole tree if that fits, or else the current path.
type treePanelLayout struct {
	whole      *treeLayout // nil if only the path is shown
	pathDrawer *panel.Drawer
	box        image.Point // the room above the legend
	legend     compose.Block
}

// treeShare is the smallest font size at which room is reserved for a whole tree, and the font size of its legend,
// as a fraction of the other panels' size.
const treeShare = 0.85

func (seq Sequence) newTreePanel(ctx context.Context, st *style.Style, first Content) (treePanel, error) {
	const maxNodes = 150 // no more can be read in a panel
	whole, err := seq.gatherTree(ctx, st, 0, maxNodes)
	if err != nil && !errs.Is(err, errs.Limit) {
		return treePanel{}, err
	}
	p := treePanel{path: first.Place.Around, whole: whole}
	if trace, ok := seq.Trace.(TreeTrace); ok {
		p.Tree = trace.Tree(ctx, st, 0)
	}
	return p, nil
}

// size returns the room to reserve: enough for the whole tree if that is small, and otherwise for the current path
// through it. The whole tree's type is no smaller than least. A tight panel shows less of the path.
func (p treePanel) size(st *style.Style, drawer *panel.Drawer, least float64, tight bool) image.Point {
	const maxDepths, maxSlots, narrowestEms, widestEms, highestEms = 8, 10, 12, 36, 24
	withLegend := func(size image.Point, whole bool) image.Point {
		legend := p.legend(st, drawer, size.X, whole).Size
		return image.Pt(max(size.X, legend.X), size.Y+legend.Y)
	}
	if tight {
		return withLegend(drawer.PathSize(p.path, maxDepths/2, maxSlots*2/3), false)
	}
	narrowest := image.Pt(drawer.Type.Ems(narrowestEms), 0)
	if p.whole != nil {
		t := p.whole.inPanel(st, image.Pt(1, 1), max(treeShare*drawer.Type.Size, least, st.Smallest()))
		if t != nil && fitsIn(t.places.Size, image.Pt(drawer.Type.Ems(widestEms), drawer.Type.Ems(highestEms))) {
			return withLegend(larger(t.places.Size, narrowest), true)
		}
	}
	return withLegend(larger(drawer.PathSize(p.path, maxDepths, maxSlots), narrowest), false)
}

// layOut fits the panel to a box. The drawer is that of the other panels.
func (p treePanel) layOut(st *style.Style, drawer *panel.Drawer, box image.Point) (at treePanelLayout) {
	setLegend := func(whole bool) {
		at.legend = p.legend(st, drawer, box.X, whole)
		at.box = image.Pt(box.X, max(box.Y-at.legend.Size.Y, 1))
	}
	if p.whole != nil {
		setLegend(true)
		at.whole = p.whole.within(st, at.box, drawer.Type.Size)
	}
	if at.whole == nil {
		setLegend(false)
		at.pathDrawer = drawer.ForPath(at.box, p.path, st.Smallest())
	}
	return at
}

func (at treePanelLayout) draw(place Place) compose.Block {
	if at.whole == nil {
		return compose.Column(0, at.pathDrawer.Path(at.box, place.Around), at.legend)
	}
	return compose.Column(0, at.whole.draw(place), at.legend)
}

// legend explains the nodes and the signs of the whole tree, or those of the path. It includes the gap above it.
func (p treePanel) legend(st *style.Style, drawer *panel.Drawer, width int, whole bool) compose.Block {
	text := drawer.Type
	text.Size = max(treeShare*text.Size, min(st.Smallest(), text.Size))
	small := panel.NewDrawer(st.Theme, text, st.Smallest())
	entry := func(label string, meaning words.Message) []compose.LegendEntry {
		node := small.Node(label, image.Pt(small.Diameter(label), small.Diameter("")), panel.NoHighlight)
		return []compose.LegendEntry{{Sign: node, Meaning: st.Say(meaning)}}
	}
	var entries []compose.LegendEntry
	switch {
	case whole && st.Nodes == style.VectorNodes:
		entries = entry("(…)", p.VectorMeaning)
	case !p.HasEdgeLabels && st.Numbers == style.Never:
	case whole && st.Nodes == style.BoardNodes:
		entries = []compose.LegendEntry{{Sign: small.Plain.Text(p.sampleNumber(st)), Meaning: st.Say(p.NumberMeaning)}}
	default:
		entries = entry(p.sampleNumber(st), p.NumberMeaning)
	}
	if whole {
		entries = append(entries, p.whole.signs(st, text)...)
	} else if p.HasRejections {
		entries = append(entries, outcomeEntry(st, text, solve.Unsafe))
	}
	gap := compose.Block{Size: image.Pt(0, text.Ems(0.5))}
	return compose.Column(0, gap, compose.Legend(text, width, entries))
}

// sampleNumber returns the number of the node in the legend: the first column, or the first tile.
func (p treePanel) sampleNumber(st *style.Style) string {
	if p.HasEdgeLabels {
		return st.Naming.Column(0)
	}
	return "1"
}

// inPanel returns a layout with about the given font size, spread out to fill a box. It returns nil if the tree
// would be too small to read.
func (tr *wholeTree) inPanel(st *style.Style, box image.Point, size float64) *treeLayout {
	cell := size / typeInSquare
	if st.Nodes == style.BoardNodes {
		cell = size / 2
	}
	s := layout.Space{Style: st, Scale: max(int(math.Ceil(cell)), layout.LeastScale), Room: box}
	if isCramped(s, st.Nodes) {
		return nil
	}
	return tr.layOut(s, st.Nodes, besideBoard)
}

// within returns the largest layout that fits a panel whose own type has the given size, or nil.
func (tr *wholeTree) within(st *style.Style, box image.Point, size float64) *treeLayout {
	shares, largest := []float64{1.4, 1.25, 1.12, 1, treeShare, 0.72}, st.Type.Size
	if st.Nodes == style.BoardNodes {
		shares, largest = []float64{2, 1.7, 1.4, 1.2, 1, treeShare, 0.72}, 2*size
	}
	for _, share := range shares {
		t := tr.inPanel(st, box, max(min(size*share, largest), st.Smallest()))
		if t != nil && fitsIn(t.places.Size, box) {
			return t
		}
	}
	return nil
}
