package docs

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	// With these, a change to the libraries voids the cached result of the tests.
	_ "github.com/boardfig/boardfig/render"
	_ "github.com/boardfig/boardfig/solve/notation"
)

var (
	update   = flag.Bool("update", false, "remake the pictures in images")
	unpacked = flag.Bool("unpacked", false, "the working folder is the docs of a release archive: use its program")
)

func TestMain(m *testing.M) {
	bin := must(filepath.Abs(".."))
	if flag.Parse(); !*unpacked {
		bin = must(os.MkdirTemp("", "boardfig-"))
		defer os.RemoveAll(bin)
		if out, err := exec.Command("go", "build", "-o", bin, "../cmd/boardfig").CombinedOutput(); err != nil {
			panic(string(out))
		}
	}
	if err := os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
		panic(err)
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pages() []string {
	return append(must(filepath.Glob("*.md")), "../README.md", "../assets/NOTICES.md")
}

// A block is fenced code. One with a name after its language is a file for later blocks.
type block struct{ language, name, text string }

var fence = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")

func blocksOf(page string) (blocks []block) {
	for _, m := range fence.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
		blocks = append(blocks, block{m[1], m[2], m[3]})
	}
	return blocks
}

// lacking names what this machine would need to run the script, or returns "".
func lacking(script string) string {
	programs := regexp.MustCompile(`(?m)^(pdflatex|typst|pandoc|python3)\b`).FindAllString(script, -1)
	if strings.Contains(script, ".mp4") {
		programs = append(programs, "ffmpeg")
	}
	for _, program := range append(programs, "sh") {
		if _, err := exec.LookPath(program); err != nil {
			return program
		}
	}
	if strings.Contains(script, "slides.tex") && exec.Command("kpsewhich", "beamer.cls", "pgffor.sty").Run() != nil {
		return "Beamer"
	}
	if usesChinese(script) && exec.Command("boardfig", "tromino", "1", "--caption", "棋", "--format", "svg").Run() != nil {
		return "a Chinese font"
	}
	return ""
}

func usesChinese(script string) bool {
	return regexp.MustCompile(`\p{Han}|--lang zh`).MatchString(script)
}

// runPage runs each sh block of a page as a reader would who copied only that block: in a new folder,
// which holds nothing but the files that the page has shown so far. It returns the folders.
func runPage(t *testing.T, page string) (folders []string) {
	shown := fstest.MapFS{}
	for i, b := range blocksOf(page) {
		switch {
		case b.name != "":
			shown[b.name] = &fstest.MapFile{Data: []byte(b.text)}
		case b.language == "sh":
			dir := t.TempDir()
			if err := os.CopyFS(dir, shown); err != nil {
				t.Fatal(err)
			}
			t.Run(fmt.Sprint("block ", i+1), func(t *testing.T) { runScript(t, dir, b.text) })
			folders = append(folders, dir)
		}
	}
	return folders
}

// readFromAny reads a file from the first of the folders that has it.
func readFromAny(folders []string, name string) (data []byte, err error) {
	for _, dir := range folders {
		if data, err = os.ReadFile(filepath.Join(dir, name)); err == nil {
			break
		}
	}
	return data, err
}

func runScript(t *testing.T, dir, script string) {
	if what := lacking(script); what != "" && os.Getenv("BOARDFIG_NO_SKIP") != "" {
		t.Fatalf("%s is missing, and BOARDFIG_NO_SKIP is set", what)
	} else if what != "" {
		t.Skipf("%s is not installed", what)
	}
	// The program is already installed, and the tests are already running.
	const prelude = "go() { :; }\n"
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", prelude+script)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil || bytes.Contains(out, []byte("pdfTeX warning")) {
		t.Errorf("%s%v\n%s", script, err, out)
	}
}

func TestEveryCommandRuns(t *testing.T) {
	for _, page := range pages() {
		if page != "gallery.md" {
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				runPage(t, page)
			})
		}
	}
}

// The name after a block's language is not seen on the rendered page, so the text must give it.
func TestTheTextNamesEveryFileThatItShows(t *testing.T) {
	for _, page := range pages() {
		text := fence.ReplaceAllString(string(must(os.ReadFile(page))), "")
		for _, b := range blocksOf(page) {
			if b.name != "" && !strings.Contains(text, "`"+b.name+"`") {
				t.Errorf("%s does not tell the reader to save %s", page, b.name)
			}
		}
	}
}

