package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/boardfig-page/internal/jumps"
)

const entry = "github.com/boardfig/boardfig/cmd/boardfig-page/wasm"

// A core is the engine compiled to WebAssembly, with the JavaScript and the licences that must ship with it.
type core struct {
	packed   string
	runtime  string // Go's own JavaScript, of the version that compiled it
	licences string
}

// compile builds the core with the go command.
func compile() (*core, error) {
	folder, err := os.MkdirTemp("", "boardfig-page-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	name := filepath.Join(folder, "core.wasm")
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name, entry); err != nil {
		return nil, err
	}
	root, rootErr := goTool("env", "GOROOT")
	wasm, wasmErr := os.ReadFile(name)
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	licences, err := allLicences(root)
	if err := cmp.Or(rootErr, wasmErr, runtimeErr, err); err != nil {
		return nil, err
	}
	return &core{pack("core", jumps.Shorten(wasm)), string(runtime), licences}, nil
}

func goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", words.BuilderNeedsGo(strings.Join(strings.Fields(cmp.Or(complaint.String(), err.Error())), " "))
	}
	return strings.TrimSpace(string(out)), nil
}

// allLicences returns the notices, and the licences of Go and of every module that is compiled in.
func allLicences(goRoot string) (string, error) {
	list, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", entry)
	notices, noticesErr := assets.Read("NOTICES.md")
	lppl, lpplErr := assets.Read("LPPL.txt")
	if err := cmp.Or(err, noticesErr, lpplErr); err != nil {
		return "", err
	}
	// Some systems keep Go's licence one folder above its root.
	text := withoutMarkdown(string(notices)) + titled("Go", cmp.Or(licencesIn(goRoot), licencesIn(filepath.Dir(goRoot))))
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n"))) {
		module, folder, _ := strings.Cut(line, " ")
		if module == "" {
			continue
		}
		own := licencesIn(folder)
		entries, _ := os.ReadDir(folder) // a folder that cannot be read has no licence, which is an error
		for _, e := range entries {
			own += licencesIn(filepath.Join(folder, e.Name()))
		}
		if own == "" {
			return "", words.NoLicenceFound(module)
		}
		text += titled(module, own)
	}
	return text + titled("LPPL", string(lppl)), nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|ofl|ftl\.txt)`)

func licencesIn(folder string) (text string) {
	entries, _ := os.ReadDir(folder) // it may be a file
	for _, e := range entries {
		if !licenceName.MatchString(e.Name()) {
			continue
		}
		if data, err := os.ReadFile(filepath.Join(folder, e.Name())); err == nil {
			text += strings.TrimSpace(string(data)) + "\n\n"
		}
	}
	return text
}

func titled(title, text string) string {
	return "\n\n" + title + "\n" + strings.Repeat("─", 40) + "\n" + text
}

// withoutMarkdown returns the notices as plain text, with a paragraph for each row of their table.
func withoutMarkdown(text string) string {
	for _, rule := range [][2]string{
		{`(?m)^\|.*\n\|[-|]+\n`, ""}, {`(?m)^\| (.*) \|$`, "$1\n"}, {` \| `, "\n    "},
		{`\[([^]]*)\]\([^)]*\)`, "$1"}, {"(?m)^#+ |`", ""},
	} {
		text = regexp.MustCompile(rule[0]).ReplaceAllString(text, rule[1])
	}
	return text
}
