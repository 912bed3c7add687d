package job

import (
	"bytes"
	"io"
	"io/fs"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// FontData returns the bytes of a font file.
func FontData(r io.Reader) ([]byte, error) {
	const mebibytes = 256
	return readAtMost(r, mebibytes<<20, words.FontTooLarge(mebibytes))
}

func readListing(r io.Reader) (render.Listing, error) {
	tooLarge := words.ListingFarTooLarge(render.MaxListingSize>>20, render.MaxListingLines, render.MaxListingWidth)
	data, err := readAtMost(r, render.MaxListingSize, tooLarge)
	if err != nil {
		return render.Listing{}, err
	}
	text, err := notation.ReadText(bytes.NewReader(data), "")
	if err != nil {
		return render.Listing{}, err
	}
	return render.ParseListing(text)
}

// readAtMost returns all of r, or fails with tooLarge as soon as it is known to have more than
// limit bytes. A file tells that by its size, and a stream by one byte too many.
func readAtMost(r io.Reader, limit int64, tooLarge error) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
			return nil, tooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}
