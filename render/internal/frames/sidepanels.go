package frames

import (
	"cmp"
	"context"
	"image"
	"math"
	"sort"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/board"
	"github.com/boardfig/boardfig/render/internal/compose"
	"github.com/boardfig/boardfig/render/internal/layout"
	"github.com/boardfig/boardfig/render/internal/listing"
	"github.com/boardfig/boardfig/render/internal/panel"
	"github.com/boardfig/boardfig/render/internal/style"
)

// A sidebar places a step's code, state and tree panels beside its picture, or under it.
type sidebar struct {
	*style.Style
	code  listing.Listing
	state []panel.Row // of the first step; every step's state has the same size
	tree  treePanel
	// squares is the length of the board's longer side, or 0 if the picture is not one board.
	squares int
}

// A sideLayout is where the panels go, for one size of picture.
type sideLayout struct {
	drawer *panel.Drawer
	size   image.Point // of the picture and the panels together
	places [paneCount]image.Rectangle
	tree   treePanelLayout // zero if there is no tree panel, or if the panels do not fit
}

// coordinateShare is the largest size of a board's coordinates, as a fraction of the captions' font size, when
// there are side panels.
const coordinateShare = 0.6

// withSidePanels returns the inner presentation with the style's side panels added to every step.
func (seq Sequence) withSidePanels(
	ctx context.Context, st *style.Style, inner presentation, first Content,
) (pr presentation, err error) {
	own, err := seq.pseudocode(st)
	b := sidebar{code: st.Code, state: first.State, squares: max(inner.Board.X, inner.Board.Y)}
	if b.code.Lines() == nil {
		b.code = own
	}
	switch {
	case err != nil:
		return pr, err
	case st.CodePanel && own.Lines() == nil,
		st.StatePanel && first.State == nil,
		st.TreePanel && first.Place.Around.Slots == 0:
		return pr, errs.BadOption(words.NoAlgorithmToShow.For("Options.Beside"))
	case st.TreePanel:
		b.tree, err = seq.newTreePanel(ctx, st, first)
	}
	if err != nil {
		return pr, err
	}
	pr = inner
	pr.Board, pr.Span = image.Point{}, 2*b.squares
	pr.LegibleScale, pr.FitAdvice = 0, words.OrFewerPanels
	pr.Warnings = func(s layout.Space) (warnings []error) {
		if inner.Warnings != nil {
			warnings = inner.Warnings(s)
		}
		if trace, ok := seq.Trace.(CodeTrace); ok && st.CodePanel {
			for _, idle := range b.code.IdleTags(own, trace.ColorsOf) {
				warnings = append(warnings, errs.BadInput(idle))
			}
		}
		if st.TreePanel && (st.Nodes == style.BoardNodes || st.Nodes == style.VectorNodes) {
			b, room := b, s.Room
			b.Style, s.Room = s.Style, image.Point{}
			if b.layOut(inner.drawerIn(s, roleIn(s))(first).Size, room).tree.whole == nil {
				warnings = append(warnings, errs.BadOption(words.OnlyThePath.For("Options.Nodes")))
			}
		}
		return warnings
	}
	pr.drawerIn = func(s layout.Space, role board.Role) stepDrawer {
		b, room := b, s.Room
		b.Style, s.Room = s.Style, image.Point{} // the picture may not stretch into the panels' share
		draw := inner.drawerIn(s, role)
		var at sideLayout
		return func(content Content) compose.Block {
			picture := draw(content)
			if at.drawer == nil {
				at = b.layOut(picture.Size, room)
				// Shrink the board's coordinates if they would be larger than the panels' text.
				if most := at.drawer.Type.Size / coordinateShare; most < s.Type.Size {
					smaller := *s.Style
					smaller.Type.Size, s.Style = most, &smaller
					draw = inner.drawerIn(s, role)
					picture = draw(content)
				}
			}
			return b.draw(at, picture, content)
		}
	}
	return pr, nil
}

// pseudocode returns the trace's own listing, or the zero Listing if it has none.
func (seq Sequence) pseudocode(st *style.Style) (listing.Listing, error) {
	trace, ok := seq.Trace.(CodeTrace)
	if !ok || trace.Pseudocode(st).IsZero() {
		return listing.Listing{}, nil
	}
	return listing.Parse(st.Say(trace.Pseudocode(st)))
}

