package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// A folder is where a test's calls run. It begins with the files keep.png and held.pdf.
type folder struct {
	*testing.T
	path string
}

func newFolder(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	for _, name := range []string{"keep.png", "held.pdf"} {
		if err := os.WriteFile(filepath.Join(f.path, name), []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

// run returns the exit code, and all that was printed.
func (f folder) run(call string) (int, string) {
	cmd := exec.CommandContext(f.Context(), "boardfig", strings.Fields(call+" --lang en")...)
	cmd.Dir = f.path
	said, _ := cmd.CombinedOutput()
	return cmd.ProcessState.ExitCode(), string(said)
}

func (f folder) isOld(name string) bool {
	content, _ := os.ReadFile(filepath.Join(f.path, name))
	return string(content) == "old"
}

func (f folder) untouched() bool {
	return namesIn(f.path) == "held.pdf keep.png" && f.isOld("keep.png") && f.isOld("held.pdf")
}

// hold opens held.pdf as another program would, letting others do only what is shared.
func (f folder) hold(shared uint32) (release func()) {
	name := windows.StringToUTF16Ptr(filepath.Join(f.path, "held.pdf"))
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, shared, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		f.Fatal(err)
	}
	return func() { _ = windows.CloseHandle(handle) }
}

func TestAFileThatAViewerHoldsStopsEveryOutput(t *testing.T) {
	// The last of these lets the file be opened, so that it is the rename that fails.
	for _, shared := range []uint32{0, windows.FILE_SHARE_READ, windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE} {
		f := newFolder(t)
		release := f.hold(shared)
		code, said := f.run("tromino 2 -o keep.png -o new/a.svg -o held.pdf")
		if release(); code != 3 || !strings.Contains(said, "close the program") || !f.untouched() {
			t.Errorf("sharing %d: exit %d, left %q: %s", shared, code, namesIn(f.path), said)
		}
	}
}

func TestAPassingLockIsWaitedFor(t *testing.T) {
	f := newFolder(t)
	release := f.hold(windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE)
	go func() {
		// Once the first output is in place, the second is being tried.
		for f.Context().Err() == nil && !strings.Contains(namesIn(f.path), "first.txt") {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(20 * time.Millisecond)
		release()
	}()
	code, said := f.run("tromino 2 -o first.txt -o held.pdf")
	if code != 0 || f.isOld("held.pdf") || namesIn(f.path) != "first.txt held.pdf keep.png" {
		t.Errorf("exit %d, left %q: %s", code, namesIn(f.path), said)
	}
}

func TestNamesAsWindowsReadsThem(t *testing.T) {
	for call, want := range map[string]struct {
		code int
		says string
	}{
		"tromino 2 -o C.png -o c.png":       {2, "twice"},
		"tromino 2 -o D/a.png -o d/A.png":   {2, "twice"},
		"tromino 2 -o KEEP.png -o keep.png": {2, "twice"},
		"tromino 2 -o keep.png -o a?.png":   {3, "not allowed"},
		"draw keep.png -o KEEP.PNG":         {2, "keep.png"},
		"tromino 2 -o NUL":                  {0, ""},
		"tromino 2 -o nul --format png":     {0, ""},
	} {
		f := newFolder(t)
		code, said := f.run(call)
		if code != want.code || !strings.Contains(said, want.says) || (said == "") != (want.says == "") ||
			!f.untouched() {
			t.Errorf("%s: exit %d, left %q: %s", call, code, namesIn(f.path), said)
		}
	}
}

func TestChineseComesFromTheSystemsFonts(t *testing.T) {
	if code, said := newFolder(t).run("queens 4 --caption 皇后 -o 图.png"); code != 0 {
		t.Errorf("exit %d: %s", code, said)
	}
}
