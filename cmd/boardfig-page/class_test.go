package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardfig/boardfig/cmd/boardfig-page/internal/engine"
)

// posted serves a folder as a careless server does, with a charset that is not the files' own.
func posted(t testing.TB, folder string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=gb2312")
		http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// awkwardClass returns a folder, and how many right answers it has. It also has a file that is too large, and clutter.
func awkwardClass(t *testing.T) (folder string, right int) {
	names := []string{
		"张三.txt", "-o.txt", "50%.txt", "#1 'a'.txt", " lead.txt", "a..b", "z\u200b.txt", "x.lnk", "a.url", "old~",
	}
	if runtime.GOOS != "windows" {
		names = append(names,
			"12:30.txt", "why?.txt", "a*.txt", `"q".txt`, "con.txt", "end.", "late./a|b.txt", "two\nlines.txt")
	}
	for i := range 101 { // a folder is listed a hundred at a time
		names = append(names, fmt.Sprintf("%d.txt", i))
	}
	folder = filepath.Join(t.TempDir(), "class")
	for _, name := range append(names, ".DS_Store", "__MACOSX/a.txt", "late/Thumbs.db", "zz.txt") {
		path := filepath.Join(folder, name)
		sure(0, os.MkdirAll(filepath.Dir(path), 0o755))
		sure(0, os.WriteFile(path, []byte(rightTiling), 0o644))
	}
	sure(0, os.Truncate(filepath.Join(folder, "zz.txt"), engine.MostInputBytes+1))
	return folder, len(names)
}

func TestAClassLosesNobody(t *testing.T) {
	t.Parallel()
	b := desktop(t, "check")
	folder, right := awkwardClass(t)
	hasAll := func() {
		t.Helper()
		b.reads(".tally", fmt.Sprintf("%d files: %d right, 0 wrong, 1 not understood", right+1, right))
		b.reads("tbody", "over 64 MB")
	}
	b.drop(folder)
	hasAll()

	// From a file: address Chromium cannot list two folders, and the page must not mark only one of them.
	b.rest()
	b.drop(filepath.Join(folder, "late"), filepath.Join(folder, "__MACOSX"), filepath.Join(folder, "1.txt"))
	b.reads("#error", "Choose folder")

	b.open(thePage(), "check")
	b.reads("#choose-folder", "folder")
	b.drop(t.TempDir())
	b.reads("#error", "no file")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#answer-folder"), []string{folder}))
	hasAll()

	site := strings.Replace(posted(t, filepath.Dir(thePage())), "127.0.0.1", plainHost, 1)
	b.do(chromedp.Navigate(site + "/page.html#check"))
	b.reads("#language", "中文")
	b.until("isSecureContext", "false")
	b.drop(folder)
	hasAll()
}

func TestSavingAllOfAClass(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "check"), t.TempDir()
	const deep = "class/Assignment 2, covering a board (late submissions)/" +
		"Zhang San_2024010203_assignsubmission_file/output.txt"
	names := []string{deep, "class/none.txt", "class/李四.txt"}
	for i, text := range []string{rightTiling, "no answer", wrongTiling} {
		put(folder, names[i], []byte(text))
	}
	b.drop(filepath.Join(folder, "class"))
	b.reads("tbody", strings.TrimPrefix(deep, "class/"))
	for _, width := range []int64{320, 800, 1280} {
		b.do(chromedp.EmulateViewport(width, 800))
		const isCut = `e => e.textContent && (!e.checkVisibility() || e.scrollWidth > e.clientWidth)`
		if value[bool](b, `[...document.querySelectorAll("td, .rows")].some(`+isCut+")") {
			t.Errorf("at a width of %d, a path or a reason is cut off", width)
		}
	}

	all := unzip(b.save("feedback", "feedback.zip"))
	outputs := []string{"-o", "marks.csv", "-o", "feedback/{name}.txt", "-o", "feedback/{name}.png"}
	command(t, folder, "marks.csv", slices.Concat([]string{"check"}, names, outputs)...)
	want := append(sure(fs.Glob(os.DirFS(folder), "feedback/*")), "marks.csv", ".boardfig-checksums")
	if len(all.File) != len(want) || len(want) != 8 { // what is no answer has no picture; each folder has checksums
		t.Errorf("%d files, and the command writes %q", len(all.File), want)
	}
	for _, name := range want {
		if !bytes.Equal(sure(fs.ReadFile(all, name)), sure(os.ReadFile(filepath.Join(folder, name)))) {
			t.Errorf("%s is not the command's", name)
		}
	}
	b.reads("#error", "class/none.txt has no picture")
	if said := value[string](b, element("#error")+".innerText"); strings.Count(said, "\n") != 1 {
		t.Errorf("only one picture is left out, but the page says %q", said)
	}

	b.fill("[data-flag=caption]", "\U00013000")
	b.save("feedback", "feedback.zip")
	for _, part := range []string{"Saved feedback.zip", "2 files have no picture", "U+13000", deep, "class/李四.txt"} {
		b.reads("#error", part)
	}
	b.reads("#choose-font", "font file")
}

