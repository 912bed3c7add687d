package main

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) back() { value[bool](b, "history.back(), true") }

func TestAProblemWithNoSolutionCanBeClickedOutOf(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 4 --block 1,2")
	b.clickSquare(1, 3, 4)
	b.reads("#notes", "no solution")
	b.sameAsCommand(t.TempDir(), "png", "queens.png", "queens 4 --block 1,2 --block 1,3 --empty")
	b.clickSquare(1, 3, 4)
	b.isAt("queens 4 --block 1,2")

	b.changeAddress("tromino 6")
	b.clickSquare(2, 2, 6)
	b.reads("#notes", "cannot be tiled")
	b.clickSquare(2, 2, 6)
	b.isAt("tromino 6")

	b.changeAddress("queens 4 --count --double --block 1,1")
	b.reads("#printed", "4 white and 4 black queens, 1 blocked square")
}

func TestEditsKeepWhatTheyDoNotTouch(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "tromino 8 --hole 3,3"), t.TempDir()
	b.fill("#size", "1")
	b.isAt("tromino 1")
	b.press("6")
	b.isAt("tromino 16 --hole 3,3")
	b.back()
	b.isAt("tromino 8 --hole 3,3")

	b.changeAddress(`queens 4 --label 1,2:3,4 --brace 1,1:1,4:n --mark "(2, 2):red" --delay 1s`)
	b.choose("[data-flag=base]", "0")
	const moved = "queens 4 --label 0,1:3,4 --brace 0,0:0,3:n --mark 1,1:red --base 0"
	b.commandIs(moved + " -o queens.png")
	b.click("#command")
	b.press(kb.Enter)
	b.isAt(moved + " --delay 1s")

	b.click("#command")
	b.shortcut("a", "selectAll")
	b.press("boardfig queens 5 --accent #007a3d \\ --narrate # for the notes -o a.png" + kb.Enter)
	b.isAt(`queens 5 --accent "#007a3d" --narrate --step last`)

	b.changeAddress("queens 8 --block 8,8")
	board := put(folder, "b.txt", []byte("4\n1 1 1 1\n1 1 1 1\n1 1 0 1\n1 1 1 1\n"))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[data-flag=board]"), []string{board}))
	b.isAt("queens --board b.txt")
	b.until(element("#size")+".value", "4")

	b.changeAddress("queens 4 --empty --place 1,1")
	b.clickSquare(2, 3, 4)
	b.choose("[data-flag=theme]", "dark")
	b.click("#undo")
	b.isAt("queens 4 --empty --place 1,1 --theme dark")
	b.click("#undo")
	b.isAt("queens 4 --empty --theme dark")

	b.changeAddress("check")
	b.click("#language")
	b.isAt("check --lang zh")
	b.do(chromedp.Reload())
	b.reads("nav", "棋盘覆盖")
}

func TestARightCountIsNoError(t *testing.T) {
	t.Parallel()
	b := desktop(t, "check --double --size 4")
	b.fill("#answer", "2\n")
	b.reads(".verdict", "Right")
	b.rest()
	if said := value[string](b, element("#said")+".innerText.trim()"); said != "" {
		t.Errorf("it also says %q", said)
	}
	b.changeAddress("check")
	b.fill("#answer", rightTiling)
	b.reads(".verdict", "Right")
	folder := t.TempDir()
	put(folder, "answer.txt", []byte(rightTiling))
	b.sameAsCommand(folder, "gif", "mine.gif", "draw answer.txt")
}

func TestOneSolutionDropsTheLimit(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 6 --limit 2")
	b.isAt("queens 6 --limit 2 --all")
	b.choose("[data-switches^=all]", "")
	b.isAt("queens 6")
}

