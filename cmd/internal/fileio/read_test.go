package fileio

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFileIsRefusedByItsSize(t *testing.T) {
	name := filepath.Join(t.TempDir(), "ten")
	if err := os.WriteFile(name, []byte("0123456789"), 0o644); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := readAtMost(file, 9, io.ErrShortBuffer); err == nil {
		t.Error("ten bytes pass a limit of nine")
	}
	if data, err := readAtMost(file, 10, io.ErrShortBuffer); string(data) != "0123456789" || err != nil {
		t.Errorf("after the first attempt, the file reads as %q, %v", data, err)
	}
}