// Each page's snippets run in order, as the body of one program in another module.
func TestEveryGoSnippetRuns(t *testing.T) {
	const head = `package main
import ("bytes"; "context"; "fmt"; "os"; "slices"; "strings"; "sync"; "time")
import "github.com/boardfig/boardfig/render"
import "github.com/boardfig/boardfig/solve"
import "github.com/boardfig/boardfig/solve/notation"
var _, _, _, _, _ = slices.Values[[]int], bytes.Equal, fmt.Sprint, os.Exit, strings.Cut
var _, _, _, _ = sync.OnceFunc, time.Now, notation.Read, render.Px
func check(err error) { if err != nil { panic(err) } }
func main() {
ctx := context.Background()
`
	body := ""
	for _, page := range pages() {
		body += "{\n"
		for _, b := range blocksOf(page) {
			if b.language == "go" {
				body += b.text
			}
		}
		body += "}\n"
	}
	dir, root := t.TempDir(), must(filepath.Abs(".."))
	_, requirements, _ := strings.Cut(string(must(os.ReadFile("../go.mod"))), "\n")
	mod := fmt.Sprintf("module stranger\n%s\nrequire github.com/boardfig/boardfig v0.0.0\n"+
		"replace github.com/boardfig/boardfig => %q\n", requirements, root)
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "main.go"), []byte(head+body+"}\n"), 0o644),
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte(mod), 0o644),
		os.WriteFile(filepath.Join(dir, "go.sum"), must(os.ReadFile("../go.sum")), 0o644),
	); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)"#]*)(?:#([^)"]*))?`)
	for _, page := range pages() {
		for _, m := range link.FindAllStringSubmatch(fence.ReplaceAllString(string(must(os.ReadFile(page))), ""), -1) {
			target := filepath.Join(filepath.Dir(page), m[1])
			if m[1] == "" {
				target = page
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if m[2] != "" && !hasHeading(target, m[2]) {
				t.Errorf("%s: %s has no heading %s", page, target, m[2])
			}
		}
	}
}

func TestEveryFlagIsInTheManual(t *testing.T) {
	manual := ""
	for _, page := range pages() {
		manual += string(must(os.ReadFile(page)))
	}
	for _, command := range []string{"tromino", "tile", "queens", "draw", "check", "lesson", "cost", "join", "example"} {
		help := string(must(exec.Command("boardfig", command, "--help").Output()))
		for _, name := range regexp.MustCompile(`--[a-z-]+`).FindAllString(help, -1) {
			if !regexp.MustCompile("`" + name + "[ `]").MatchString(manual) {
				t.Errorf("%s of %s is not described", name, command)
			}
		}
	}
}

func TestTheGalleryIsCurrent(t *testing.T) {
	folders := runPage(t, "gallery.md")
	shown := regexp.MustCompile(`images/([\w.-]+)`).FindAllStringSubmatch(string(must(os.ReadFile("gallery.md"))), -1)
	for _, m := range shown {
		made, err := readFromAny(folders, m[1])
		// A picture with Chinese depends on the machine's fonts, so only its command is tested.
		if chinese := strings.HasPrefix(m[1], "chinese"); lacking("") != "" || chinese && (err != nil || !*update) {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		if *update {
			if err := os.WriteFile(m[0], made, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if !isCurrent(m[0], made) {
			t.Errorf("%s is stale; run go generate ./docs", m[0])
		}
	}
	if files := must(os.ReadDir("images")); len(files) != len(shown) {
		t.Errorf("images has %d files, and the gallery shows %d", len(files), len(shown))
	}
}

func isCurrent(name string, made []byte) bool {
	kept := must(os.ReadFile(name))
	if filepath.Ext(name) == ".svg" { // whose numbers another processor may round the other way
		return bytes.Count(made, []byte("<")) == bytes.Count(kept, []byte("<"))
	}
	return alike(framesOf(made), framesOf(kept))
}

func framesOf(data []byte) (frames []image.Image) {
	if !bytes.HasPrefix(data, []byte("GIF")) {
		return []image.Image{must(png.Decode(bytes.NewReader(data)))}
	}
	for _, frame := range must(gif.DecodeAll(bytes.NewReader(data))).Image {
		frames = append(frames, frame)
	}
	return frames
}

// hasHeading reports whether a Markdown file has the heading that a link's anchor names.
func hasHeading(file, anchor string) bool {
	text := strings.ToLower(string(must(os.ReadFile(file))))
	return strings.Contains(text, "# "+strings.ReplaceAll(anchor, "-", " ")+"\n")
}

// alike allows an edge to move by a level or two, as it may on another processor.
func alike(a, b []image.Image) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		r := a[i].Bounds()
		if r != b[i].Bounds() {
			return false
		}
		for n := range r.Dx() * r.Dy() {
			x, y := r.Min.X+n%r.Dx(), r.Min.Y+n/r.Dx()
			r1, g1, b1, a1 := a[i].At(x, y).RGBA()
			r2, g2, b2, a2 := b[i].At(x, y).RGBA()
			apart := max(r1, r2) - min(r1, r2) + max(g1, g2) - min(g1, g2) + max(b1, b2) - min(b1, b2)
			if a1 == a2 && apart > 100<<8 {
				return false
			}
		}
	}
	return true
}
