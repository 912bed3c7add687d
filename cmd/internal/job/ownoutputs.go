package job

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve/notation"
)

// IsOutputOfCheck reports whether a file holds what check writes, and nothing else. Of a file that
// is no picture, it reads no further than the first line that check would not have written.
func IsOutputOfCheck(name string, content io.Reader) bool {
	if f := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))); f.IsPicture() {
		file, err := io.ReadAll(io.LimitReader(content, notation.MaxInput))
		return err == nil && isSigned(file, f)
	}
	var header bytes.Buffer
	_ = notation.WriteVerdictHeader(&header, &notation.WriteOptions{Format: notation.CSV}) // to memory
	in := bufio.NewReader(content)
	start, _ := in.Peek(header.Len()) // a short file is no table
	switch {
	case bytes.Equal(start, header.Bytes()):
		return isVerdictTable(in)
	case bytes.HasPrefix(start, []byte(`{"version":`)):
		return isVerdictJSON(in)
	}
	return isVerdictText(in)
}

// isVerdictTable is false of a table with a column added, or with a verdict that its count of faults does not bear out.
func isVerdictTable(r io.Reader) bool {
	rows, err := csv.NewReader(r).ReadAll()
	return err == nil && !slices.ContainsFunc(rows[1:], func(row []string) bool {
		verdict, faults := row[1], row[4]
		return verdict != cmp.Or(map[string]string{"": "unreadable", "0": "valid"}[faults], "faulty")
	})
}

func isVerdictJSON(r io.Reader) bool {
	for lines := json.NewDecoder(r); lines.More(); {
		var verdict struct {
			File   string
			Faults []struct{}
		}
		if lines.Decode(&verdict) != nil || verdict.File == "" || verdict.Faults == nil {
			return false
		}
	}
	return true
}

func isVerdictText(r io.Reader) bool {
	const longestLine = 1 << 20
	lines, verdicts := bufio.NewScanner(r), 0
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		if verdictHeadline().Match(lines.Bytes()) {
			verdicts++
		} else if !explainedLine().Match(lines.Bytes()) && (verdicts == 0 || !verdictDetail().Match(lines.Bytes())) {
			return false
		}
	}
	return verdicts > 0 && lines.Err() == nil
}

// These stand for any text and any number in a sample sentence.
const (
	anyText   = "\ue000"
	anyFile   = "\ue001"
	anyNumber = 987654321
)

var (
	verdictHeadline = patternOf(
		words.VerdictValid(anyFile), words.VerdictUnreadable(anyFile, anyText), words.VerdictFaults(anyFile, 1),
		words.VerdictFaults(anyFile, anyNumber), words.VerdictMoreFaults(anyFile, anyNumber),
		words.VerdictAtLeast(anyFile, 1), words.VerdictAtLeast(anyFile, anyNumber))
	verdictDetail = patternOf(
		words.VerdictHint(anyText), words.VerdictFault(anyText, anyText),
		words.VerdictCut(anyNumber), words.VerdictCutAtLeast(anyNumber))
	explainedLine = patternOf(words.ExplainedLine(anyText, anyText, words.Verbatim(anyText)))
)

// patternOf matches a line that is one of the sentences, in either language.
func patternOf(samples ...words.Message) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		// A file's name has a folder or an extension, which tells it from a program's own "Result: valid".
		gaps := strings.NewReplacer(anyText, `.*`, anyFile, `(?:.*[/\\].+|.*\.\w+|-)`, words.Number(anyNumber).Error(), `\d+`)
		var choices []string
		for _, language := range []words.Language{words.English, words.Chinese} {
			for _, sample := range samples {
				choices = append(choices, gaps.Replace(regexp.QuoteMeta(words.Printer{Language: language}.Say(sample))))
			}
		}
		return regexp.MustCompile(`^(?:` + strings.Join(choices, "|") + `)$`)
	})
}
