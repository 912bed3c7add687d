package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheProgramCarriesEveryExample(t *testing.T) {
	paths, _ := filepath.Glob("../../../assets/examples/*") // the pattern is well formed
	var names []string
	for _, path := range paths {
		name := filepath.Base(path)
		names = append(names, name)
		want, _ := os.ReadFile(path)
		if got, err := readExample(name); err != nil || len(got) == 0 || !bytes.Equal(got, want) {
			t.Errorf("%s differs from its file: %v", name, err)
		}
	}
	if !slices.Equal(names, exampleNames()) {
		t.Errorf("the folder has %v, but the list has %v", names, exampleNames())
	}
}
