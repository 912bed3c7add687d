package render_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"github.com/boardfig/boardfig/render"
)

const awkwardCaption = `a < b & "c" </title><script>) \ %d é`

func TestSVGKeepsToThePortableSubset(t *testing.T) {
	attributes := map[string][]string{
		"svg": {"width", "height", "viewBox", "role", "xmlns", "xlink"}, "title": {}, "desc": {}, "defs": {},
		"g":    {"id"},
		"path": {"d", "fill", "id"}, "rect": {"x", "y", "width", "height", "fill"}, "use": {"x", "y", "href"},
	}
	groups, meanings := regexp.MustCompile(`(?s)<g id="(\w+)">.*?</g>|<path [^>]*id="(\w+)"[^>]*>`), map[string]string{}
	for name, figure := range samples(t) {
		data := encode(t, figure, render.SVG)
		defined := map[string]bool{}
		for _, g := range groups.FindAllStringSubmatch(string(data), -1) {
			id := "#" + g[1] + g[2]
			if earlier, ok := meanings[id]; ok && earlier != g[0] || defined[id] {
				t.Errorf("%s: the id %s has two meanings", name, id)
			}
			meanings[id], defined[id] = g[0], true
		}
		for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			check(t, err)
			element, _ := token.(xml.StartElement)
			for _, a := range element.Attr {
				if !slices.Contains(attributes[element.Name.Local], a.Name.Local) ||
					a.Name.Local == "href" && (a.Name.Space == "" || !defined[a.Value]) {
					t.Errorf("%s: <%s> has %v", name, element.Name.Local, a)
				}
			}
		}
	}
}

func TestSVGHasItsCaptionAndADescription(t *testing.T) {
	var doc struct {
		Width string `xml:"width,attr"`
		Title string `xml:"title"`
		Desc  string `xml:"desc"`
	}
	figure := must(render.Queens(solution(t, 4, nil), &render.Options{Caption: awkwardCaption, Width: render.Cm(8)}))
	check(t, xml.Unmarshal(encode(t, figure, render.SVG), &doc))
	if doc.Width != "80mm" || doc.Title != awkwardCaption ||
		!strings.Contains(doc.Desc, "(1, 2), (2, 4), (3, 1), (4, 3)") {
		t.Errorf("%+v", doc)
	}
}

// A folder is a place to run the programs that take our files.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T, programs ...string) folder {
	for _, p := range programs {
		_, err := exec.LookPath(p)
		need(t, err == nil, p)
	}
	t.Parallel()
	return folder{t, t.TempDir()}
}

func (f folder) save(name string, data []byte) {
	check(f, os.WriteFile(filepath.Join(f.dir, name), data, 0o644))
}

func (f folder) run(format string, args ...any) string {
	f.Helper()
	words := strings.Fields(fmt.Sprintf(format, args...))
	cmd := exec.CommandContext(f.Context(), words[0], words[1:]...)
	cmd.Dir = f.dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		f.Fatalf("%s: %v\n%s", words[0], err, out)
	}
	return string(out)
}

func (f folder) picture() *image.RGBA { return readPNG(filepath.Join(f.dir, "out.png")) }

// A consumer draws a figure's file at the given size.
type consumer struct {
	programs []string
	draw     func(f folder, figure *render.Figure, size image.Point) *image.RGBA
}

func consumers() map[string]consumer {
	poppler := func(f folder, name string, size image.Point) *image.RGBA {
		f.run("pdftocairo -png -singlefile -scale-to-x %d -scale-to-y %d %s out", size.X, size.Y, name)
		return f.picture()
	}
	return map[string]consumer{
		"rsvg": {[]string{"rsvg-convert"}, func(f folder, figure *render.Figure, size image.Point) *image.RGBA {
			f.save("in.svg", encode(f, figure, render.SVG))
			f.run("rsvg-convert -b white -w %d -h %d -o out.png in.svg", size.X, size.Y)
			return f.picture()
		}},
		"poppler": {[]string{"pdftocairo", "qpdf"},
			func(f folder, figure *render.Figure, size image.Point) *image.RGBA {
				f.save("in.pdf", encode(f, figure, render.PDF))
				f.run("qpdf --check in.pdf")
				return poppler(f, "in.pdf", size)
			}},
		"chromium": {[]string{"chromium"}, func(f folder, figure *render.Figure, size image.Point) *image.RGBA {
			f.save("in.svg", encode(f, figure, render.SVG))
			return f.browse(fmt.Sprintf(`<img src="in.svg" width="%d" height="%d">`, size.X, size.Y), size)
		}},
		"typst": {[]string{"typst", "pdftocairo"}, func(f folder, figure *render.Figure, size image.Point) *image.RGBA {
			f.save("in.svg", encode(f, figure, render.SVG))
			f.save("doc.typ", []byte("#set page(width: auto, height: auto, margin: 0pt)\n#image(\"in.svg\")"))
			f.run("typst compile --ignore-system-fonts doc.typ")
			return poppler(f, "doc.pdf", size)
		}},
		"pdflatex": {[]string{"pdflatex", "pdftocairo"},
			func(f folder, figure *render.Figure, size image.Point) *image.RGBA {
				f.save("in.pdf", encode(f, figure, render.PDF))
				f.save("doc.tex", []byte(`\documentclass{article}\usepackage{graphicx}\begin{document}\sbox0{\includegraphics{in.pdf}}
				\pdfpagewidth\wd0 \pdfpageheight\ht0 \hoffset-1in \voffset-1in \shipout\box0 \end{document}`))
				log := f.run("pdflatex -interaction=nonstopmode -halt-on-error doc.tex")
				if strings.Contains(strings.ToLower(log), "warning") {
					f.Errorf("pdflatex warns:\n%s", log)
				}
				return poppler(f, "doc.pdf", size)
			}},
	}
}

