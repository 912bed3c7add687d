package main

import (
	"bytes"
	"flag"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
)

var (
	update  = flag.Bool("update", false, "remake the manual's pictures of the page")
	scratch string
)

func TestMain(m *testing.M) {
	scratch = sure(os.MkdirTemp("", "boardfig-page-"))
	defer os.RemoveAll(scratch)
	m.Run()
}

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func need(t testing.TB, have bool, what string) {
	t.Helper()
	if !have && os.Getenv("BOARDFIG_NO_SKIP") != "" {
		t.Fatalf("%s is missing, and BOARDFIG_NO_SKIP is set", what)
	}
	if !have {
		t.Skipf("%s is not installed", what)
	}
}

var (
	compiled = sync.OnceValue(func() *core { return sure(compile()) })
	// machineFont is the zero font if there is none.
	machineFont = sync.OnceValue(func() *chineseFont {
		for font := range installedFonts() {
			return font
		}
		return &chineseFont{}
	})
	thePage        = sync.OnceValue(func() string { return pageWith("page.html", machineFont()) })
	pageWithNoFont = sync.OnceValue(func() string { return pageWith("bare.html", &chineseFont{}) })
	theCommand     = sync.OnceValue(func() string {
		sure(exec.Command("go", "build", "-o", scratch, "../boardfig").Output())
		return filepath.Join(scratch, "boardfig")
	})
)

func pageWith(name string, font *chineseFont) string {
	return put(scratch, name, []byte(sure(assemble(compiled(), font))))
}

func put(folder, name string, data []byte) string {
	path := filepath.Join(folder, name)
	if err := write(path, string(data)); err != nil {
		panic(err)
	}
	return path
}

// command runs the real program in a folder, whatever its exit code, and returns a file from there.
func command(t testing.TB, folder, file string, args ...string) []byte {
	t.Helper()
	cmd := exec.Command(theCommand(), args...)
	cmd.Dir = folder
	said, _ := cmd.CombinedOutput()
	data, err := os.ReadFile(filepath.Join(folder, file))
	if err != nil {
		t.Fatalf("%v: %s", args, said)
	}
	return data
}

func TestThePageIsSmallAndCarriesItsLicences(t *testing.T) {
	if testing.Short() {
		t.Skip("compiling the core is slow")
	}
	folder := t.TempDir()
	font := put(folder, "fonts/own.ttf", liberationsansregular.TTF)
	put(folder, "fonts/LICENSE.txt", []byte("terms of </pre> our own"))
	name := filepath.Join(folder, "a.html")
	var said bytes.Buffer
	if code := run([]string{"-o", name, "--font", font, "--lang", "en"}, &said, &said); code != cli.Done {
		t.Fatalf("exit %d: %s", code, &said)
	}
	if !strings.Contains(said.String(), "has no Chinese") {
		t.Errorf("of a Latin font it says %q", &said)
	}
	page := string(sure(os.ReadFile(name)))
	for _, text := range []string{
		"default-src 'none'", "terms of &lt;/pre&gt; our own", "SIL OPEN FONT LICENSE", "Apache License",
		"The LaTeX Project Public License", "The Go Authors", "\ngithub.com/fogleman/gg\n─", "\ngithub.com/ajstarks/svgo\n─",
	} {
		if !strings.Contains(page, text) {
			t.Errorf("the page lacks %q", text)
		}
	}
	_, about, _ := strings.Cut(page, `<pre tabindex="0" lang="en">`)
	about, _, _ = strings.Cut(about, "</pre>")
	if mark := regexp.MustCompile(`(?m)^#+ .*|^\|.*|\]\(.*`).FindString(about); mark != "" || about == "" {
		t.Errorf("About has Markdown: %q", mark)
	}
	if strings.Contains(page, "{{.") || strings.Contains(page, folder) {
		t.Error("the page has a gap unfilled, or a path of this machine")
	}
	need(t, machineFont().hasChinese, "an open Chinese font")
	if size := sure(os.Stat(thePage())).Size(); size > mostBytes {
		t.Errorf("with %s it has %d bytes", machineFont().family, size)
	}
}

func TestTheBuilderRefusesBadCalls(t *testing.T) {
	notAFont := put(t.TempDir(), "a.ttf", []byte("text"))
	for want, args := range map[string][]string{
		"no such file": {"--font", "absent.ttf"}, "font": {"--font", notAFont}, "takes only": {"page.html"},
		"只能使用": {"--lang", "zh", "--fonts"},
	} {
		var said bytes.Buffer
		code := run(append([]string{"--lang=en"}, args...), &said, &said)
		if code != cli.BadCall || !strings.Contains(said.String(), want) {
			t.Errorf("%v: exit %d, %s", args, code, &said)
		}
	}
}

func sources(pattern string) (text string) {
	for _, name := range sure(fs.Glob(embedded, pattern)) {
		text += string(sure(embedded.ReadFile(name)))
	}
	return text
}

func TestThePageAndTheCatalogueAgree(t *testing.T) {
	labels := maps.Clone(words.Page)
	maps.Copy(labels, words.PageMarking)
	all := sources("web/*")
	for flag, choices := range menus() {
		menu, checkboxes := `<select data-flag="`+flag+`">`, `data-items="`+flag+`"`
		if !strings.Contains(all, menu) && !strings.Contains(all, checkboxes) {
			t.Errorf("the choices of --%s have labels, but no control", flag)
		}
		for _, c := range choices {
			all += `say("` + c.Label + `")`
		}
	}
	emptyMenu := regexp.MustCompile(`data-flag="([^"]+)"></select>|data-items="([a-z-]+)"`)
	for _, m := range emptyMenu.FindAllStringSubmatch(all, -1) {
		if len(menus()[m[1]+m[2]]) < 2 {
			t.Errorf("the menu of --%s has nothing to choose", m[1]+m[2])
		}
	}
	for _, m := range regexp.MustCompile(`(?:data-(?:say|name|example)=|say\()"([^"]+)"`).FindAllStringSubmatch(all, -1) {
		if _, ok := labels[m[1]]; !ok {
			t.Errorf("the catalogue lacks %q", m[1])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if !strings.Contains(all, `"`+key+`"`) {
			t.Errorf("%q is unused", key)
		}
	}
	markup := regexp.MustCompile(`<[^>]*>|\{\{\.\w+\}\}|boardfig`).ReplaceAllString(sources("web/*.html"), "")
	if word := regexp.MustCompile(`\pL{2,}`).FindString(markup); word != "" {
		t.Errorf("%q is in one language only", word)
	}
}
