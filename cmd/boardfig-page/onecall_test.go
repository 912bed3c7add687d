package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// Raise these for a wider search.
const (
	walks        = 1
	movesOfAWalk = 90
)

const endless = "queens 19 --count"

var description = regexp.MustCompile(`<desc>.*</desc>`)

// No value in these has a space, so that a line is split at its spaces.
var (
	addresses = []string{
		"queens 8 --count", "queens 25 --count", "queens 4 --block 1,2 --block 1,3", "queens 3 --narrate",
		"queens 5 --limit 3",
		"queens 5 --by level", "queens 6 --by move --theme light --step 4", "queens 4 --double --empty --place 1,2:white",
		"queens 6 --count --unique", "queens 4 --delay 2s --steps 1:5 --smooth", "queens 5 --lang zh --background white",
		"tromino 6 --hole 1,1", "tromino 6", "tromino 4 --hole 9,9", "tromino 4 --label 2,2:A --sheet --max-frames 3",
		"tromino 4 --empty --tile 2,2,1", "tromino 8 --step 99", "lesson attacks", "cost queens 4:6", "nonsense",
		"tile 4 --pieces domino --hole 1,1 --hole 4,4", "tile 2x4 --pieces domino --all", "tile 4 --pieces T4 --step 2",
		"tromino 4 --narrate --beside code --step 2",
	}
	// Every style file has the same name, as when one is edited and chosen again.
	styles = []string{
		"--theme dark --accent #007a3d --show legend,attacks --math",
		"--colors gold,pink,tan,teal --squares #f0d9b5,#b58863 --cell 1cm --background none",
		"--font serif --coords chess --fill chequer --numbers cell",
	}
	typings = map[string][]string{
		"#size": {"4", "5", "6", "x"}, "[data-flag=caption]": {"a", "b2"}, "[data-flag=width]": {"8cm", "90毫米", "1mm"},
		"[data-flag=accent]": {"#007a3d", "nope"}, "[data-flag=steps]": {"1:3", "2:"}, "[data-flag=depth]": {"1", "2"},
		"#colors": {"red,green,blue,gold", "red"},
	}
)

func TestThePageShowsOneCallWhateverIsDone(t *testing.T) {
	t.Parallel()
	for seed := range uint64(walks) {
		w := walk{desktop(t, "queens 4"), rand.New(rand.NewPCG(seed, 26)), t.TempDir()}
		need(t, machineFont().hasChinese, "an open Chinese font")
		value[bool](w.tab, `window.blobs = new Map(); const create = URL.createObjectURL;
			URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url }; true`)
		w.click("summary")
		w.changeAddress("queens 5")
		for i := range movesOfAWalk {
			t.Logf("seed %d, move %d: %s", seed, i, w.move())
			w.agrees()
		}
	}
}

// A walk does random things to a page.
type walk struct {
	*tab
	random *rand.Rand
	folder string
}

func (w walk) oneOf(choices []string) string { return choices[w.random.IntN(len(choices))] }

// usable returns a selector for each element of a kind that is in sight and in reach.
func (w walk) usable(kind string) []string {
	return value[[]string](w.tab, `[...document.querySelectorAll(`+literal(kind)+`)]
		.filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("[inert], :disabled"))
		.map((e) => "#" + (e.id ||= "e" + (window.ids = (window.ids ?? 0) + 1)))`)
}

