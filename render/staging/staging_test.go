package staging

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

// contents returns all that is in and under the working folder.
func contents(t *testing.T) map[string]string {
	found := map[string]string{}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path) // a folder has none
		found[filepath.ToSlash(path)] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// staged writes new files, in a folder where a and c have old ones. It returns the old contents too.
func staged(t *testing.T, names ...string) (*Set, map[string]string) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("a", []byte("old a"), 0o666), os.WriteFile("c", []byte("old c"), 0o666)); err != nil {
		t.Fatal(err)
	}
	s, before := &Set{}, contents(t)
	for _, name := range names {
		f, err := s.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := f.WriteString("new"); errors.Join(err, f.Close()) != nil {
			t.Fatal(err)
		}
	}
	return s, before
}

func TestAFailedMoveAnywherePutsAllBack(t *testing.T) {
	names := []string{"a", "new/deep/b", "d", "c"}
	for i, name := range names {
		s, before := staged(t, names...)
		if err := os.Remove(s.pending[i].file.Name()); err != nil {
			t.Fatal(err)
		}
		failed, ok := errors.AsType[*fs.PathError](s.Commit())
		if s.Discard(); !ok || failed.Path != name || !maps.Equal(contents(t), before) {
			t.Errorf("without %s: %v, leaving %v", name, failed, contents(t))
		}
	}
}

func TestAFolderThatAppearsIsNotReplaced(t *testing.T) {
	s, want := staged(t, "a", "b", "c")
	if err := os.Mkdir("b", 0o777); err != nil {
		t.Fatal(err)
	}
	want["b"] = ""
	err := s.Commit()
	if s.Discard(); err == nil || !maps.Equal(contents(t), want) {
		t.Errorf("%v, leaving %v", err, contents(t))
	}
}

func TestACommitLeavesOnlyTheOutputs(t *testing.T) {
	s, _ := staged(t, "a", "new/b", "c")
	err := s.Commit()
	want := map[string]string{".": "", "a": "new", "c": "new", "new": "", "new/b": "new"}
	if s.Discard(); err != nil || !maps.Equal(contents(t), want) {
		t.Errorf("%v, leaving %v", err, contents(t))
	}
}
