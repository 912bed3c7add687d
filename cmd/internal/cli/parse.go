package cli

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/render"
)

// normalize trims a value, and turns capitals and an input method's full-width forms into plain lower case.
func normalize(s string) string { return strings.ToLower(strings.TrimSpace(width.Fold.String(s))) }

// splitList splits a list at commas, and at spaces, since PowerShell turns unquoted commas into spaces.
func splitList(s string) []string {
	return strings.FieldsFunc(normalize(s), func(r rune) bool { return strings.ContainsRune(", \t\u00a0、", r) })
}

func parseInteger(s string) (int, error) {
	n, err := strconv.ParseInt(normalize(s), 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		return 0, words.NumberTooHuge
	}
	if err != nil {
		return 0, words.WriteInteger
	}
	return int(n), nil
}

func atLeast(least int) func(string) (int, error) {
	return func(s string) (int, error) {
		n, err := parseInteger(s)
		if err == nil && n < least {
			err = words.AtLeast(least)
		}
		return n, err
	}
}

func pixels(least int) func(string) (render.Length, error) {
	return func(s string) (render.Length, error) {
		n, err := atLeast(least)(strings.TrimSuffix(normalizeLength(s), "px"))
		return render.Px(n), err
	}
}

func parseDuration(s string) (time.Duration, error) {
	d, err := time.ParseDuration(normalize(s))
	if err != nil {
		return 0, words.WriteDuration
	}
	if d <= 0 {
		return 0, words.DurationOfNothing
	}
	return d, nil
}

// parseSeed drops the spaces and the line end that a list of students may leave round a number.
func parseSeed(s string) (string, error) { return strings.Trim(s, " \t\r\n\ufeff\u3000"), nil }

// normalizeLength is like normalize, and also translates the Chinese names of units.
func normalizeLength(s string) string {
	return strings.NewReplacer("厘米", "cm", "毫米", "mm", "英寸", "in", "磅", "pt", "像素", "px").Replace(normalize(s))
}

func parseLength(s string) (render.Length, error) {
	length, err := render.ParseLength(normalizeLength(s))
	if err != nil {
		return length, words.NotALength(words.Quoted(s)) // as it was typed, without its unit translated
	}
	return length, nil
}

// parseFontSize reads a length, or one of the sizes that a Chinese word processor lists, such as
// 五号, 5号 and 小四.
func parseFontSize(s string) (render.Length, error) {
	name, numbered := strings.CutSuffix(normalize(s), "号")
	if numbered || strings.HasPrefix(name, "小") {
		name = strings.NewReplacer(
			"1", "一", "2", "二", "3", "三", "4", "四", "5", "五", "6", "六", "7", "七", "8", "八",
		).Replace(name)
	}
	points, ok := map[string]float64{
		"初": 42, "小初": 36, "一": 26, "小一": 24, "二": 22, "小二": 18, "三": 16, "小三": 15,
		"四": 14, "小四": 12, "五": 10.5, "小五": 9, "六": 7.5, "小六": 6.5, "七": 5.5, "八": 5,
	}[name]
	if ok {
		return render.Pt(points), nil
	}
	length, err := parseLength(s)
	if err != nil {
		return length, words.Comma(words.Of(err), words.OrChineseSize)
	}
	return length, nil
}

func parseDPI(s string) (float64, error) {
	dpi, err := strconv.ParseFloat(normalize(s), 64)
	if err != nil || dpi <= 0 {
		return 0, words.WritePositive
	}
	return dpi, nil
}

// parseCell reads a length, where a number without a unit means pixels.
func parseCell(s string) (render.Length, error) {
	if strings.HasSuffix(normalizeLength(s), "px") || !strings.ContainsFunc(normalize(s), unicode.IsLetter) {
		return pixels(1)(s)
	}
	return parseLength(s)
}

func parseColor(s string) (render.Color, error) { return render.ParseColor(normalize(s)) }

func parseColors(s string) (colors [4]render.Color, err error) {
	err = fillColors(colors[:], s, words.WriteFourColors)
	return colors, err
}

func parseSquares(s string) (colors [2]render.Color, err error) {
	err = fillColors(colors[:], s, words.WriteTwoColors)
	return colors, err
}

func fillColors(colors []render.Color, s string, miscounted func(given int) words.Message) (err error) {
	names := splitList(s)
	if len(names) != len(colors) {
		return miscounted(len(names))
	}
	for i := 0; i < len(names) && err == nil; i++ {
		colors[i], err = render.ParseColor(names[i])
	}
	return err
}

func parseRate(s string) (int, error) {
	fps, err := parseInteger(s)
	if err == nil && (fps < 1 || fps > render.MaxFPS) {
		err = words.FromTo(1, render.MaxFPS)
	}
	return fps, err
}

func parseDepth(text string) (levels int, err error) {
	depth, err := atLeast(0)(text)
	return depth + 1, err
}

func parseStep(text string) (int, error) {
	if normalize(text) == "last" {
		return render.LastStep, nil
	}
	n, err := atLeast(0)(text)
	if err != nil {
		return 0, words.WriteStep
	}
	return n, nil
}

// setSteps reads the value of --steps: a range, or a list of steps and of ranges that have both ends.
func (r *request) setSteps(text string) (err error) {
	const longest = 100_000 // a range in a list is stored step by step
	r.selection.From, r.selection.Count, r.listedSteps = 0, 0, nil
	list := strings.FieldsFunc(normalize(text), func(c rune) bool { return c == ',' || c == '、' })
	if len(list) == 0 || len(list) == 1 && strings.Contains(list[0], ":") {
		r.selection.From, r.selection.Count, err = parseRange(text)
		return err
	}
	for _, item := range list {
		var from int
		count := 1
		if strings.Contains(item, ":") {
			from, count, err = parseRange(item)
		} else {
			from, err = parseStep(item)
		}
		if err != nil || count == 0 || count > longest {
			return words.WriteRange
		}
		for i := range count {
			r.listedSteps = append(r.listedSteps, from+i)
		}
	}
	return nil
}

// parseRange reads "A:B", where either end may be left out. A count of 0 runs to the last step.
func parseRange(text string) (from, count int, err error) {
	first, last, found := strings.Cut(normalize(text), ":")
	if !found {
		return 0, 0, words.WriteRange
	}
	from, fromErr := parseStep(cmp.Or(first, "0"))
	to, toErr := parseStep(cmp.Or(last, "last"))
	if err := cmp.Or(fromErr, toErr); err != nil || to == render.LastStep {
		return from, 0, err
	}
	if to < from || from == render.LastStep {
		return 0, 0, words.RangeBackwards
	}
	return from, to - from + 1, nil
}
