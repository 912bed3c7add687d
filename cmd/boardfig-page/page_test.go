package main

import (
	"archive/zip"
	"bytes"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

const (
	rightTiling = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n"
	wrongTiling = "2 2 3 3\n2 1 0 3\n4 1 5 5\n4 4 1 5\n"
)

func desktop(t testing.TB, call string) *tab {
	t.Helper()
	b := newTab(t, "en-GB", 1280, 800)
	b.open(thePage(), call)
	return b
}

func (b *tab) commandIs(line string) {
	b.Helper()
	b.until(element("#command")+".value + '#'", line+"#")
}

// sameAsCommand saves a file, and compares it with what the real program writes.
func (b *tab) sameAsCommand(folder, kind, name, call string) {
	b.Helper()
	if !bytes.Equal(b.save(kind, name), command(b, folder, name, append(strings.Fields(call), "-o", name)...)) {
		b.Errorf("%s differs from that of %s", name, call)
	}
}

func TestMakingAFigure(t *testing.T) {
	t.Parallel()
	b := desktop(t, "")
	b.shows("(3, 3)")
	b.clickSquare(6, 7, 8)
	b.shows("(6, 7)")
	b.choose("[data-flag=theme]", "print")
	b.fill("[data-flag=width]", "8cm")
	b.fill("[data-flag=caption]", `it's "k" = 3`)
	call := `tromino 8 --hole 6,7 --theme print --width 8cm --caption "it's \"k\" = 3"`
	b.isAt(call)
	b.commandIs("boardfig " + call + " -o board.png")
	b.do(chromedp.Reload())
	b.until(element("[data-flag=caption]")+".value", `it's "k" = 3`)

	b.click("summary")
	b.choose("[data-flag=base]", "0")
	b.shows("(5, 6)")
	b.click("#smaller")
	b.shows("4×4")

	b.click("[data-tab=queens]")
	b.shows("(1, 1), (2, 5)")
	b.clickSquare(1, 1, 8)
	b.isAt("queens 8 --theme print --width 8cm --block 1,1")
	b.shows("(1, 2)")
	b.clickSquare(1, 1, 8)
	b.shows("(1, 1), (2, 5)")
	b.choose("[data-switches~=count]", "count")
	b.reads("#printed", "92")
	value[bool](b, "history.back(), true")
	b.isAt("queens 8 --theme print --width 8cm")

	b.click("[data-tab=lesson]")
	b.click("[value=attacks]")
	b.until(element("#hint")+".innerText", "move the queen")
	b.clickSquare(2, 3, 8)
	b.isAt("lesson attacks --theme print --width 8cm --place 2,3")
	b.click("[data-tab=cost]")
	b.click("[name=problem][value=tromino]")
	b.isAt("cost tromino 1:8 --theme print --width 8cm")
}

func TestSavedFilesAreTheCommands(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, ""), t.TempDir()
	for call, stem := range map[string]string{
		"tromino 16 --hole 3,12 --color-by depth --show legend --width 8cm --font serif": "board",
		"queens 8 --double --show attacks --theme dark --arrow 1,1:3,4":                  "queens",
		"queens 4 --all --tree --by try":                                                 "queens",
		"lesson diagonals":                                                               "diagonals",
		"cost queens 4:8":                                                                "cost",
	} {
		b.changeAddress(call)
		b.commandIs(call + " -o " + stem + ".png")
		for _, format := range []string{"png", "svg", "pdf"} {
			b.sameAsCommand(folder, format, stem+"."+format, call)
		}
	}

	const run = "queens 4 --narrate --beside code,tree --width 640px"
	b.changeAddress(run + " --step 3 --delay 1s")
	b.reads(".place", "3 / 12")
	b.sameAsCommand(folder, "png", "queens.png", run+" --step 3")
	b.sameAsCommand(folder, "gif", "queens.gif", run+" --delay 1s")
	b.sameAsCommand(folder, "player", "queens.html", run+" --delay 1s")
	b.sameAsCommand(folder, "slides", "queens-steps.pdf", run+" --pages")
	frames := unzip(b.save("frames", "queens-steps.zip"))
	seventh := command(t, folder, "queens-07.png", append(strings.Fields(run), "-o", "queens-{step}.png")...)
	if len(frames.File) != 13 || !bytes.Equal(sure(fs.ReadFile(frames, "queens-07.png")), seventh) {
		t.Errorf("the %d frames are not the command's", len(frames.File))
	}

	b.allowClipboard()
	b.click("#copy-picture")
	b.reads("#notes", "Copied")
	width := value[int](b, `navigator.clipboard.read().then(([item]) => item.getType("image/png"))
		.then(createImageBitmap).then(picture => picture.width)`)
	if want := sure(png.DecodeConfig(bytes.NewReader(seventh))).Width; width != want {
		t.Errorf("the clipboard's picture is %d wide, not %d", width, want)
	}
	b.click("#copy-link")
	b.until("navigator.clipboard.readText()", "#queens%204%20--narrate")
}

