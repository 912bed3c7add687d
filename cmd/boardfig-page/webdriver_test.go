//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// An object is a JSON object of the WebDriver protocol.
type object = map[string]any

// A driver is one session of Firefox or WebKitGTK, which speak WebDriver and not Chromium's protocol.
type driver struct {
	*testing.T
	address   string
	downloads string
}

func firefox(t *testing.T) *driver {
	program, gecko := installed(t, "firefox-esr"), installed(t, "geckodriver")
	home, port := t.TempDir(), freePort(t)
	d := &driver{T: t, downloads: t.TempDir()}
	start(t, home, exec.Command(gecko, "--port", port, "--websocket-port", "0", "--profile-root", home))
	d.connect(port, object{"moz:firefoxOptions": object{
		"binary": program, "args": []string{"-headless"},
		"prefs": object{
			"browser.download.folderList": 2, "browser.download.dir": d.downloads, "intl.accept_languages": "en",
			"security.fileuri.strict_origin_policy": true, // as users have it; the driver turns it off
		},
	}})
	return d
}

func webKit(t *testing.T) *driver {
	screen := exec.Command(installed(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	program, home := installed(t, "WebKitWebDriver"), t.TempDir()
	display := bufio.NewReader(sure(screen.StdoutPipe()))
	start(t, home, screen)
	number := strings.TrimSpace(sure(display.ReadString('\n')))

	port := freePort(t)
	server := exec.Command(program, "--port="+port)
	server.Env = []string{
		"DISPLAY=:" + number, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
	}
	start(t, home, server)
	d := &driver{T: t, downloads: home}
	d.connect(port, object{})
	return d
}

func installed(t *testing.T, name string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is slow")
	}
	program, err := exec.LookPath(name)
	need(t, err == nil, name)
	return program
}

func freePort(t *testing.T) string {
	listener := sure((&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// start runs a program with a home of its own and no desktop. It ends with the test, and so does all that it starts.
func start(t *testing.T, home string, cmd *exec.Cmd) {
	cmd.Env = append(cmd.Env, "HOME="+home, "TMPDIR="+home, "PATH="+os.Getenv("PATH"),
		"LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	cmd.Dir = home
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	// The pipe closes when the last process that has inherited it is gone, and can no longer write in the home.
	complaints := sure(cmd.StderrPipe())
	sure(0, cmd.Start())
	said := make(chan []byte)
	go func() { said <- sure(io.ReadAll(complaints)) }()
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may have ended
		stubborn := time.AfterFunc(5*time.Second, func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) })
		text := <-said
		stubborn.Stop()
		_ = cmd.Wait() // it reports the signal
		if t.Failed() {
			t.Logf("%s: %s", cmd.Path, text)
		}
	})
}

func (d *driver) connect(port string, capabilities object) {
	d.address = "http://127.0.0.1:" + port
	d.await(func() error { return d.request(http.MethodGet, "/status", nil, new(any)) })
	session := post[struct{ SessionID string }](d, "/session", object{"capabilities": object{"alwaysMatch": capabilities}})
	d.address += "/session/" + session.SessionID
	d.Cleanup(func() { _ = d.request(http.MethodDelete, "", nil, new(any)) }) // if it fails, start ends the browser
	post[any](d, "/window/rect", object{"width": 1280, "height": 900})
}

func (d *driver) request(method, path string, body object, result any) error {
	var content io.Reader
	if body != nil {
		content = bytes.NewReader(sure(json.Marshal(body)))
	}
	client := http.Client{Timeout: patience}
	response, err := client.Do(sure(http.NewRequest(method, d.address+path, content)))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %v: %s", path, body, sure(io.ReadAll(response.Body)))
	}
	return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
}

func post[T any](d *driver, path string, body object) (result T) {
	d.Helper()
	if err := d.request(http.MethodPost, path, body, &result); err != nil {
		d.Fatal(err)
	}
	return result
}

// await tries until there is no error.
func (d *driver) await(try func() error) {
	d.Helper()
	began := time.Now()
	for err := try(); err != nil; err = try() {
		if time.Since(began) > patience {
			d.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (d *driver) open(address string) {
	d.Helper()
	post[any](d, "/url", object{"url": "about:blank"})
	post[any](d, "/url", object{"url": address})
}

func (d *driver) text(script string) string {
	d.Helper()
	body := "return Promise.resolve(" + script + ").then(String)"
	return post[string](d, "/execute/sync", object{"script": body, "args": []string{}})
}

func (d *driver) until(script, text string) {
	d.Helper()
	d.await(func() error {
		if got := d.text(script); !strings.Contains(got, text) {
			return fmt.Errorf("%s is %q, and never has %q", script, got, text)
		}
		return nil
	})
}

func (d *driver) reads(selector, text string) {
	d.Helper()
	d.until(`(e => e?.checkVisibility() ? e.innerText : "")(`+element(selector)+")", text)
}

func (d *driver) rest() {
	d.Helper()
	d.until(element("#figure[aria-busy=true], #progress:not([hidden])"), "null")
}

// find returns the protocol's reference to an element.
func (d *driver) find(selector string) map[string]string {
	d.Helper()
	return post[map[string]string](d, "/element", object{"using": "css selector", "value": selector})
}

func (d *driver) act(selector, action string, body object) {
	d.Helper()
	const idKey = "element-6066-11e4-a52e-4f735466cecf" // which the standard fixes
	d.rest()
	post[any](d, "/element/"+d.find(selector)[idKey]+"/"+action, body)
}

func (d *driver) click(selector string) { d.Helper(); d.act(selector, "click", object{}) }

// enter types in a box, or gives an input for files their paths, one a line.
func (d *driver) enter(selector, text string) {
	d.Helper()
	d.act(selector, "value", object{"text": text})
}

// The protocol's codes for keys.
const (
	enterKey   = "\ue007"
	pageDown   = "\ue00f"
	end        = "\ue010"
	home       = "\ue011"
	arrowLeft  = "\ue012"
	arrowRight = "\ue014"
)

// press sends a key to whatever has the focus.
func (d *driver) press(key string) {
	d.Helper()
	strokes := []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}
	post[any](d, "/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": strokes}}})
}