func (f folder) browse(body string, size image.Point, moreFlags ...string) *image.RGBA {
	f.save("page.html", []byte(`<!doctype html><style>body{margin:0}img,svg{display:block}</style>`+body))
	flags := "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
		"--disable-component-update --disable-sync --hide-scrollbars " + strings.Join(moreFlags, " ")
	if os.Geteuid() == 0 {
		flags += " --no-sandbox" // Chromium will not start as root without it
	}
	f.run("chromium %s --user-data-dir=profile --window-size=%d,%d --screenshot=out.png page.html", flags, size.X+600,
		size.Y+300)
	return toRGBA(f.picture().SubImage(image.Rectangle{Max: size}))
}

// checkAlike compares small copies, since renderers smooth edges in different ways.
func checkAlike(t *testing.T, name string, got *image.RGBA, figure *render.Figure) {
	t.Helper()
	shrink := func(src *image.RGBA) *image.RGBA {
		dst := image.NewRGBA(image.Rectangle{Max: figure.Size().Div(4)})
		xdraw.Draw(dst, dst.Rect, image.White, image.Point{}, xdraw.Src)
		xdraw.BiLinear.Scale(dst, dst.Rect, src, src.Rect, xdraw.Over, nil)
		return dst
	}
	if n := unlike(shrink(got), shrink(paint(t, figure)), 36); n > 0 {
		t.Errorf("%s: %d patches differ from our PNG", name, n)
	}
}

func TestOtherProgramsDrawOurVectorsLikeOurPNG(t *testing.T) {
	for name, c := range consumers() {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t, c.programs...)
			quick := name == "rsvg" || name == "poppler"
			for sample, figure := range samples(t) {
				if quick || sample == "tiling-print" || sample == "queens-rejected" {
					checkAlike(t, sample, c.draw(f, figure, figure.Size()), figure)
				}
			}
		})
	}
}

func TestNoSeamShowsAtAFractionalZoom(t *testing.T) {
	// Nothing on this board is lighter than its one colour, unless the page shows through.
	dim := render.RGB(90, 90, 90)
	figure := must(render.Tiling(tiling(t, 8, 8, at(2, 2)), &render.Options{
		Bare: true, Cell: render.Px(40), Colors: [4]render.Color{dim, dim, dim, dim},
	}))
	for name, c := range consumers() {
		t.Run(name, func(t *testing.T) {
			got := c.draw(newFolder(t, c.programs...), figure, image.Pt(437, 437))
			for y := 2; y < 435; y++ {
				for x := 2; x < 435; x++ {
					// The creases inside a tile are 113, and the hole has a pale mark.
					inHole := image.Pt(x, y).In(image.Rect(109, 109, 164, 164))
					if got.RGBAAt(x, y).R > 118 && !inHole {
						t.Fatalf("a seam of %v at %d,%d", got.RGBAAt(x, y), x, y)
					}
				}
			}
		})
	}
}

func TestTwoSVGsShareAnHTMLPage(t *testing.T) {
	f, all := newFolder(t, "chromium"), samples(t)
	first, second := all["tiling"], all["tiling-dark"]
	inline := func(figure *render.Figure) string {
		_, svg, _ := strings.Cut(string(encode(t, figure, render.SVG)), "?>")
		return svg
	}
	page := f.browse(inline(first)+inline(second),
		image.Pt(max(first.Size().X, second.Size().X), first.Size().Y+second.Size().Y))
	checkAlike(t, "the first", toRGBA(page.SubImage(image.Rectangle{Max: first.Size()})), first)
	lower := image.Rectangle{Max: second.Size()}.Add(image.Pt(0, first.Size().Y))
	checkAlike(t, "the second", toRGBA(page.SubImage(lower)), second)
}

func TestPDFPagesHaveTheirSizeAndWords(t *testing.T) {
	f := newFolder(t, "pdfinfo", "pdfimages", "qpdf")
	var data bytes.Buffer
	o := &render.Options{Caption: awkwardCaption, Width: render.Cm(8), Narrate: true}
	search := must(render.TraceSearch(puzzle(4, nil), nil))
	check(t, must(search.Animate(t.Context(), nil, o)).EncodePages(t.Context(), &data))
	f.save("in.pdf", data.Bytes())
	f.run("qpdf --check in.pdf")
	info := f.run("pdfinfo -enc UTF-8 in.pdf")
	width := must(strconv.ParseFloat(regexp.MustCompile(`Page size: +([\d.]+)`).FindStringSubmatch(info)[1], 64))
	if !strings.Contains(info, awkwardCaption) || !regexp.MustCompile(`Pages: +13\n`).MatchString(info) ||
		strings.Contains(info, "Date") || math.Abs(width/72*2.54-8) > 0.001 {
		t.Errorf("pdfinfo says:\n%s", info)
	}
	if tags := f.run("pdfinfo -struct in.pdf"); strings.Count(tags, "Figure") != 13 {
		t.Errorf("the tags are:\n%s", tags)
	}
	if images := f.run("pdfimages -list in.pdf"); strings.Count(images, "\n") != 2 {
		t.Errorf("it holds bitmaps:\n%s", images)
	}
}
