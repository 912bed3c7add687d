package cli

import (
	"context"
	"io"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/notation"
)

// patternExamples are offered for completion, and suggested for a mistyped name.
var patternExamples = []string{"chequer", "rows:2", "columns:2", "diagonals:3", "antidiagonals:3", "none"}

// A loadedFill is the fill that --fill names.
type loadedFill struct {
	fill render.Fill
	size Size // of a file's grid; zero for a pattern, which suits any board
}

func (f loadedFill) suits(info *resultInfo) bool {
	return info.drawn.hasBoards() && (f.size == Size{} || f.size == info.board)
}

// loadFill takes "none", the name of a pattern, or that of a file.
func (c *call) loadFill(ctx context.Context, name string) (loadedFill, error) {
	pattern, notAPattern := solve.ParsePattern(normalize(name))
	switch {
	case name == "" || normalize(name) == "none":
		return loadedFill{}, nil
	case notAPattern == nil:
		return loadedFill{fill: render.PatternFill(pattern)}, nil
	case !strings.ContainsAny(name, `./\`) && name != fileio.Standard && !c.files.HasContent(name):
		why := words.Of(notAPattern)
		if why.Resembles(words.NoSuchPattern("")) {
			why = withSuggestion(words.Otherwise(why, words.OrAFileOfValues), closest(normalize(name), patternExamples))
		}
		return loadedFill{}, why
	}
	return fileio.Parse(c.files, name, func(r io.Reader) (loadedFill, error) {
		grid, err := notation.ReadValues(ctx, r, &notation.BoardOptions{Encoding: c.encoding})
		if err != nil {
			return loadedFill{}, err
		}
		loaded := loadedFill{render.GridFill(grid), Size{Rows: len(grid), Cols: len(grid[0])}}
		return loaded, (&render.Options{Fill: loaded.fill, Base: c.style.Base}).Check()
	})
}
