// Package player writes scenes as one web page that steps through them.
package player

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/boardfig/boardfig/assets/web"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render/internal/scene"
	"github.com/boardfig/boardfig/render/internal/svg"
)

// A Player is what all its frames share. The colours are those of its own words and controls.
type Player struct {
	Ink, Accent, OnAccent scene.Color
}

// A Slide is one step. All have scenes of one size.
type Slide struct {
	Scene *scene.Scene
	Step  int
	Says  string
	Delay time.Duration
}

// A run is what player.js reads.
type run struct {
	Frames []storedFrame     `json:"frames"`
	Pieces []string          `json:"pieces"`
	Words  map[string]string `json:"words"`
}

type storedFrame struct {
	Step   int             `json:"step"`
	About  string          `json:"about"`
	Says   string          `json:"says,omitempty"`
	Delay  int64           `json:"delay,omitempty"` // where it is not that of the frame before
	Pieces json.RawMessage `json:"pieces"`
}

// Encode writes the page. There must be a frame.
func (p Player) Encode(ctx context.Context, w io.Writer, frames iter.Seq2[Slide, error]) error {
	var (
		stock  svg.ElementTable
		first  *scene.Scene
		before []int
		delay  time.Duration
		r      run
	)
	for f, err := range frames {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		pieces := stock.Add(f.Scene)
		stored := storedFrame{Step: f.Step, About: f.Scene.Description, Says: f.Says, Pieces: changes(before, pieces, len(stock.Elements))}
		if f.Delay != delay {
			stored.Delay = f.Delay.Milliseconds()
		}
		r.Frames = append(r.Frames, stored)
		first, before, delay = cmp.Or(first, f.Scene), pieces, f.Delay
	}
	r.Pieces, r.Words = stock.Elements, words.Controls.In(words.Language(first.Language))
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // which would double the size of the pieces
	err := encoder.Encode(r)

	template, templateErr := web.Read("player.html")
	script, scriptErr := web.Script("player.js")
	style, styleErr := p.style(first.Background)
	if err := cmp.Or(err, templateErr, scriptErr, styleErr); err != nil {
		return err
	}
	// The last frame stands in the markup, for wherever scripts do not run.
	var still strings.Builder
	for _, piece := range before {
		still.WriteString(stock.Elements[piece])
	}
	last := r.Frames[len(r.Frames)-1]
	_, err = io.WriteString(w, web.Fill(template,
		"Language", first.Language, "Title", html.EscapeString(first.Title), "Policy", web.Policy(script, style, ""),
		"Width", strconv.Itoa(first.Size.X), "Height", strconv.Itoa(first.Size.Y),
		"Still", still.String(), "About", html.EscapeString(last.About), "Says", html.EscapeString(last.Says),
		"Style", style, "Shapes", stock.Definitions(), "Run", web.InScript(data.String()), "Script", script))
	return err
}

func (p Player) style(paper scene.Color) (string, error) {
	css := func(c scene.Color) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }
	controls, controlsErr := web.Read("controls.css")
	own, ownErr := web.Read("player.css")
	return fmt.Sprintf(":root { --paper: %s; --ink: %s; --accent: %s; --on-accent: %s; }\n%s%s",
		css(paper), css(p.Ink), css(p.Accent), css(p.OnAccent), controls, own), cmp.Or(controlsErr, ownErr)
}

// changes lists a frame's pieces in JSON, with [place, count] for any stretch that the frame before has too.
func changes(before, pieces []int, stocked int) []byte {
	after := make([]int32, stocked) // one more than each piece's place before
	for place, piece := range before {
		after[piece] = int32(place + 1)
	}
	list := []byte{'['}
	for len(pieces) > 0 {
		place, count := int(after[pieces[0]])-1, 0
		for place >= 0 && count < min(len(pieces), len(before)-place) && before[place+count] == pieces[count] {
			count++
		}
		if len(list) > 1 {
			list = append(list, ',')
		}
		if count < 2 {
			list = strconv.AppendInt(list, int64(pieces[0]), 10)
		} else {
			list = fmt.Appendf(list, "[%d,%d]", place, count)
		}
		pieces = pieces[max(count, 1):]
	}
	return append(list, ']')
}
