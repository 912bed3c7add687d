package main

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience only ends a test that would otherwise hang.
const patience = time.Minute

// plainHost is this machine, by a name that Chromium does not trust as it does localhost.
const plainHost = "plain.test"

// A tab is one Chromium with one page. Its test fails if a script throws, or anything is fetched.
type tab struct {
	testing.TB
	ctx       context.Context
	downloads string
	lastSaved time.Time
}

func newTab(t testing.TB, language string, width, height int64) *tab {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is slow")
	}
	program, err := exec.LookPath("chromium")
	need(t, err == nil, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	b := &tab{TB: t, downloads: t.TempDir()}
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b.ctx = ctx
	b.watch()
	send(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "-", AcceptLanguage: language})
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	})
	b.must(err)
	b.do(chromedp.EmulateViewport(width, height))
	return b
}

func (b *tab) watch() {
	var mu sync.Mutex
	var faults []string
	b.must(chromedp.Listen(b.ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
		case *network.EventRequestWillBeSent:
			scheme, _, _ := strings.Cut(e.Request.URL, ":")
			if scheme != "blob" && scheme != "data" && !strings.HasSuffix(e.Request.URL, ".html") {
				faults = append(faults, "a request for "+e.Request.URL)
			}
		}
	}))
	b.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			b.Error(fault)
		}
	})
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	b.must(chromedp.Do(ctx, actions...))
}

func send[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
}

func value[T any](b *tab, script string) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.must(err)
	return result
}

// beforeEachPage has the browser run a script before those of any page that it opens.
func (b *tab) beforeEachPage(script string) {
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) open(file, call string) {
	b.Helper()
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(file), Fragment: call}
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address.String()))
}

// changeAddress goes to a call, and returns once the page has received the hashchange event.
func (b *tab) changeAddress(call string) {
	b.Helper()
	value[bool](b, fmt.Sprintf(`new Promise((resolve) => {
		addEventListener("hashchange", () => resolve(true), {once: true});
		location.hash = encodeURIComponent(%s) })`, literal(call)))
}

func literal(text string) string {
	quoted, _ := json.Marshal(text) // a string always has a JSON form
	return string(quoted)
}

// until waits for a script's value to be a string that has the text in it.
func (b *tab) until(script, text string) {
	b.Helper()
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		got := value[string](b, "Promise.resolve("+script+").then(String)")
		if strings.Contains(got, text) {
			return
		}
		if time.Since(began) > patience {
			b.Fatalf("%s is %q, and never has %q", script, got, text)
		}
	}
}

func element(selector string) string { return "document.querySelector(" + literal(selector) + ")" }

func (b *tab) reads(selector, text string) {
	b.Helper()
	// The innerText of what is hidden is all its text, however stale.
	b.until(`(e => e?.checkVisibility() ? e.innerText : "")(`+element(selector)+")", text)
}

func (b *tab) shows(description string) {
	b.Helper()
	b.until(element("#picture img")+"?.alt", description)
}

// isAt waits for the address to hold just the call, apart from the contents of its files.
func (b *tab) isAt(call string) {
	b.Helper()
	b.until("decodeURIComponent(location.hash).split(' --file ')[0] + '#'", "#"+call+"#")
}

// rest waits until the page has shown all that it was asked for.
func (b *tab) rest() {
	b.Helper()
	b.until(element("#figure[aria-busy=true], #progress:not([hidden])"), "null")
}

// point returns a place in an element, given by shares of its width and height. It waits for
// the page to rest, since a new picture or note moves things from under the mouse.
func (b *tab) point(selector string, across, down float64) (x, y float64) {
	b.Helper()
	b.rest()
	return b.pointNow(selector, across, down)
}

func (b *tab) pointNow(selector string, across, down float64) (x, y float64) {
	b.Helper()
	b.until(element(selector)+"?.checkVisibility({visibilityProperty: true})", "true")
	box := value[[4]float64](b, `(e => { e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect();
		return [r.x, r.y, r.width, r.height] })(`+element(selector)+")")
	return box[0] + across*box[2], box[1] + down*box[3]
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.point(selector, 0.5, 0.5)))
}

// clickSquare clicks a square of the board, counted from 1.
func (b *tab) clickSquare(row, col, side float64) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.point("#squares", (col-0.5)/side, (row-0.5)/side)))
}

func (b *tab) press(keys string) { b.Helper(); b.do(chromedp.KeyEvent(keys)) }

// shortcut presses Ctrl and a key. A headless browser must also be told which editing commands that means.
func (b *tab) shortcut(key string, commands ...string) {
	b.Helper()
	const control = 2
	for _, kind := range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		params := input.DispatchKeyEventParams{Type: kind, Key: key, Modifiers: control, Commands: commands}
		send(b, input.DispatchKeyEvent, params)
		commands = nil
	}
}

// fill types a new value, and returns once the page has taken it up, which it does after a pause.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.click(selector)
	b.rest()
	b.shortcut("a", "selectAll")
	value[bool](b, `new MutationObserver(() => taken = true)
		.observe(`+element("#figure")+`, {attributeFilter: ["aria-busy"]});
		window.taken = false`)
	send(b, input.InsertText, input.InsertTextParams{Text: text})
	b.until("taken", "true")
}

// choose picks a menu's entry by script, since the system draws the open menu and it cannot be clicked.
func (b *tab) choose(selector, option string) {
	value[bool](b, fmt.Sprintf(`(e => ([...e.options].find((o) => o.value === %s && !o.hidden).selected = true,
		e.dispatchEvent(new Event("change"))))(%s)`, literal(option), element(selector)))
}

// loadStyle chooses a style file called house.txt, and returns once the page has taken it up.
func (b *tab) loadStyle(folder, text string) {
	b.Helper()
	b.rest()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#style-file"), []string{put(folder, "house.txt", []byte(text))}))
	b.until("decodeURIComponent(location.hash)", base64.RawURLEncoding.EncodeToString([]byte(text))+":house.txt")
}

// throttle makes the processor some times slower.
func (b *tab) throttle(times float64) {
	send(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
}

func (b *tab) allowClipboard() {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
		b.must(err)
	}
	send(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
}

func (b *tab) drop(paths ...string) {
	b.Helper()
	x, y := b.point("#preview", 0.5, 0.5)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		send(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: x, Y: y, Data: data})
	}
}

// save clicks one of the buttons that save, and returns the file.
func (b *tab) save(kind, name string) []byte {
	b.Helper()
	// Chromium silently drops the eleventh download in one second.
	time.Sleep(time.Until(b.lastSaved.Add(110 * time.Millisecond)))
	defer func() { b.lastSaved = time.Now() }()
	b.click("[data-save=" + kind + "]")
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if data, err := os.ReadFile(filepath.Join(b.downloads, name)); err == nil && len(data) > 0 {
			b.must(os.Remove(filepath.Join(b.downloads, name)))
			return data
		}
	}
	b.Fatalf("%s is not saved: %s", name, value[string](b, element("#said")+".innerText"))
	return nil
}

func (b *tab) screenshot() []byte { return sure(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())) }
