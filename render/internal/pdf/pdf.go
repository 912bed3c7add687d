// Package pdf writes scenes as the pages of a vector PDF, each page the size of its figure. The file contains no
// dates, fonts or bitmaps. It is PDF 1.4, which every version of pdfTeX can include without a warning.
package pdf

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/boardfig/boardfig/render/internal/scene"
)

// Encode writes one page for each scene. The first gives the document its title.
func Encode(ctx context.Context, w io.Writer, scenes iter.Seq2[*scene.Scene, error]) error {
	f := &file{out: bufio.NewWriterSize(w, 1<<16)}
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	catalog, info, pageTree, structure, document := f.reserve(), f.reserve(), f.reserve(), f.reserve(), f.reserve()
	forms := &formTable{file: f, byContent: map[scene.Digest]ref{}}
	var first *scene.Scene
	var pages, figures []ref
	for s, err := range scenes {
		if err := cmp.Or(err, ctx.Err(), f.err); err != nil {
			return err
		}
		first = cmp.Or(first, s)
		c := forms.draw(s)
		contents, page, figure := f.stream("", c.flush()), f.reserve(), f.reserve()
		points := 72 / s.PaperDPI
		f.object(page, "<</Type/Page/Parent %v/MediaBox[0 0 %.4f %.4f]/Contents %v/Resources%s/StructParents %d>>",
			pageTree, float64(s.Size.X)*points, float64(s.Size.Y)*points, contents, c.resources(), len(pages))
		// The page is one tagged figure, so that a screen reader speaks the description.
		f.object(figure, "<</Type/StructElem/S/Figure/P %v/Pg %v/K 0/Alt%s>>",
			document, page, textString(s.Description()))
		pages, figures = append(pages, page), append(figures, figure)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	f.object(pageTree, "<</Type/Pages/Kids%s/Count %d>>", list(pages), len(pages))
	f.object(document, "<</Type/StructElem/S/Document/P %v/K%s>>", structure, list(figures))
	f.object(structure, "<</Type/StructTreeRoot/K %v/ParentTree<</Nums[%s]>>>>", document, parentTree(figures))
	f.object(info, "<</Title%s/Subject%s/Producer(boardfig)>>",
		textString(first.Title), textString(first.Description()))
	f.object(catalog, "<</Type/Catalog/Pages %v/StructTreeRoot %v/MarkInfo<</Marked true>>"+
		"/Lang%s/ViewerPreferences<</DisplayDocTitle true>>>>",
		pageTree, structure, textString(first.Language))
	return f.finish(catalog, info)
}

// parentTree returns the entries of the PDF's parent tree, which maps each page's marked content to its Figure element.
func parentTree(figures []ref) (entries []byte) {
	for page, figure := range figures {
		entries = fmt.Appendf(entries, "%d[%v]", page, figure)
	}
	return entries
}
