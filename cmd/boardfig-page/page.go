package main

import (
	"cmp"
	"embed"
	"encoding/json"
	"html"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/web"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/boardfig-page/internal/engine"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/render/lessons"
)

//go:embed web/*.js web/*.css web/*.html
var embedded embed.FS

// A setup is the data that the page's scripts get from the builder. setup.js describes its fields.
type setup struct {
	Words    map[words.Language]map[string]string `json:"words"`
	Switches []string                             `json:"switches"`
	Menus    map[string][]choice                  `json:"menus"`
	Lessons  []string                             `json:"lessons"`
	Worker   string                               `json:"worker"`
	Unpacker string                               `json:"unpacker"`

	MostInputBytes int    `json:"mostInputBytes"`
	ChecksumFile   string `json:"checksumFile"`
}

func newSetup(worker, unpacker string) setup {
	s := setup{
		Words:          map[words.Language]map[string]string{},
		Switches:       []string{"help"},
		Menus:          menus(),
		Worker:         worker,
		Unpacker:       unpacker,
		MostInputBytes: engine.MostInputBytes,
		ChecksumFile:   checksums.FileName,
	}
	for _, f := range cli.Flags() {
		if f.Switch && !slices.Contains(s.Switches, f.Name) {
			s.Switches = append(s.Switches, f.Name)
		}
	}
	labels := maps.Clone(words.Page)
	maps.Copy(labels, words.PageMarking)
	maps.Copy(labels, words.Controls)
	for _, lesson := range lessons.All() {
		s.Lessons, labels["lesson "+lesson.Name] = append(s.Lessons, lesson.Name), lesson.About
	}
	for _, language := range []words.Language{words.English, words.Chinese} {
		s.Words[language] = labels.In(language)
	}
	return s
}

// assemble returns the whole page. For a page without a Chinese font, pass an empty chineseFont.
func assemble(c *core, font *chineseFont) (string, error) {
	sources, err := fs.Sub(embedded, "web")
	if err != nil {
		return "", err
	}
	template, templateErr := web.Read("page.html", sources)
	controls, controlsErr := web.Read("controls.css")
	style, styleErr := web.Read("page.css", sources)
	script, scriptErr := web.Script("main.js", sources)
	worker, workerErr := web.Script("worker.js", sources)
	unpacker, unpackerErr := web.Script("unpacker.js", sources)
	data, err := json.Marshal(newSetup(c.runtime+worker, unpacker))
	style += controls

	licences := c.licences
	if font.data != nil {
		licences += titled(font.family, font.notice)
	}
	needs := words.Page["old browser"]
	return web.Fill(template,
		"Policy", web.Policy(script, style, " 'wasm-unsafe-eval'; worker-src blob:; img-src blob: data:"),
		"Style", style, "Script", script, "Setup", string(data), "Core", c.packed, "Font", pack("font", font.data),
		"Version", cli.Version,
		"NeedsEnglish", words.Printer{}.Say(needs), "NeedsChinese", words.Printer{Language: words.Chinese}.Say(needs),
		"Licences", html.EscapeString(strings.ToValidUTF8(licences, "\ufffd")),
	), cmp.Or(err, templateErr, controlsErr, styleErr, scriptErr, workerErr, unpackerErr)
}