func TestTheAnswerBoxFollowsTheCall(t *testing.T) {
	t.Parallel()
	b, folder := desktop(t, "check"), t.TempDir()
	holds := func(text string) { b.until(element("#answer")+".value === "+literal(text), "true") }
	b.fill("#answer", "2 4 1 3")
	b.reads(".verdict", "Right")
	b.drop(put(folder, "bad.txt", []byte(wrongTiling)))
	b.reads(".verdict", "bad.txt")
	holds("")
	b.drop(put(t.TempDir(), "bad.txt", []byte(rightTiling))) // another student's file, with the same name
	b.reads(".verdict", "Right")
	b.fill("#answer", "1 2 3 4")
	b.reads(".verdict", "answer.txt")
	b.back()
	b.isAt("check bad.txt")
	b.reads(".verdict", "Right")
	b.back()
	b.reads(".verdict", "Wrong")
	b.click("#answer")
	b.press(" ")
	b.click("[data-tab=queens]")
	b.isAt("queens 8")
	b.back()
	b.isAt("check bad.txt")
	b.back()
	b.reads(".verdict", "answer.txt")
	holds("2 4 1 3")
	b.back()
	b.isAt("check")
	b.changeAddress("check gone.txt")
	b.reads("#notes", "Choose them again")
	b.changeAddress("queens --board gone.txt")
	b.reads("#error", "choose it here")
}

func TestKeysStepAfterAClickOnAControl(t *testing.T) {
	t.Parallel()
	b := desktop(t, "queens 4")
	b.reads(".place", "12 / 12")
	b.click("[name=mode]")
	b.press(kb.ArrowLeft)
	b.reads(".place", "11 / 12")
	b.click("[data-flag=narrate]")
	b.rest()
	b.do(chromedp.Focus(chromedp.CSS("[data-flag=theme]"))) // as a click on it leaves it
	b.press(kb.ArrowRight)
	b.isAt("queens 4 --narrate --step last")
	b.click("[data-flag=caption]")
	b.press(kb.ArrowLeft + kb.PageUp)
	b.isAt("queens 4 --narrate --step 11")
}

func TestTheBoardStaysWhereItIs(t *testing.T) {
	t.Parallel()
	b := desktop(t, "")
	for _, size := range [][2]int64{{1280, 800}, {900, 700}, {360, 740}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		for call, changes := range map[string][]string{
			"queens 4":          {"--block 1,2 --block 1,3", "--font-size x", "--delay 1s"},
			"tromino 6":         {"--hole 2,2"},
			"queens 4 --empty":  {"--place 1,1 --place 2,2 --place 3,3 --place 1,4"},
			"tromino 4 --empty": {"--tile 1,1,4", "--tile 4,4,4 --tile 4,4,1"},
		} {
			place := func(call string) [3]float64 {
				b.changeAddress(call)
				b.rest()
				bounds := element("#squares") + ".getBoundingClientRect()"
				return value[[3]float64](b, "(r => [r.x + scrollX, r.y + scrollY, r.width])("+bounds+")")
			}
			before := place(call)
			for _, more := range changes {
				after := place(call + " " + more)
				if max(math.Abs(after[0]-before[0]), math.Abs(after[1]-before[1]), math.Abs(after[2]-before[2])) > 1 {
					t.Errorf("at %v, %s moves the board of %s from %v to %v", size, more, call, before, after)
				}
			}
		}
	}
}

func TestAPhoneShowsMessagesAndMenusWhole(t *testing.T) {
	t.Parallel()
	b := newTab(t, "en", 320, 640)
	b.open(thePage(), "queens 4 --double --beside tree")
	b.click("summary")
	b.fill("[data-flag=font-size]", "x")
	b.reads(".pair:has([data-flag=font-size]) + #echo", "Type size")
	cut := value[[]string](b, `[...document.querySelectorAll("nav, select")]
		.filter((e) => e.checkVisibility()).filter((e) => {
		const given = e.offsetWidth;
		if (e.matches("select")) e.style.width = "max-content";
		return e.scrollWidth > given + 1;
	}).map((e) => e.outerHTML)`)
	if len(cut) > 0 {
		t.Errorf("cut off: %v", cut)
	}
}