func TestCopyingALinkOnPlainHTTP(t *testing.T) {
	t.Parallel()
	b := desktop(t, "")
	b.allowClipboard()
	plain := strings.Replace(posted(t, filepath.Dir(thePage())), "127.0.0.1", plainHost, 1) + "/page.html#queens%205"
	b.do(chromedp.Navigate(plain))
	b.reads("#language", "中文")
	b.until("isSecureContext", "false")
	b.click("#copy-link")
	b.reads("#notes", "Copied")
	b.open(thePage(), "")
	b.until("navigator.clipboard.readText()", plain)
}

func unzip(data []byte) *zip.Reader {
	return sure(zip.NewReader(bytes.NewReader(data), int64(len(data))))
}

func TestTeaching(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 4 --delay 100ms")
	b.reads(".place", "12 / 12")
	b.click("[data-flag=narrate]")
	b.click("[data-item=code]")
	b.reads("#narration", "solution")
	said := strings.Split(string(command(t, t.TempDir(), "a.txt", "queens", "4", "--narrate", "-o", "a.txt")), "\n")
	isAtStep := func(n int) {
		t.Helper()
		b.reads("#narration", strings.TrimPrefix(said[n], strconv.Itoa(n)+". "))
		b.reads(".place", strconv.Itoa(n)+" / 12")
	}
	b.rest()
	for _, move := range []struct {
		key  string
		step int
	}{
		{kb.Home, 0}, {kb.ArrowRight, 1}, {kb.PageDown, 2}, {kb.PageDown, 3}, {kb.PageUp, 2},
		{kb.End, 12}, {kb.ArrowLeft, 11},
	} {
		b.press(move.key)
		isAtStep(move.step)
	}
	b.isAt("queens 4 --delay 100ms --narrate --beside code --step 11")
	x, y := b.point(".controls input", 11.0/12, 0.5)
	middle, _ := b.point(".controls input", 0.5, 0.5)
	b.do(chromedp.DragAndDropXY(x, y, middle, y, 4))
	isAtStep(6)

	b.click("#full-screen")
	b.until("document.fullscreenElement !== null && !document.querySelector('#settings').checkVisibility()", "true")
	b.press(" ")
	isAtStep(12)
	b.until(element(".play")+".ariaLabel", "Play")
}

func TestTryingAProblemByHand(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 4")
	b.shows("4×4")
	b.click("[value=empty]")
	b.reads("#hint", "put a queen")
	b.clickSquare(1, 1, 4)
	b.shows("(1, 1)")
	b.click("#ask")
	b.reads("[role=alert]", "cannot be finished: there is no solution")
	b.clickSquare(2, 2, 4)
	b.reads("#notes", "attack each other")
	b.click("#undo")
	b.shortcut("Z") // as with Caps Lock
	b.isAt("queens 4 --empty")

	// The rest by keyboard alone, from the square last clicked.
	b.do(chromedp.Focus(chromedp.CSS("#squares")))
	b.press(kb.ArrowUp + kb.Enter)
	b.shows("(1, 2)")
	b.click("#ask")
	b.reads("#notes", "Yes")
	b.do(chromedp.Focus(chromedp.CSS("#squares")))
	down, left, right := kb.ArrowDown, kb.ArrowLeft, kb.ArrowRight
	b.press(down + right + right + kb.Enter + down + left + left + left + kb.Enter + down + right + right + kb.Enter)
	b.reads("#notes", "Solved")

	b.changeAddress("tromino 2 --hole 1,2 --empty")
	b.reads("#hint", "corner")
	b.clickSquare(2, 2, 2)
	b.until(element("#notes")+".textContent", "fault")
	b.clickSquare(2, 1, 2) // on one of its arms
	b.isAt("tromino 2 --hole 1,2 --empty")
	b.rest()
	b.press("r")
	b.clickSquare(2, 1, 2)
	b.reads("#notes", "Solved")
}