func (b *sidebar) draw(at sideLayout, picture compose.Block, content Content) compose.Block {
	parts := []compose.Part{{Block: picture, At: at.places[picturePane].Min}}
	add := func(p pane, block compose.Block) {
		spare := at.places[p].Size().Sub(block.Size)
		parts = append(parts, compose.Part{Block: block, At: at.places[p].Min.Add(spare.Div(2))})
	}
	if b.CodePanel {
		add(codePane, at.drawer.Listing(b.code.Lines(), b.code.Lit(content.Event, content.Color)))
	}
	if b.StatePanel {
		add(statePane, at.drawer.State(content.State))
	}
	if at.tree.box.X > 0 {
		add(treePane, at.tree.draw(content.Place))
	}
	whole := compose.Group(parts...)
	whole.Size = at.size
	return whole
}

// typeSizes returns the range of font sizes for panels beside a picture of the given side. The lower bound grows
// with the picture. The layout looks for the largest picture that fits, so this keeps the picture from crowding out
// the panels.
func (b *sidebar) typeSizes(side float64, room image.Point) (least, most float64) {
	least, most = max(side/28, min(side/14, coordinateShare*b.Type.Size)), b.Type.Size
	switch {
	case b.Size.FontSize.Given():
		least = 0.75 * most
	case room == image.Point{}:
		least = side / 26
	}
	least = min(max(least, treeShare*b.leastTreeType(side), b.Smallest()), most)
	if room == (image.Point{}) {
		return least, least
	}
	return least, most
}

// leastTreeType returns the smallest font size for a tree beside a board of the given side. It grows with the
// squares, so that a board of a few large squares does not dwarf its tree.
func (b *sidebar) leastTreeType(side float64) float64 {
	const emsInSquare = 5
	if !b.TreePanel || b.squares == 0 {
		return 0
	}
	return min(side/float64(b.squares)/emsInSquare, b.Type.Size)
}

// layOut uses the largest type at which some arrangement fits. If none does, it returns a size larger than the
// room, so that the layout tries smaller squares.
func (b *sidebar) layOut(picture, room image.Point) sideLayout {
	const steps = 15
	least, most := b.typeSizes(sideOf(picture), room)
	at, fits := b.arrange(least, picture, room)
	if !fits {
		at.size = at.size.Add(room)
		return at
	}
	sort.Search(steps, func(step int) bool {
		if most == least {
			return true
		}
		larger, fits := b.arrange(least+(most-least)*float64(step+1)/steps, picture, room)
		if fits {
			at = larger
		}
		return !fits
	})
	if b.TreePanel {
		at.tree = b.tree.layOut(b.Style, at.drawer, at.places[treePane].Size())
	}
	return at
}

// sideOf returns the side of a square that has the same area as the picture.
func sideOf(picture image.Point) float64 { return math.Sqrt(float64(picture.X) * float64(picture.Y)) }

// arrange lays out the panels with the given font size, and reports whether they fit the room.
func (b *sidebar) arrange(size float64, picture, room image.Point) (at sideLayout, fits bool) {
	t := b.Type
	t.Size = size
	at.drawer = panel.NewDrawer(b.Theme, t, b.Smallest())
	// If the picture should not shrink any further, the tree panel shrinks instead.
	tight := sideOf(picture) < 8*b.Type.Size && room != image.Point{}
	s := spacing{sizes: paneSizes{picturePane: picture}, gap: t.Ems(1.2)}
	if b.CodePanel {
		s.sizes[codePane] = at.drawer.ListingSize(b.code.Lines())
	}
	if b.StatePanel {
		s.sizes[statePane] = at.drawer.State(b.state).Size
	}
	if b.TreePanel {
		s.sizes[treePane] = b.tree.size(b.Style, at.drawer, b.leastTreeType(sideOf(picture)), tight)
	}
	bounds, shape := room, room
	if room.X == 0 || room.Y == 0 {
		shape = image.Pt(2, 1)
	}
	if room.Y == 0 && room.X > 0 && !tight { // without a height limit, the picture would take the whole width
		bounds.Y = max(room.X*11/20, b.Type.Ems(44)-room.X*3/5, s.sizes[codePane].Y)
	}
	a, fits := s.best(bounds, shape)
	at.size = s.sizeOf(a)
	if fits && s.stretches(a) {
		at.size = image.Pt(cmp.Or(room.X, at.size.X), cmp.Or(room.Y, at.size.Y))
	}
	s.place(a, image.Rectangle{Max: at.size}, &at.places)
	return at, fits
}
