package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
)

// shell runs a script in a new folder, and demands its output and what it leaves there.
func shell(t *testing.T, script, want, leaves string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, err := cmd.Output()
	if got := strings.Join(strings.Fields(string(out)), " "); err != nil || got != want || namesIn(cmd.Dir) != leaves {
		t.Errorf("%s\nprinted %q and left %q: %v", script, got, namesIn(cmd.Dir), err)
	}
}

func TestFailedWritesEndCleanly(t *testing.T) {
	for _, f := range strings.Fields("text list json png svg pdf gif") {
		shell(t, fmt.Sprintf("boardfig tromino 8 --cell 9 --format %s -o - > /dev/full; echo $?", f), "3", "")
	}
	shell(t, "boardfig --help > /dev/full; echo $?", "3", "")
	shell(t,
		`echo old > a.png; (trap "" XFSZ; ulimit -f 1; boardfig tromino 256 -o new/a.txt -o a.png); echo $?; cat a.png`,
		"3 old", "a.png")
	// A reader that has had enough is no news.
	shell(t, "(boardfig tromino 512 -o a.png -o - 2>err; echo $? >code) | head -c 1 >/dev/null; cat err code", "3",
		"code err")
}

func TestStreamsAndLinksAreWrittenThrough(t *testing.T) {
	const grid = "0 1 1 1"
	shell(t, "mkdir d; ln -s d/real.txt link.txt; boardfig tromino 2 -o link.txt; test -L link.txt && cat d/real.txt",
		grid, "d link.txt")
	shell(t, "mkfifo pipe.txt; boardfig tromino 2 -o pipe.txt & cat pipe.txt; wait; test -p pipe.txt", grid, "pipe.txt")
	shell(t, "{ echo first; boardfig tromino 2 -o /dev/stdout; echo last; } > log; cat log", "first "+grid+" last",
		"log")
	shell(t, "boardfig tromino 2 -o /dev/null --format png -o /dev/fd/3 3>three; head -c 4 three | tail -c 3", "PNG",
		"three")
	shell(t, "echo old > a.txt; chmod 604 a.txt; boardfig tromino 2 -o a.txt; ls -l a.txt | cut -c 1-10", "-rw----r--",
		"a.txt")
	shell(t, "umask 177; boardfig tromino 2 -o d/a.txt; ls -ld d d/a.txt | cut -c 1-10", "drwx------ -rw-------", "d")
	shell(t, "boardfig tromino 2 -o a.txt; ln -s a.txt b.txt; boardfig draw - -o b.txt < a.txt; echo $?", "2",
		"a.txt b.txt")
}

func TestReadOnlyPlacesAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "a.png")
	if err := errors.Join(os.WriteFile(old, []byte("old"), 0o444), os.Chmod(dir, 0o555)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
	dropRoot(t, dir)
	for _, path := range []string{old, filepath.Join(dir, "new.png")} {
		wantDenied(t, path)
		if kept, _ := os.ReadFile(old); string(kept) != "old" || namesIn(dir) != "a.png" {
			t.Errorf("%s leaves %q", path, namesIn(dir))
		}
	}
}

func TestBracketsInANameDoNotHideWhyItCannotBeRead(t *testing.T) {
	shell(t, "ln -s 'a[1].txt' 'a[1].txt'; LC_ALL=C boardfig check 'a[1].txt' | grep -o 'in a loop'", "in a loop",
		"a[1].txt")
}

func TestAnotherUsersFileInAStickyFolderStopsEveryOutput(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can make another user's file")
	}
	dir := t.TempDir()
	mine, theirs := filepath.Join(dir, "mine.png"), filepath.Join(dir, "theirs.png")
	if err := errors.Join(os.WriteFile(theirs, nil, 0), os.Chmod(theirs, 0o666),
		os.Chmod(dir, 0o777|os.ModeSticky)); err != nil {
		t.Fatal(err)
	}
	dropRoot(t, dir)
	if err := os.WriteFile(mine, []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	wantDenied(t, mine, theirs)
	wantDenied(t, mine, theirs, filepath.Join(dir, "new.png"))
	if kept, _ := os.ReadFile(mine); string(kept) != "old" || namesIn(dir) != "mine.png theirs.png" {
		t.Errorf("it leaves %q", namesIn(dir))
	}
}

// dropRoot makes the rest of the test an ordinary user's, who can reach the folder.
func dropRoot(t *testing.T, dir string) {
	if os.Geteuid() != 0 {
		return
	}
	if err := errors.Join(os.Chmod(filepath.Dir(dir), 0o755), syscall.Seteuid(65534)); err != nil {
		t.Skipf("cannot drop root: %v", err)
	}
	t.Cleanup(func() { _ = syscall.Seteuid(0) })
}

