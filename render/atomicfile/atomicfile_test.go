package atomicfile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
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
	err := errors.Join(os.WriteFile("a", []byte("old a"), 0o666), os.WriteFile("c", []byte("old c"), 0o666))
	if err != nil {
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

func TestRemovalsAndUpdatesAreAllOrNothing(t *testing.T) {
	for list, want := range map[string]map[string]string{
		".list":         {".": "", "b": "new", "c": "old c", ".list": "+"},
		"nowhere/.list": {".": "", "a": "old a", "c": "old c"},
	} {
		s, _ := staged(t, "b")
		if err := s.Remove("a"); err != nil {
			t.Fatal(err)
		}
		s.Update(list, func(old []byte) []byte { return append(old, '+') })
		err := s.Commit()
		if s.Discard(); (err == nil) != (list == ".list") || !maps.Equal(contents(t), want) {
			t.Errorf("updating %s: %v, leaving %v", list, err, contents(t))
		}
	}
}

func TestCallsAtOneTimeKeepEachOthersUpdates(t *testing.T) {
	t.Chdir(t.TempDir())
	var calls sync.WaitGroup
	for range 20 {
		calls.Go(func() {
			var s Set
			s.Update(".list", func(old []byte) []byte { return append(slices.Clip(old), '+') })
			if err := s.Commit(); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	if got := contents(t)[".list"]; len(got) != 20 {
		t.Errorf("%d of 20 updates are kept", len(got))
	}
}