func TestASaveWaitsForThoseBeforeItAndIsMadeOnce(t *testing.T) {
	t.Parallel()
	b := desktop(t, "tromino 4")
	b.shows("4×4")
	b.rest()
	// A headless browser saves a file over one of the same name, so the downloads are counted as they begin.
	value[bool](b, `window.begun = [];
		HTMLAnchorElement.prototype.click = function () {
			begun.push(this.download);
			HTMLElement.prototype.click.call(this);
		}; true`)
	// The second click of a double click may come after the file is saved, or before.
	b.save("png", "board.png")
	x, y := b.point("[data-save=png]", 0.5, 0.5)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.rest()
	value[bool](b, `["gif", "gif", "png", "svg", "pdf"]
		.forEach(kind => document.querySelector("[data-save=" + kind + "]").click()), true`)
	want := []string{"board.gif", "board.pdf", "board.png", "board.svg"}
	saved := func() []string { return sure(fs.Glob(os.DirFS(b.downloads), "*")) }
	for began := time.Now(); !slices.Equal(saved(), want); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("only %q are saved", saved())
		}
	}
	if begun := value[string](b, `begun.join(" ")`); begun != "board.png board.gif board.png board.svg board.pdf" {
		t.Errorf("the downloads are %s", begun)
	}
}

func TestARowShowsItsOwnPictureWhenTheProblemIsAmongTheFiles(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "check"), t.TempDir()
	problem := put(folder, "a.txt", []byte("4\n"+strings.Repeat("1 1 1 1\n", 4)))
	b.drop(problem, put(folder, "b.txt", []byte("2 4 1 3")), put(folder, "c.txt", []byte("3 1 4 2")))
	b.reads(".tally", "3 files")
	b.rest()
	b.changeAddress("check a.txt b.txt c.txt --problem a.txt")
	b.reads(".tally", "2 files")
	b.click("tbody tr:last-child button")
	b.shows("(1, 3), (2, 1)")

	// The browser does not tell that the chosen problem is the file in the folder.
	problem = put(folder, "class/set.txt", sure(os.ReadFile(problem)))
	put(folder, "class/ann/set.txt", sure(os.ReadFile(problem)))
	put(folder, "class/bob.txt", []byte("2 4 1 3"))
	b.drop(filepath.Join(folder, "class"))
	b.reads(".tally", "3 files")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[data-flag=problem]"), []string{problem}))
	b.reads(".tally small", "class/set.txt")
	want := command(t, folder, "marks.csv", "check", "class", "--problem", "class/set.txt", "-o", "marks.csv")
	if marks := b.save("table", "marks.csv"); !bytes.Equal(marks, want) {
		t.Errorf("the page's table is\n%s\nand the command's is\n%s", marks, want)
	}
}

func TestAClassIsSavedAsItWasShown(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "check"), t.TempDir()
	put(folder, "class/b.txt", []byte("2 4 1 3"))
	changing := put(folder, "class/c.txt", []byte("3 1 4 2"))
	command(t, folder, "class/a.csv", "check", "class", "-o", "class/a.csv")
	b.drop(filepath.Join(folder, "class"))
	b.reads(".tally", "2 files: 2 right")
	b.reads(".tally small", "class/a.csv")
	b.click("tbody tr:last-child button")
	b.shows("(1, 3), (2, 1)")

	b.must(os.WriteFile(changing, []byte("handed in again"), 0o644))
	if marks := string(b.save("table", "marks.csv")); strings.Count(marks, ",valid,") != 2 {
		t.Errorf("the saved table is\n%s", marks)
	}
	b.click("[data-flag=smooth]")
	b.rest()
	b.click("#steps-command")
	b.press(kb.End + " --delay 1s" + kb.Enter)
	b.isAt("check class/a.csv class/b.txt class/c.txt --smooth --delay 1s")

	b.do(chromedp.EmulateViewport(1024, 700))
	const bottom = ".getBoundingClientRect().bottom"
	if !value[bool](b, element("#tools")+bottom+" <= "+element("#preview")+bottom) {
		t.Error("the table pushes the steps out of sight")
	}
}

func TestAnAnswerDoesNotReplaceAProblemOfItsName(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "check"), t.TempDir()
	problem := put(folder, "set/p.txt", []byte("4\n"+strings.Repeat("1 1 1 1\n", 4)))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[data-flag=problem]"), []string{problem}))
	b.isAt("check --problem p.txt")
	b.drop(put(folder, "p.txt", []byte("2 4 1 3")))
	b.reads(".verdict", "Right")
}
