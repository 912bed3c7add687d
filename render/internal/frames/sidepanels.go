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

// A sidebar sets a step's code, state and tree beside its picture, or under it.
type sidebar struct {
	*style.Style
	code  listing.Listing
	state []panel.Row // of the first step, which has the size of all
	path  panel.Path  // of the first step too
	whole *wholeTree  // nil if it is too large to be worth laying out
}

// A sideLayout is where the panels go, for one size of picture.
type sideLayout struct {
	kit, pathKit *panel.Kit
	size         image.Point // of the picture and the panels together
	places       [paneCount]image.Rectangle
	whole        *treeLayout // nil if only a part of the tree is shown
}

// coordinateShare is the most that a board's coordinates have of the captions' size, beside panels.
const coordinateShare = 0.6

func (r Sequence) withSidePanels(ctx context.Context, st *style.Style, inner presentation, first Content) (pr presentation, err error) {
	const mostNodes = 150 // no more can be read in a panel
	own, err := r.pseudocode(st)
	b := sidebar{code: st.Code, state: first.State, path: first.Place.Around}
	if b.code.Lines() == nil {
		b.code = own
	}
	switch {
	case err != nil:
		return pr, err
	case st.CodePanel && own.Lines() == nil, st.StatePanel && first.State == nil, st.TreePanel && first.Place.Around.Slots == 0:
		return pr, errs.BadOption(words.NoAlgorithmToShow.For("Options.Beside"))
	case st.TreePanel:
		b.whole, err = r.gatherTree(ctx, st, 0, mostNodes)
	}
	if err != nil && !errs.Is(err, errs.Limit) {
		return pr, err
	}
	pr = inner
	pr.Board, pr.Span = image.Point{}, 2*max(inner.Board.X, inner.Board.Y)
	pr.Upright, pr.Simpler = false, words.OrFewerPanels
	pr.Warnings = func(s layout.Space) (warnings []error) {
		if inner.Warnings != nil {
			warnings = inner.Warnings(s)
		}
		if trace, ok := r.Trace.(CodeTrace); ok && st.CodePanel {
			for _, idle := range b.code.IdleTags(own, trace.ColorsOf) {
				warnings = append(warnings, errs.BadInput(idle))
			}
		}
		if st.TreePanel && (st.Nodes == style.BoardNodes || st.Nodes == style.VectorNodes) {
			b, room := b, s.Room
			b.Style, s.Room = s.Style, image.Point{}
			if b.layOut(inner.drawerIn(s, roleIn(s))(first).Size, room).whole == nil {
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
		return func(v Content) compose.Block {
			picture := draw(v)
			if at.kit == nil {
				at = b.layOut(picture.Size, room)
				if most := at.kit.Type.Size / coordinateShare; most < s.Type.Size { // or the coordinates would outweigh the code
					quieter := *s.Style
					quieter.Type.Size, s.Style = most, &quieter
					draw = inner.drawerIn(s, role)
					picture = draw(v)
				}
			}
			return b.draw(at, picture, v)
		}
	}
	return pr, nil
}

// pseudocode returns the zero Listing for a trace that has none.
func (r Sequence) pseudocode(st *style.Style) (listing.Listing, error) {
	trace, ok := r.Trace.(CodeTrace)
	if !ok || trace.Pseudocode(st).IsZero() {
		return listing.Listing{}, nil
	}
	return listing.Parse(st.Say(trace.Pseudocode(st)))
}

func (b *sidebar) draw(at sideLayout, picture compose.Block, v Content) compose.Block {
	parts := []compose.Part{{Block: picture, At: at.places[picturePane].Min}}
	add := func(p pane, block compose.Block) {
		spare := at.places[p].Size().Sub(block.Size)
		parts = append(parts, compose.Part{Block: block, At: at.places[p].Min.Add(spare.Div(2))})
	}
	if b.CodePanel {
		add(codePane, at.kit.Listing(b.code.Lines(), b.code.Lit(v.Event, v.Color)))
	}
	if b.StatePanel {
		add(statePane, at.kit.State(v.State))
	}
	if at.whole != nil {
		add(treePane, at.whole.draw(v.Place))
	} else if b.TreePanel {
		add(treePane, at.pathKit.Path(at.places[treePane].Size(), v.Place.Around))
	}
	whole := compose.Group(parts...)
	whole.Size = at.size
	return whole
}

// typeSizes returns the range for panels beside a picture of a given side. The least grows with the picture,
// so the layout, in looking for the largest picture that fits, strikes the balance between the two.
func (b *sidebar) typeSizes(side float64, room image.Point) (least, most float64) {
	least, most = max(side/28, min(side/14, coordinateShare*b.Type.Size)), b.Type.Size
	switch {
	case b.Size.FontSize.Given():
		least = 0.75 * most
	case room == image.Point{}:
		least = side / 26
	}
	least = min(max(least, b.Smallest()), most)
	if room == (image.Point{}) {
		return least, least
	}
	return least, most
}

// layOut takes the largest type at which any arrangement fits. If none does, the size is too large
// for the room, and the layout tries smaller squares.
func (b *sidebar) layOut(picture, room image.Point) sideLayout {
	const steps = 15
	least, most := b.typeSizes(sideOf(picture), room)
	at, fits := b.arrange(least, picture, room)
	at.pathKit = at.kit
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
		at.pathKit = at.kit.ForPath(at.places[treePane].Size(), b.path, b.Smallest())
	}
	if b.whole != nil {
		at.whole = b.whole.within(b.Style, at.places[treePane].Size(), at.kit.Type.Size)
	}
	return at
}

// sideOf returns that of a square as large as the picture.
func sideOf(picture image.Point) float64 { return math.Sqrt(float64(picture.X) * float64(picture.Y)) }

// arrange sets the panels in type of one size.
func (b *sidebar) arrange(size float64, picture, room image.Point) (at sideLayout, fits bool) {
	t := b.Type
	t.Size = size
	at.kit = panel.NewKit(b.Theme, t, b.Smallest())
	tight := sideOf(picture) < 8*b.Type.Size && room != image.Point{} // the picture has given way as far as it should
	s := spacing{sizes: paneSizes{picturePane: picture}, gap: t.Ems(1.2)}
	if b.CodePanel {
		s.sizes[codePane] = at.kit.ListingSize(b.code.Lines())
	}
	if b.StatePanel {
		s.sizes[statePane] = at.kit.State(b.state).Size
	}
	if b.TreePanel {
		s.sizes[treePane] = b.treeSize(at.kit, tight)
	}
	bounds, shape := room, room
	if room.X == 0 || room.Y == 0 {
		shape = image.Pt(2, 1)
	}
	if room.Y == 0 && room.X > 0 && !tight { // or the picture would always take the whole width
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

// treeSize keeps room for the whole tree if that is small, or else for the path through it.
func (b *sidebar) treeSize(k *panel.Kit, tight bool) image.Point {
	const mostDepths, mostSlots, widestEms, highestEms = 8, 10, 36, 24
	if tight {
		return k.PathSize(b.path, mostDepths/2, mostSlots*2/3)
	}
	if b.whole != nil {
		t := b.whole.inPanel(b.Style, image.Pt(1, 1), max(treeShare*k.Type.Size, b.Smallest()))
		if t != nil && fitsIn(t.places.Size, image.Pt(k.Type.Ems(widestEms), k.Type.Ems(highestEms))) {
			return t.places.Size
		}
	}
	return larger(k.PathSize(b.path, mostDepths, mostSlots), image.Pt(k.Type.Ems(12), 0))
}