// wantDenied writes the outputs, and demands an error that blames no other program.
func wantDenied(t *testing.T, outputs ...string) {
	t.Helper()
	said, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"tromino", "2", "--lang", "en"}
	for _, name := range outputs {
		args = append(args, "-o", name)
	}
	code := cli.Run(t.Context(), args, terminalEnv(nil, writer, writer))
	writer.Close()
	stderr, _ := io.ReadAll(said)
	if code != cli.Unfinished || !bytes.Contains(stderr, []byte("permission denied")) ||
		bytes.Contains(stderr, []byte("close")) {
		t.Errorf("%s: exit %d: %s", outputs, code, stderr)
	}
}

func TestAnInterruptLeavesTheOldFile(t *testing.T) {
	for _, call := range []string{
		"queens 18 --all -o a.txt", "queens 20 --count -o a.txt", "tromino 2 -o a.txt -o pipe.txt",
	} {
		dir := t.TempDir()
		cmd := exec.Command("boardfig", strings.Fields(call)...)
		cmd.Dir = dir
		if err := errors.Join(os.WriteFile(filepath.Join(dir, "a.txt"), []byte("old"), 0o644),
			unix.Mkfifo(filepath.Join(dir, "pipe.txt"), 0o644), cmd.Start()); err != nil {
			t.Fatal(err)
		}
		deadline := time.Now().Add(time.Minute)
		for !strings.Contains(namesIn(dir), ".boardfig") && time.Now().Before(deadline) {
			time.Sleep(5 * time.Millisecond)
		}
		err := errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait())
		kept, _ := os.ReadFile(filepath.Join(dir, "a.txt"))
		if cmd.ProcessState.ExitCode() != 130 || string(kept) != "old" || namesIn(dir) != "a.txt pipe.txt" {
			t.Errorf("%s: %v, left %q", call, err, namesIn(dir))
		}
	}
}

// onTerminal returns all that a call shows on a terminal. It interrupts the call once enough is
// shown, and with "" lets it end, since an interrupt has a message of its own.
func onTerminal(t *testing.T, call, enough string) string {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skipf("no terminal can be made: %v", err)
	}
	defer screen.Close()
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	unlockErr := unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)
	terminal, openErr := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err := errors.Join(err, unlockErr, openErr); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go func() {
		_ = cli.Run(ctx, strings.Fields(call), terminalEnv(nil, terminal, terminal))
		terminal.Close()
	}()
	var shown []byte
	for part := make([]byte, 4096); ; {
		n, err := screen.Read(part)
		if shown = append(shown, part[:n]...); err != nil { // as it is once the terminal is closed
			return string(shown)
		}
		if enough != "" && bytes.Contains(shown, []byte(enough)) {
			stop()
		}
	}
}

func TestTerminals(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	for call, want := range map[string]string{
		"tromino 2":              "\x1b[",
		"tromino 2 --format png": "terminal cannot show",
		"queens 20 --count":      "counting: ",
	} {
		if shown := onTerminal(t, call, want); !strings.Contains(shown, want) {
			t.Errorf("%s shows %q", call, shown)
		}
	}
	t.Setenv("LANGUAGE", "")
	t.Setenv("LC_ALL", "zh_CN.UTF-8")
	if shown := onTerminal(t, "queens 20 --count", "正在计数"); !strings.Contains(shown, "正在计数") {
		t.Errorf("in Chinese it shows %q", shown)
	}
	t.Setenv("NO_COLOR", "1")
	if shown := onTerminal(t, "tromino 2", ""); shown != "0 1\r\n1 1\r\n" {
		t.Errorf("with NO_COLOR it shows %q", shown)
	}
}

func TestTheLocaleIsReadAsGettextDoes(t *testing.T) {
	for settings, want := range map[string]words.Language{
		"":                                    words.English,
		"LANG=zh_CN.UTF-8":                    words.Chinese,
		"LANG=zh_TW.UTF-8":                    words.Chinese,
		"LANG=zh_CN.UTF-8 LC_ALL=C":           words.English,
		"LANG=en_US LC_MESSAGES=zh_CN":        words.Chinese,
		"LANG=de_DE.UTF-8":                    words.English,
		"LANG=en_GB.UTF-8 LANGUAGE=de:zh_CN":  words.Chinese,
		"LC_ALL=C.UTF-8 LANGUAGE=zh_CN:en_GB": words.English,
	} {
		for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if got := systemLanguage(); got != want {
			t.Errorf("%s gives %s", settings, got)
		}
	}
}