// move takes one random action, and returns its description.
func (w walk) move() string {
	squares, menus := w.usable("#squares"), w.usable("select")
	boxes := slices.DeleteFunc(slices.Sorted(maps.Keys(typings)), func(box string) bool { return len(w.usable(box)) == 0 })
	switch kind := w.random.IntN(26); {
	case kind < 4 && len(squares) > 0:
		across, down := w.random.Float64(), w.random.Float64()
		w.do(chromedp.MouseClickXY(w.point("#squares", 0.05+0.9*across, 0.05+0.9*down)))
		return "a square"
	case kind < 7:
		menu := w.oneOf(menus)
		shown := "[..." + element(menu) + ".options].filter((o) => !o.hidden).map((o) => o.value)"
		option := w.oneOf(value[[]string](w.tab, shown))
		w.choose(menu, option)
		return "choosing " + option
	case kind < 9:
		box := w.oneOf(boxes)
		old := value[string](w.tab, element(box)+".value")
		text := w.oneOf(slices.DeleteFunc(slices.Clone(typings[box]), func(text string) bool { return text == old }))
		w.fill(box, text)
		return "typing " + text
	case kind < 11 && w.canGoBack():
		value[bool](w.tab, `new Promise((resolve) => { onpopstate = () => resolve(true); history.back() })`)
		return "Back"
	case kind < 12:
		w.press(w.oneOf([]string{kb.PageUp, kb.PageDown}))
		return "a clicker"
	case kind < 13:
		w.goToAddress(endless)
		return "Stop"
	case kind < 16:
		address := w.oneOf(addresses)
		w.goToAddress(address)
		return address
	case kind < 18:
		style := w.oneOf(styles)
		w.loadStyle(w.folder, style)
		return "the style " + style
	case kind < 20:
		tab := w.oneOf([]string{"tromino", "queens", "lesson", "cost"})
		w.click("[data-tab=" + tab + "]")
		return "the tab " + tab
	case kind < 21:
		w.stepOnASlowMachine()
		return "a square and three steps on a slow machine"
	}
	control := w.oneOf(w.usable("#settings :is([type=checkbox], [type=radio], .stepper button), #moving input, " +
		"#controls :is(.first, .back), #undo, .clear, " +
		"#go-back, #language, #show-gallery, .remove"))
	what := value[string](w.tab, element(control)+".outerHTML")
	w.click(control)
	return what
}

// stepOnASlowMachine changes the problem and presses keys without waiting for any picture. None may be lost.
func (w walk) stepOnASlowMachine() {
	w.Helper()
	w.goToAddress(w.oneOf([]string{"tromino 8 --narrate --step 3", "queens 6 --by try --beside tree --step 3"}))
	x, y := w.point("#squares", 0.05+0.9*w.random.Float64(), 0.9)
	w.throttle(6)
	defer w.throttle(1)
	w.do(chromedp.MouseClickXY(x, y))
	w.press(strings.Repeat(kb.PageDown, 3))
	w.reads(".place", "6 / ")
	w.until("decodeURIComponent(location.hash)", "--step 6")
	w.rest()
}

func (w walk) goToAddress(call string) {
	if w.view().Address != call {
		w.changeAddress(call)
	}
}

func (w walk) canGoBack() bool {
	past := sure(chromedp.Call(w.ctx, page.GetNavigationHistory, struct{}{}))
	return past.CurrentIndex > 0 && strings.Contains(past.Entries[past.CurrentIndex-1].URL, "#")
}

// A view is a snapshot of all that the page shows of its call.
type view struct {
	Address, Line, StepsLine string
	Picture, Number          string
	Error, Notes             string
	Busy, Stale, CanSave     bool
	Controls                 []struct {
		Flag, Item, Switches, Arg, Kind, Value, Label string
		On                                            bool
	}
	Labels []string
	Style  string // the content of the style file in the address
}

func (w walk) view() view {
	return value[view](w.tab, `(async () => {
		const $ = (id) => document.getElementById(id), seen = (e) => e.checkVisibility();
		const line = (id) => seen($(id)) ? $(id).value.replace(/^boardfig /, "").replaceAll('"', "") : "";
		const blob = seen($("picture")) && blobs.get($("picture").querySelector("img").src);
		const [address, file] = decodeURIComponent(location.hash.slice(1)).replaceAll('"', "").split(" --file ");
		return {
			address, style: file ? atob(file.split(":")[0].replaceAll("-", "+").replaceAll("_", "/")) : "",
			line: line("command"), stepsLine: line("steps-command"),
			number: seen($("printed")) ? $("printed").firstChild.textContent : "",
			error: $("error").textContent, notes: $("notes").textContent,
			busy: $("figure").ariaBusy === "true", stale: $("printed").inert && !$("picture").querySelector("img:not([inert])"),
			canSave: [...document.querySelectorAll("[data-save]")].some((e) => seen(e) && !e.closest("[inert]")),
			controls: [...document.querySelectorAll("[data-flag], [data-switches], [data-arg]")].filter(seen).map((e) => ({
				...e.dataset, kind: e.type, value: e.value, on: e.checked,
				label: e.selectedOptions?.[0]?.hidden ? "" : e.selectedOptions?.[0]?.text,
			})),
			labels: [...document.querySelectorAll("[data-say]")]
				.filter((e) => seen(e.closest("select") ?? e)).map((e) => e.textContent),
			picture: blob ? await blob.text() : "",
		} })()`)
}

