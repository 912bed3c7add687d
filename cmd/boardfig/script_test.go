package main

import (
	"errors"
	"flag"
	"image"
	"image/gif"
	_ "image/png"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected text in testdata")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"boardfig": main})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/scripts", nil) }

// runScripts runs the scripts in a folder, with some more environment variables, each given as NAME=VALUE.
func runScripts(t *testing.T, folder string, variables []string) {
	testscript.Run(t, testscript.Params{
		Dir:           folder,
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("LC_ALL", "C")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Vars = append(env.Vars, variables...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARG... runs boardfig, and demands the exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if e, ok := errors.AsType[*exec.ExitError](ts.Exec("boardfig", args[1:]...)); ok {
					code = e.ExitCode()
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d", code)
				}
			},
			// size FILE WIDTH HEIGHT demands a picture's size.
			"size": func(ts *testscript.TestScript, _ bool, args []string) {
				config, _, err := image.DecodeConfig(strings.NewReader(ts.ReadFile(args[0])))
				ts.Check(err)
				if strconv.Itoa(config.Width) != args[1] || args[2] != "any" && strconv.Itoa(config.Height) != args[2] {
					ts.Fatalf("it is %d×%d", config.Width, config.Height)
				}
			},
			// frames FILE COUNT demands a GIF's length.
			"frames": func(ts *testscript.TestScript, _ bool, args []string) {
				g, err := gif.DecodeAll(strings.NewReader(ts.ReadFile(args[0])))
				if ts.Check(err); strconv.Itoa(len(g.Image)) != args[1] {
					ts.Fatalf("it has %d frames", len(g.Image))
				}
			},
			// holds FOLDER NAME... demands a folder's whole contents.
			"holds": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := namesIn(ts.MkAbs(args[0])); got != strings.Join(args[1:], " ") {
					ts.Fatalf("it holds %q", got)
				}
			},
		},
	})
}

func namesIn(folder string) string {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, e := range entries {
		if e.Name() != ".tmp" { // testscript's own
			names = append(names, e.Name())
		}
	}
	return strings.Join(names, " ")
}
