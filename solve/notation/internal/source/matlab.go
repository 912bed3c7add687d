package source

import (
	"regexp"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets/errs"
	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

var columnsTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:Columns?|列)? *(\d+)(?: *(?:through|and|至) *\d+)? *列?:?$`)
})

// firstColumn returns the number that begins a title such as "Columns 14 through 16".
func firstColumn(line string) string {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "Column") && !strings.Contains(line, "列") {
		return ""
	}
	if match := columnsTitle().FindStringSubmatch(line); match != nil {
		return match[1]
	}
	return ""
}

// rejoinColumns puts together a matrix that MATLAB, Octave or R has split to fit its
// window. Each whole row takes the line of its first part, and later lines keep theirs.
func rejoinColumns(text string) (string, error) {
	if !strings.Contains(text, "Columns 1 ") && !strings.Contains(text, "1 至 ") {
		return text, nil
	}
	var out strings.Builder
	out.Grow(len(text))
	for rest := text; rest != ""; {
		line, after, _ := strings.Cut(rest, "\n")
		rest = after
		if firstColumn(line) != "1" {
			out.WriteString(line + "\n")
			continue
		}
		out.WriteString("\n")
		parts, after := nextPart(rest)
		leading := len(rest) - len(strings.TrimLeft(rest, " \n"))
		rows := make([][]byte, len(parts))
		for {
			if len(parts) != len(rows) {
				end := strings.Count(strings.TrimRight(text[:len(text)-len(after)], " \n"), "\n") + 1
				return "", errs.BadInput(words.ColumnsCutShort(words.Line(end), len(parts), len(rows)))
			}
			for i, part := range parts {
				rows[i] = append(rows[i], part...)
			}
			title, more, _ := strings.Cut(strings.TrimLeft(after, " \n"), "\n")
			if first := firstColumn(title); first == "" || first == "1" {
				break
			}
			parts, after = nextPart(more)
		}
		above := strings.Count(rest[:leading], "\n")
		out.WriteString(strings.Repeat("\n", above))
		for _, row := range rows {
			out.Write(append(row, '\n'))
		}
		out.WriteString(strings.Repeat("\n", max(strings.Count(rest[:len(rest)-len(after)], "\n")-above-len(rows), 0)))
		rest = after
	}
	return out.String(), nil
}

// nextPart returns the indented lines that come next, and the text after them.
func nextPart(text string) (lines []string, rest string) {
	for rest = text; rest != "" && len(lines) <= solve.MaxSide; {
		line, after, _ := strings.Cut(rest, "\n")
		blank := strings.TrimSpace(line) == ""
		if blank && lines != nil || !blank && (line[0] != ' ' || firstColumn(line) != "") {
			break
		}
		if !blank {
			lines = append(lines, line)
		}
		rest = after
	}
	return lines, rest
}
