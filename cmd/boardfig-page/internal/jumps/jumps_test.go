package jumps

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// These tests check the rewriting byte by byte. The page's tests run the rewritten core in browsers, and compare
// its files with the command's.

// programWith returns a program with one function, whose three targets have the given code.
func programWith(code [3][]byte) []byte {
	function := slices.Concat(
		[]byte{1, 2, 0x7e, opBlock, noResult, opLoop, noResult},
		bytes.Repeat([]byte{opBlock, noResult}, 3),
		[]byte{opLocalGet, 0, opBranchTable, 2, 0, 1, 2},
		[]byte{opEnd}, code[0], []byte{opEnd}, code[1], []byte{opEnd}, code[2],
		[]byte{opEnd, opEnd, opEnd},
	)
	program := appendWithLength([]byte("\x00asm\x01\x00\x00\x00\x0a"), appendWithLength([]byte{1}, function))
	return appendWithLength(append(program, 11), jump(2, 2)) // a data section that resembles code
}

func jump(target, depth byte) []byte {
	return []byte{opConst32, target, opLocalSet, 0, opBranch, depth}
}

func insideIf(code []byte) []byte { return slices.Concat([]byte{opIf, noResult}, code, []byte{opEnd}) }

func TestAForwardJumpBecomesOneBranch(t *testing.T) {
	for name, c := range map[string]struct{ before, after [3][]byte }{
		"to the next target": {[3][]byte{jump(1, 2), jump(2, 1)}, [3][]byte{{opBranch, 0}, {opBranch, 0}}},
		"past a target":      {[3][]byte{jump(2, 2)}, [3][]byte{{opBranch, 1}}},
		"from inside an if":  {[3][]byte{insideIf(jump(2, 3))}, [3][]byte{insideIf([]byte{opBranch, 2})}},
	} {
		if got, want := Shorten(programWith(c.before)), programWith(c.after); !bytes.Equal(got, want) {
			t.Errorf("%s:\n got % x\nwant % x", name, got, want)
		}
	}
}

func TestOtherCodeIsUnchanged(t *testing.T) {
	const opConstFloat64, opVector = 0x44, 0xfd
	for name, code := range map[string][3][]byte{
		"a backward jump":                   {2: jump(0, 0)},
		"a jump to its own target":          {1: jump(1, 1)},
		"a backward jump from inside an if": {2: insideIf(jump(2, 1))},
		"a branch out of the loop":          {jump(2, 3)},
		"a constant that resembles a jump":  {slices.Concat([]byte{opConstFloat64}, jump(2, 2), []byte{0, 0})},
		"an unknown instruction":            {jump(2, 2), {opVector, 0}},
	} {
		if program := programWith(code); !bytes.Equal(Shorten(program), program) {
			t.Errorf("%s is changed", name)
		}
	}
}

// If a new version of Go lays out its functions in another way, the page still works, but starts more slowly.
func TestTheCompilersJumpsAreFound(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte("package main; func main() {}"), 0o600); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-trimpath", "-o", "main.wasm", "main.go")
	build.Dir, build.Env = folder, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if said, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	program, err := os.ReadFile(filepath.Join(folder, "main.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	// Go's runtime has about 8,000 forward jumps, and each loses at least 4 bytes.
	if saved := len(program) - len(Shorten(program)); saved < 20_000 {
		t.Errorf("only %d of %d bytes are saved", saved, len(program))
	}
}
