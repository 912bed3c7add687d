package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

var svgPiece = regexp.MustCompile(`<(?:use|rect) [^>]*>`)

// piecesOf lists an SVG's elements, without the marks by which a browser's spelling differs.
func piecesOf(svg string) string {
	return strings.NewReplacer(" /", "", "/", "").Replace(strings.Join(svgPiece.FindAllString(svg, -1), ""))
}

func TestEachFrameOfThePlayerIsTheStepsOwnSVG(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	for _, call := range []string{"queens 6 --beside code,tree", "tromino 16 --hole 3,3"} {
		args := append(strings.Fields(call), "--background", "none")
		command(t, folder, "a.html", append(args, "-o", "a.html", "-o", "%d.svg")...)
		b.open(filepath.Join(folder, "a.html"), "")
		b.reads(".place", "0 / ")
		for _, step := range []int{0, 50, 1, 32, 31, 33, 54} {
			value[bool](b, fmt.Sprintf(`(e => (e.value = %d, e.dispatchEvent(new Event("input"))))(%s)`, step, element("input")))
			want := piecesOf(string(sure(os.ReadFile(filepath.Join(folder, strconv.Itoa(step)+".svg")))))
			if got := piecesOf(value[string](b, element("#pieces")+".innerHTML")); got != want || got == "" {
				t.Errorf("%s, step %d:\n%.200s\nnot\n%.200s", call, step, got, want)
			}
		}
		if value[bool](b, `[...document.querySelectorAll("use")].some(e => !document.querySelector(e.href.baseVal))`) {
			t.Errorf("%s refers to a shape that it lacks", call)
		}
	}
}

func TestThePlayerPlaysInAFrame(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 800, 600), t.TempDir()
	const caption = "</title></script><!--<script><img src=x onerror=alert(1)>"
	command(t, folder, "a.html",
		"queens", "4", "--narrate", "--steps", "2:", "--delay", "20ms", "--caption", caption, "-o", "a.html")
	b.open(filepath.Join(folder, "a.html"), "")
	b.until("document.title", caption)
	b.reads(".place", "2 / 12")
	b.press(kb.ArrowRight)
	b.reads("#says", "(2, 3)")
	b.click(".play")
	b.reads(".place", "12 / 12")
	b.click(".first")
	b.reads(".place", "2 / 12")

	// A frame from a file is another origin, so the test can see only its pixels.
	b.open(put(folder, "notes.html", []byte(`<iframe src="a.html" width="500" height="400"></iframe>`)), "")
	first := string(b.screenshot())
	for began := time.Now(); string(b.screenshot()) == first; b.press(kb.End) {
		if time.Since(began) > patience {
			t.Fatal("the keys do nothing in a frame")
		}
		b.click("iframe") // nothing tells when the frame begins to take clicks
	}
}

func TestThePlayerOfEightQueensIsSmall(t *testing.T) {
	if size := len(command(t, t.TempDir(), "a.html", "queens", "8", "--narrate", "-o", "a.html")); size > 400_000 {
		t.Errorf("it has %d bytes", size)
	}
}
