// Package player writes a sequence of scenes as one self-contained web page, with controls to step through them.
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

// A Player holds the colours of the web page's own text and controls.
type Player struct {
	Ink, Accent, OnAccent scene.Color
}

// A Slide is one frame of a player. All the slides' scenes must have the same size.
type Slide struct {
	Scene *scene.Scene
	Step  int    // the step's number
	Says  string // the text shown under the picture
	Delay time.Duration
}

// playerData is the JSON that player.js reads. Pieces holds the markup of every distinct SVG element.
type playerData struct {
	Frames []storedFrame     `json:"frames"`
	Pieces []string          `json:"pieces"`
	Words  map[string]string `json:"words"`
}

// A storedFrame is one slide in playerData. Its Pieces are in the format of encodeChanges.
type storedFrame struct {
	Step   int             `json:"step"`
	About  string          `json:"about"`
	Says   string          `json:"says,omitempty"`
	Delay  int64           `json:"delay,omitempty"` // in ms; omitted if the previous frame has the same
	Pieces json.RawMessage `json:"pieces"`
}

// Encode writes the web page. There must be at least one frame.
func (p Player) Encode(ctx context.Context, w io.Writer, frames iter.Seq2[Slide, error]) error {
	var (
		table  svg.ElementTable
		first  *scene.Scene
		before []int
		delay  time.Duration
		r      playerData
	)
	for f, err := range frames {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		elements := table.Add(f.Scene)
		stored := storedFrame{
			Step:   f.Step,
			About:  f.Scene.Description(),
			Says:   f.Says,
			Pieces: encodeChanges(before, elements, len(table.Elements)),
		}
		if f.Delay != delay {
			stored.Delay = f.Delay.Milliseconds()
		}
		r.Frames = append(r.Frames, stored)
		first, before, delay = cmp.Or(first, f.Scene), elements, f.Delay
	}
	r.Pieces, r.Words = table.Elements, words.Controls.In(words.Language(first.Language))
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // escaping would double the size of the SVG markup
	err := encoder.Encode(r)

	template, templateErr := web.Read("player.html")
	script, scriptErr := web.Script("player.js")
	style, styleErr := p.style(first.Background)
	if err := cmp.Or(err, templateErr, scriptErr, styleErr); err != nil {
		return err
	}
	// The last frame is also written as ordinary markup, so that it shows where scripts do not run.
	var still strings.Builder
	for _, element := range before {
		still.WriteString(table.Elements[element])
	}
	last := r.Frames[len(r.Frames)-1]
	_, err = io.WriteString(w, web.Fill(template,
		"Language", first.Language, "Title", html.EscapeString(first.Title), "Policy", web.Policy(script, style, ""),
		"Width", strconv.Itoa(first.Size.X), "Height", strconv.Itoa(first.Size.Y),
		"Still", still.String(), "About", html.EscapeString(last.About), "Says", html.EscapeString(last.Says),
		"Style", style, "Shapes", table.Definitions(), "Run", web.InScript(data.String()), "Script", script))
	return err
}

func (p Player) style(paper scene.Color) (string, error) {
	css := func(c scene.Color) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }
	controls, controlsErr := web.Read("controls.css")
	own, ownErr := web.Read("player.css")
	return fmt.Sprintf(":root { --paper: %s; --ink: %s; --accent: %s; --on-accent: %s; }\n%s%s",
		css(paper), css(p.Ink), css(p.Accent), css(p.OnAccent), controls, own), cmp.Or(controlsErr, ownErr)
}

// encodeChanges returns a frame's element indices as a JSON array. A sequence that the previous frame also has is
// shortened to [start, count], where start is its position in that frame. Total is the number of distinct
// elements.
func encodeChanges(before, elements []int, total int) []byte {
	positions := make([]int32, total) // each element's position in the previous frame plus 1, or 0 if it is absent
	for start, element := range before {
		positions[element] = int32(start + 1)
	}
	list := []byte{'['}
	for len(elements) > 0 {
		start, count := int(positions[elements[0]])-1, 0
		for start >= 0 && count < min(len(elements), len(before)-start) && before[start+count] == elements[count] {
			count++
		}
		if len(list) > 1 {
			list = append(list, ',')
		}
		if count < 2 {
			list = strconv.AppendInt(list, int64(elements[0]), 10)
		} else {
			list = fmt.Appendf(list, "[%d,%d]", start, count)
		}
		elements = elements[max(count, 1):]
	}
	return append(list, ']')
}