// agrees waits for the controls, the address and the command line to show the same call, as the
// address is written after a pause. Then the picture and the saved file must be the command's.
func (w walk) agrees() {
	w.Helper()
	v := w.view()
	for began := time.Now(); v.disagreement() != nil; v = w.view() {
		if time.Since(began) > patience {
			w.Fatalf("at %q: %v", v.Address, v.disagreement())
		}
		time.Sleep(20 * time.Millisecond)
	}
	if strings.HasPrefix(v.Address, endless) {
		w.stop()
		return
	}
	put(w.folder, "house.txt", []byte(v.Style))
	want, code := w.run(strings.TrimSuffix(v.Line, " "+outputIn(v.Line)))
	if flagsIn(v.Line)["--empty"] != nil && flagsIn(v.Address)["--empty"] == nil {
		if _, code := w.run(withoutAnimationFlags(v.Address)); code != cli.No || v.Notes == "" && v.Error == "" {
			w.Fatalf("%q is drawn unsolved, with the note %q, but the command exits with %d", v.Address, v.Notes, code)
		}
	}
	sameDescription := description.FindString(v.Picture) == string(description.Find(want))
	if flagsIn(v.Line)["--lang"] != nil && sameDescription && v.Picture != "" {
		want = []byte(v.Picture) // the page's Chinese font is not the command's, so only the words can be compared
	}
	isBitmap := strings.Contains(v.Picture, "IHDR") // a heavy figure is shown as a PNG, but can be saved as SVG
	switch refused := len(want) == 0; {
	case refused != (v.Error != "") || refused != v.Stale || refused && v.CanSave:
		w.Fatalf("%q exits with %d; the page says %q, stale: %v, can be saved: %v", v.Line, code, v.Error, v.Stale, v.CanSave)
	case refused:
	case v.Picture+v.Number != string(want) && !isBitmap:
		w.Fatalf("the page does not show what %q makes", v.Line)
	case v.Picture != "" && !bytes.Equal(w.save("svg", strings.Replace(outputIn(v.Line)[3:], ".png", ".svg", 1)), want):
		w.Fatalf("the saved file is not what %q makes", v.Line)
	}
	w.must(v.strangeName())
	w.rest()
}

// stop ends a count that would take hours, and goes back to the figure before.
func (w walk) stop() {
	w.Helper()
	w.do(chromedp.MouseClickXY(w.pointNow("#stop", 0.5, 0.5)))
	w.rest()
	if v := w.view(); !v.Stale || v.CanSave || v.Notes == "" {
		w.Fatalf("after Stop the page says %q, stale: %v, can be saved: %v", v.Notes, v.Stale, v.CanSave)
	}
	w.click("#go-back")
	w.agrees()
}

// run returns the SVG, or the count, that the real program makes of a call.
func (w walk) run(call string) ([]byte, cli.ExitCode) {
	name := filepath.Join(w.folder, "figure.svg")
	if flagsIn(call)["--count"] != nil {
		name = filepath.Join(w.folder, "count.txt")
	}
	defer os.Remove(name)
	cmd := exec.Command(theCommand(), append(strings.Fields(call), "-o", name)...)
	cmd.Dir = w.folder
	_ = cmd.Run()                // its exit code says enough
	data, _ := os.ReadFile(name) // a failed call leaves no file
	return data, cli.ExitCode(cmd.ProcessState.ExitCode())
}

func outputIn(line string) string { return regexp.MustCompile(`-o \S+$`).FindString(line) }

func withoutAnimationFlags(call string) string {
	return regexp.MustCompile(` --(delay|steps|max-frames) \S+| --smooth`).ReplaceAllString(call, "")
}