func TestCheckingAnswers(t *testing.T) {
	t.Parallel()
	b := desktop(t, "check")
	b.reads("#invitation", "Paste")
	b.allowClipboard()
	value[bool](b, "navigator.clipboard.writeText("+literal(wrongTiling)+").then(() => true)")
	b.click("#answer")
	b.shortcut("v", "paste")
	b.reads(".verdict", "Wrong")
	b.reads(".verdict", "Hint")
	b.shows("4×4")

	b.fill("#answer", rightTiling)
	b.reads(".verdict", "Right")
	b.fill("[data-flag=hole]", "1,1")
	b.reads(".verdict", "Wrong")
	b.fill("[data-flag=hole]", "corner")
	b.reads("[role=alert]", "“Special square”")
	if value[bool](b, element(".verdict")+" !== null") {
		t.Error("a verdict on other terms is still shown")
	}
	b.fill("[data-flag=hole]", " ")
	b.click("#replay")
	b.reads(".place", "5 / 5")
	b.click("#replay")

	folder := t.TempDir()
	names := []string{"class/a'b&amp;.txt", "class/gbk.txt", "class/late/utf16.txt", "class/wrong.txt"}
	for i, text := range []string{
		"no answer", sure(simplifiedchinese.GBK.NewEncoder().String("请输入棋盘边长：4\r\n" + rightTiling)),
		sure(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rightTiling)), wrongTiling,
	} {
		put(folder, names[i], []byte(text))
	}
	put(folder, "class/.DS_Store", nil)
	b.drop(filepath.Join(folder, "class"))
	b.reads(".tally", "4 files: 2 right, 1 wrong, 1 not understood")
	b.reads(".verdict[role=alert]", names[0])
	b.click("tbody tr:last-child button")
	b.reads(".verdict", "Hint")
	b.sameAsCommand(folder, "png", "mine.png", "check class/wrong.txt")
	b.sameAsCommand(folder, "table", "marks.csv", "check "+strings.Join(names, " "))
}

func TestErrorsAndLongWork(t *testing.T) {
	t.Parallel()
	b := desktop(t, "tromino 4 --hole 2,3 --caption <img/src=x/onerror=window.ran=1>")
	b.shows("(2, 3)")
	b.fill("[data-flag=width]", "0.2cm")
	b.reads("[role=alert]", "“Width” must be at least")
	b.until(element("[data-flag=width]")+".ariaInvalid", "true")
	b.shows("(2, 3)")
	b.changeAddress("<img/src=x/onerror=window.ran=1>")
	b.reads("[role=alert]", "<img/src=x")

	b.changeAddress("queens 19 --count")
	b.reads("#task", "ounting")
	b.do(chromedp.MouseClickXY(b.pointNow("#stop", 0.5, 0.5)))
	b.reads("#notes", "Stopped")
	b.changeAddress("queens 60 --solution 500000")
	b.reads("#task", "earching")
	b.changeAddress("tromino 512")
	b.shows("512×512")
	b.changeAddress("tromino 64 --cell 200")
	b.shows("64×64")
	b.changeAddress("tromino 128 --cell 200")
	b.reads("[role=alert]", "too large to show")

	if value[bool](b, "'ran' in window") {
		t.Error("the user's text ran as a script")
	}
	if value[bool](b, `fetch("data:,").then(() => true, () => false)`) {
		t.Error("the policy lets a script fetch")
	}
}

func TestChineseOnAPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t, "zh-CN", 360, 740)
	need(t, machineFont().hasChinese, "an open Chinese font")
	b.open(thePage(), "")
	b.shows("特殊方格")
	for _, name := range []string{"tromino", "queens", "check", "lesson", "cost"} {
		b.click("[data-tab=" + name + "]")
		b.until(element("[data-tab="+name+"]")+".ariaCurrent", "true")
		if value[bool](b, "[document.documentElement, preview].some(e => e.scrollWidth > e.clientWidth)") {
			t.Errorf("%s is wider than the phone", name)
		}
	}
	b.shows("回溯")
	b.click("#language")
	b.reads("nav", "Tilings")
	b.isAt("cost queens 4:10 --lang en")
}

func TestAPageWithoutAFontAsksForOne(t *testing.T) {
	t.Parallel()
	b, folder := newTab(t, "en", 1280, 800), t.TempDir()
	need(t, machineFont().hasChinese, "an open Chinese font")
	b.open(pageWithNoFont(), "queens 4 --caption 四皇后")
	b.reads("[role=alert]", "四")
	b.reads("#choose-font", "font file")
	font := put(folder, "own.ttc", machineFont().data)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#font-file"), []string{font}))
	b.shows("4×4")
	b.sameAsCommand(folder, "pdf", "queens.pdf", "queens 4 --caption 四皇后 --font own.ttc")
}

func TestTheManualsPictures(t *testing.T) {
	t.Parallel()
	for name, language := range map[string]string{"page.png": "en", "page-zh.png": "zh"} {
		b := newTab(t, language, 1200, 700)
		need(t, machineFont().hasChinese, "an open Chinese font")
		b.open(thePage(), "tromino 8 --hole 3,3 --narrate --step 12 --lang "+language)
		b.reads(".place", "12 / 21")
		b.rest()
		if value[bool](b, "[document.documentElement, preview, settings].some(e => e.scrollHeight > e.clientHeight)") {
			t.Errorf("in %s the page does not fit a small laptop", language)
		}
		if *update {
			b.must(os.WriteFile(filepath.Join("../../docs", name), b.screenshot(), 0o644))
		}
	}
}
