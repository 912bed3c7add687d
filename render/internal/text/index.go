//go:build !js

package text

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// A fontIndex lists the fonts in some folders. The font library has its own index, but that fails entirely if one
// file is bad or if it cannot save its cache. This one reads only each font's name at first, which is fast enough
// to need no cache.
type fontIndex struct {
	faces []*indexedFace

	mu       sync.Mutex
	failures []*fs.PathError
}

// An indexedFace is one face in a font file. Its character map and its outlines are read when first needed.
type indexedFace struct {
	fontIndex *fontIndex
	file      string
	index     int
	family    string
	aspect    font.Aspect

	characters func() font.Cmap // returns nil if the character map cannot be read
	open       func() (Font, bool)
}

var errDamaged = errors.New("damaged")

var fontExtensions = []string{".ttf", ".otf", ".ttc", ".otc", ".woff", ".dfont"}

func scan(folders []string) *fontIndex {
	s, seen := &fontIndex{}, map[string]bool{}
	for _, folder := range folders {
		s.addFolder(folder, seen)
	}
	return s
}

func (s *fontIndex) addFolder(folder string, seen map[string]bool) {
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	if seen[folder] {
		return
	}
	seen[folder] = true
	entries, err := os.ReadDir(folder)
	s.recordFailure(folder, err)
	for _, entry := range entries {
		name, kind := filepath.Join(folder, entry.Name()), entry.Type()
		if kind&fs.ModeSymlink != 0 {
			kind = 0 // treat a broken link as a file, so that opening it records the failure
			if info, err := os.Stat(name); err == nil {
				kind = info.Mode().Type()
			}
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case kind.IsDir():
			s.addFolder(name, seen)
		case kind.IsRegular() && slices.Contains(fontExtensions, strings.ToLower(filepath.Ext(name))):
			s.addFile(name)
		}
	}
}

func (s *fontIndex) addFile(file string) {
	s.read(file, func(loaders []*opentype.Loader) bool {
		for i, loader := range loaders {
			if !loader.HasTable(opentype.MustNewTag("cmap")) {
				return false
			}
			about := describe(loader)
			family := font.NormalizeFamily(about.Family)
			f := &indexedFace{fontIndex: s, file: file, index: i, family: family, aspect: about.Aspect}
			f.characters, f.open = sync.OnceValue(f.readCharacters), sync.OnceValues(f.readWhole)
			s.faces = append(s.faces, f)
		}
		return true
	})
}

// read opens a font file and calls use with its faces. If the file cannot be opened or parsed, or use returns
// false, it records the failure.
func (s *fontIndex) read(file string, use func([]*opentype.Loader) bool) {
	f, err := os.Open(file)
	if err != nil {
		s.recordFailure(file, err)
		return
	}
	defer f.Close()
	ok := withoutPanic(func() bool {
		loaders, err := opentype.NewLoaders(f)
		return err == nil && use(loaders)
	})
	if !ok {
		s.recordFailure(file, errDamaged)
	}
}

func (s *fontIndex) recordFailure(path string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && !slices.ContainsFunc(s.failures, func(e *fs.PathError) bool { return e.Path == path }) {
		s.failures = append(s.failures, &fs.PathError{Op: "read", Path: path, Err: err})
	}
}

func (s *fontIndex) unreadable() []*fs.PathError {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.failures)
}

func (f *indexedFace) read(use func(*opentype.Loader) bool) {
	f.fontIndex.read(f.file, func(loaders []*opentype.Loader) bool {
		return f.index < len(loaders) && use(loaders[f.index])
	})
}

func (f *indexedFace) has(r rune) bool {
	if f.characters() == nil {
		return false
	}
	_, ok := f.characters().Lookup(r)
	return ok
}

func (f *indexedFace) readCharacters() (characters font.Cmap) {
	f.read(func(loader *opentype.Loader) bool {
		raw, _ := loader.RawTable(opentype.MustNewTag("cmap")) // a missing table fails to parse below
		table, _, err := tables.ParseCmap(raw)
		if err == nil {
			// An unsupported old encoding does not mean that the file is damaged.
			characters, _, _ = font.ProcessCmap(table, tables.FPNone)
		}
		return err == nil
	})
	return characters
}

func (f *indexedFace) readWhole() (whole Font, ok bool) {
	f.read(func(loader *opentype.Loader) bool {
		whole, ok = load(loader)
		return ok
	})
	return whole, ok
}