// flagsIn returns each flag's values, and under "" the command and its arguments.
func flagsIn(call string) map[string][]string {
	flags, flag := map[string][]string{}, ""
	for word := range strings.FieldsSeq(strings.TrimSuffix(call, outputIn(call))) {
		if strings.HasPrefix(word, "--") {
			flag, _, _ = strings.Cut(word, "=")
			flags[flag] = append([]string{}, flags[flag]...)
			if word == "--math=false" {
				flags[flag] = []string{"false"}
			}
		} else {
			flags[flag] = append(flags[flag], word)
		}
	}
	return flags
}

func (v view) disagreement() error {
	if v.Busy && !strings.HasPrefix(v.Line, endless) {
		return errors.New("the page is busy")
	}
	address, lines := flagsIn(v.Address), flagsIn(v.StepsLine)
	maps.Copy(lines, flagsIn(v.Line))
	if lines["--empty"] != nil && address["--empty"] == nil { // the problem stands for its solution
		delete(lines, "--empty")
		const solutionFlags = "--all --unique --limit --solution --by --narrate --beside --tree --nodes --depth " +
			"--sheet --step --steps --max-frames"
		if lines["--fill"] != nil { // it may be the colouring of a proof
			address["--fill"] = lines["--fill"]
		}
		if slices.Equal(lines["--show"], []string{"legend"}) { // and its legend
			address["--show"] = lines["--show"]
		}
		for flag := range strings.FieldsSeq(solutionFlags) {
			if address[flag] != nil {
				lines[flag] = address[flag]
			}
		}
	}
	if !maps.EqualFunc(address, lines, slices.Equal) {
		return fmt.Errorf("the command lines are %q and %q", v.Line, v.StepsLine)
	}
	return v.wrongControl()
}

// wrongControl returns a complaint if a control shows neither the call's value nor, failing that, the style's.
func (v view) wrongControl() error {
	address, style := flagsIn(v.Address), flagsIn(v.Style)
	if theme := strings.Join(address["--theme"], ""); theme == "print" || theme == "outline" {
		delete(style, "--background")
	}
	for _, c := range v.Controls {
		given, isGiven := address["--"+c.Flag]
		if !isGiven && v.Stale && v.Style != "" {
			continue // the call may be too wrong for its style to be read
		}
		if !isGiven && c.Kind != "text" { // a text box shows the style's value only as its placeholder
			given, isGiven = style["--"+c.Flag]
		}
		want := strings.Join(given, ",")
		if c.Switches != "" {
			isOff := func(name string) bool { return address["--"+name] == nil }
			want = strings.Join(slices.DeleteFunc(strings.Fields(c.Switches), isOff), " ")
		}
		if c.Arg != "" {
			want = append(address[""], "", "")[1+int(c.Arg[0]-'0')]
		}
		agrees := c.Value == want
		switch {
		case c.Item != "":
			agrees = c.On == slices.Contains(strings.Split(want, ","), c.Item)
		case c.Kind == "checkbox":
			agrees = c.On == (isGiven && want != "false")
		case c.Kind == "radio":
			agrees = c.On == agrees
		case c.Kind == "select-one":
			isUsual := slices.ContainsFunc(cli.Flags(), func(f cli.Flag) bool {
				isOwn := f.Command == address[""][0] || f.Command == "tromino" && address[""][0] == "tile"
				return isOwn && f.Name == c.Flag && f.Usual == want
			})
			agrees = c.Label != "" && (agrees || c.Value == "" && isUsual)
		}
		if !agrees {
			return fmt.Errorf("a control shows %+v", c)
		}
	}
	return nil
}

// strangeName returns a complaint if a message names a flag that is not in the command lines,
// or if an English message quotes a label that no control has.
func (v view) strangeName() error {
	said := v.Error + " " + v.Notes
	for _, flag := range regexp.MustCompile(`--[a-z-]+`).FindAllString(said, -1) {
		if flagsIn(v.Address)[flag] == nil {
			return fmt.Errorf("%q names %s", said, flag)
		}
	}
	for _, name := range regexp.MustCompile(`“([A-Z][^”›]*?)(?: ›|”)`).FindAllStringSubmatch(said, -1) {
		if !slices.Contains(v.Labels, name[1]) {
			return fmt.Errorf("%q names a control that is not on the screen", said)
		}
	}
	return nil
}
