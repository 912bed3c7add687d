package source

import (
	"archive/zip"
	"slices"
	"strings"
)

// signatures mark gzip, 7z, RAR, xz, Zstandard, bzip2 and tar, each at its offset.
var signatures = []struct {
	at    int
	bytes string
}{
	{0, "\x1f\x8b\x08"}, {0, "7z\xbc\xaf"}, {0, "Rar!\x1a"}, {0, "\xfd7zXZ"}, {0, "\x28\xb5\x2f\xfd"},
	{4, "1AY&SY"}, {257, "ustar\x00"}, {257, "ustar  \x00"},
}

// isArchive reports whether the bytes are files packed together. Office and OpenDocument
// files are zips too, but unpacking one would not help.
func isArchive(raw string) bool {
	for _, s := range signatures {
		if strings.HasPrefix(raw[min(s.at, len(raw)):], s.bytes) {
			return true
		}
	}
	if !strings.HasPrefix(raw, "PK") {
		return false
	}
	packed, _ := zip.NewReader(strings.NewReader(raw), int64(len(raw))) // nil unless it is a zip
	return packed != nil && !slices.ContainsFunc(packed.File, func(f *zip.File) bool {
		return f.Name == "[Content_Types].xml" || f.Name == "mimetype"
	})
}
