package job

import (
	"cmp"
	"context"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
	"github.com/boardfig/boardfig/render"
	"github.com/boardfig/boardfig/solve/notation"
)

// namePlaceholder is where an output's name takes that of an input.
var namePlaceholder = regexp.MustCompile(`\{name\}`)

func (o Output) isPerInput() bool { return namePlaceholder.MatchString(o.Name) }

func (o Output) named(name string) string {
	return namePlaceholder.ReplaceAllLiteralString(o.Name, name)
}

// NamesFor returns the files that an output stands for, given the inputs.
func (o Output) NamesFor(inputs []Submission) (names []string) {
	if !o.isPerInput() {
		return []string{o.Name}
	}
	for _, name := range feedbackNames(inputs) {
		names = append(names, o.named(name))
	}
	return names
}

func (s Submission) shortName() string {
	return safeFileName(stem(path.Base(strings.ReplaceAll(s.Name, `\`, "/"))))
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// feedbackNames returns a name for each input's own outputs: that of its file, or where it has a folder
// of its own or two would clash, that with its folders too. Case is ignored, as Windows and macOS do.
func feedbackNames(inputs []Submission) []string {
	names, uses := make([]string, len(inputs)), map[string]int{}
	for i, input := range inputs {
		names[i] = input.shortName()
		uses[strings.ToLower(names[i])]++
	}
	isShort := func(i int) bool { return uses[strings.ToLower(names[i])] == 1 && !inputs[i].InOwnFolder }
	taken := map[string]bool{}
	for i, name := range names {
		if isShort(i) {
			taken[strings.ToLower(name)] = true
		}
	}
	for i := range names {
		if isShort(i) {
			continue
		}
		long := safeFileName(stem(inputs[i].Name))
		names[i] = long
		for n := 2; taken[strings.ToLower(names[i])]; n++ {
			names[i] = long + "-" + strconv.Itoa(n)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

// deviceName matches what Windows takes for a device, whatever the extension.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// safeFileName makes one part of a path out of any name, so that it leads nowhere else.
func safeFileName(name string) string {
	const longest = 180 // bytes; most file systems allow 255
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, escapeName(name))
	name = strings.Trim(strings.ToValidUTF8(name[max(len(name)-longest, 0):], ""), ".- ")
	if deviceName.MatchString(name) {
		return "_" + name
	}
	return cmp.Or(name, "_")
}

// giveFeedback writes one input's own outputs. A picture that cannot be made costs only a warning.
func (c *checker) giveFeedback(ctx context.Context, checked outcome, name string) error {
	var figure *render.Figure
	for _, o := range c.perInput {
		content := func(w io.Writer) error {
			return cmp.Or(notation.WriteVerdictHeader(w, o.writeOptions(c.Options.Base)), c.writeOutcome(w, o, checked))
		}
		if o.IsPicture() {
			err := checked.err
			if figure == nil && err == nil {
				figure, _, err = c.figureOf(ctx, checked)
			}
			if err = cmp.Or(err, figure.Check(render.Format(o.Format))); err != nil {
				c.Warn(words.NotDrawn(InputName(checked.verdict.File), words.Of(err)))
				if err := c.removeOldPicture(o.named(name)); err != nil {
					return err
				}
				continue
			}
			for _, warning := range figure.Warnings(render.Format(o.Format)) {
				c.Warn(words.About(InputName(checked.verdict.File), warning))
			}
			content = func(w io.Writer) error { return figure.Encode(ctx, w, render.Format(o.Format)) }
		}
		if err := c.write(o.named(name), content); err != nil {
			return err
		}
	}
	return nil
}

// removeOldPicture removes the picture of an earlier answer, unless someone has edited it.
func (c *checker) removeOldPicture(name string) error {
	removed, err := c.removeUnedited(checksums.CheckOutput, name)
	if removed {
		c.removed = append(c.removed, name)
	} else if c.HasContent(name) {
		c.kept = append(c.kept, name)
	}
	return err
}

// warnOfLeftovers points out feedback that this run has not renewed, since it may be handed out with the rest.
func (c *checker) warnOfLeftovers(earlier []string) {
	key := func(name string) string { return strings.ToLower(filepath.Clean(name)) }
	seen := map[string]bool{}
	for _, name := range slices.Concat(c.written, c.removed) {
		seen[key(name)] = true
	}
	var left []string
	for _, name := range slices.Concat(c.kept, earlier) {
		if !seen[key(name)] {
			seen[key(name)] = true
			left = append(left, name)
		}
	}
	if len(left) > 0 {
		c.Warn(words.FeedbackLeftOver(len(left), InputName(left[0])))
	}
}

// figureOf draws all of an input's answers, or the first at fault where they are too many.
func (c *checker) figureOf(ctx context.Context, checked outcome) (_ *render.Figure, board Size, _ error) {
	pick := 0
	if c.Compare || len(checked.answers.Tilings())+len(checked.answers.Placements()) > render.MaxPanels {
		pick = cmp.Or(firstAtFault(checked.verdict), 1)
	}
	r, err := c.answersResult(ctx, checked.answers, pick)
	if err != nil {
		return nil, board, err
	}
	if c.Compare {
		r.compare(ctx, checked.answers, checked.verdict, pick)
	}
	request := c.Request
	request.dropIdleDefaults(r)
	options := request.optionsOn(r.board)
	options.Finding = findingOf(verdictOn(checked.verdict, pick, true), options.Language)
	if len(c.Inputs) > 1 && !r.panels {
		lowerResolution(options, r.board)
	}
	figure, err := r.picture(options)
	if err == nil {
		c.shown |= Picture | Colors | shownOnBoards(r.kind)
		c.divided = c.divided || anyDivided(checked.answers.Tilings()...)
	}
	return figure, r.board, err
}

// lowerResolution halves the default resolution of a small board: a class's pictures are read on a
// screen, and are then written three times as fast.
func lowerResolution(o *render.Options, board Size) {
	const dpi, boardPixels, largestCell, largestSide = 150, 500, 60, 16
	var unset render.Length
	sized := cmp.Or(o.Cell, o.Width, o.Height) != unset || o.DPI != 0
	if side := max(board.Rows, board.Cols); side <= largestSide && !sized {
		o.DPI, o.Cell = dpi, render.Px(min(boardPixels/side, largestCell))
	}
}
