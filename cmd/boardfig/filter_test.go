package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// findPandoc returns the path of a pandoc on the PATH that has the major version, or "".
func findPandoc(major string) string {
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		path := filepath.Join(folder, "pandoc")
		version, _ := exec.Command(path, "--version").Output() // most folders have none
		if fields := strings.Fields(string(version)); len(fields) > 1 && strings.HasPrefix(fields[1], major+".") {
			return path
		}
	}
	return ""
}

func TestThePandocFilter(t *testing.T) {
	for _, major := range []string{"2", "3"} {
		t.Run("pandoc"+major, func(t *testing.T) {
			pandoc := findPandoc(major)
			if pandoc == "" && os.Getenv("BOARDFIG_NO_SKIP") != "" {
				t.Fatalf("pandoc %s is missing, and BOARDFIG_NO_SKIP is set", major)
			} else if pandoc == "" {
				t.Skipf("pandoc %s is not installed", major)
			}
			runScripts(t, "testdata/filter", []string{"PANDOC=" + pandoc, "LC_ALL=C.UTF-8"})
		})
	}
}
