package notation

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
	"github.com/boardfig/boardfig/solve/internal/slice"
)

// WriteVerdict writes a verdict as one line of JSON, as one row of CSV or, in the other
// formats, as a line for people with the hint and twenty faults under it. It is in the
// verdict's own language: see [Verdict.In].
func WriteVerdict(w io.Writer, v Verdict, o *WriteOptions) error {
	if o != nil && o.Format == CSV {
		return writeRows(w, "", verdictRow(v))
	}
	return write(w, o, func(p *printer) error {
		if p.Format == JSON {
			return verdictJSON(p.out, v)
		}
		return p.send(verdictText(v))
	})
}

// WriteVerdictHeader writes what goes before the first verdict. Only CSV has anything: the
// names of its columns, after the byte-order mark by which Excel knows UTF-8.
func WriteVerdictHeader(w io.Writer, o *WriteOptions) error {
	if o == nil || o.Format != CSV {
		return nil
	}
	return writeRows(w, "\ufeff", verdictColumns)
}

func writeRows(w io.Writer, before string, table ...[]string) error {
	return write(w, nil, func(p *printer) error {
		rows := csv.NewWriter(p.out)
		rows.UseCRLF = true
		if err := p.send(before); err != nil {
			return err
		}
		return rows.WriteAll(table)
	})
}

func verdictRow(v Verdict) []string {
	verdict, faults := "faulty", strconv.Itoa(len(v.Faults))
	var why string
	switch {
	case v.Error != "":
		return []string{asText(v.File), "unreadable", "", "", "", asText(v.Error)}
	case v.Valid():
		verdict, why = "valid", v.Note+v.Warning
		if v.Note != "" && v.Warning != "" {
			why = v.language.Explain(words.Besides(words.Verbatim(v.Note), words.Verbatim(v.Warning)), v.base)
		}
	case v.Hint != nil:
		why = v.Hint.Message
	default:
		why = v.Faults[0].Message
	}
	if v.More {
		faults += "+"
	}
	return []string{asText(v.File), verdict, string(v.Kind), fmt.Sprintf("%dx%d", v.Rows, v.Cols), faults, asText(why)}
}

// asText keeps a spreadsheet from taking a cell for a formula, as a leading apostrophe does.
func asText(cell string) string {
	cell = words.Printer{}.Say(words.Verbatim(strings.ToValidUTF8(cell, "\ufffd")))
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

func verdictText(v Verdict) string {
	lines := []words.Message{words.VerdictFaults(v.File, len(v.Faults))}
	switch {
	case v.Error != "":
		lines[0] = words.VerdictUnreadable(v.File, v.Error)
	case v.Valid() && v.Note != "":
		lines[0] = words.VerdictValidWithNote(v.File, v.Note)
	case v.Valid():
		lines[0] = words.VerdictValid(v.File)
	case v.More && len(v.Faults) == mostFaults:
		lines[0] = words.VerdictMoreFaults(v.File, len(v.Faults))
	case v.More:
		lines[0] = words.VerdictAtLeast(v.File, len(v.Faults))
	}
	if v.Hint != nil {
		lines = append(lines, words.VerdictHint(v.Hint.Message))
	}
	kinds, cut := byKind(v.Faults), words.VerdictCut
	if v.More {
		cut = words.VerdictCutAtLeast
	}
	for i, shown := range shares(kinds, faultsShown) {
		for _, f := range kinds[i][:shown] {
			lines = append(lines, words.VerdictFault(string(f.Code), f.Message))
		}
		if shown < len(kinds[i]) {
			lines = append(lines, cut(len(kinds[i])-shown))
		}
	}
	text := v.Explanation.Lines(v.language)
	for _, line := range lines {
		text = append(text, v.language.Explain(line, v.base))
	}
	return strings.Join(text, "\n") + "\n"
}

func verdictJSON(w io.Writer, v Verdict) error {
	type finding struct {
		Code    string   `json:"code"`
		Squares [][2]int `json:"squares"`
		Message string   `json:"message"`
		Answer  int      `json:"answer,omitempty"`
	}
	line := struct {
		Version int       `json:"version"`
		File    string    `json:"file"`
		Error   string    `json:"error,omitempty"`
		Valid   *bool     `json:"valid,omitempty"`
		Kind    Kind      `json:"kind,omitempty"`
		Hint    *finding  `json:"hint,omitempty"`
		Faults  []finding `json:"faults"`
		More    bool      `json:"more,omitempty"`
		Reading string    `json:"reading,omitempty"`
		Warning string    `json:"warning,omitempty"`
		Note    string    `json:"note,omitempty"`
		Lines   []string  `json:"lines,omitempty"`
	}{
		Version: jsonVersion, File: v.File, Error: v.Error, Kind: v.Kind, Faults: []finding{}, More: v.More,
		Reading: v.Reading, Warning: v.Warning, Note: v.Note, Lines: v.Explanation.Lines(v.language),
	}
	if v.Error == "" {
		line.Valid = new(v.Valid())
	}
	if h := v.Hint; h != nil {
		line.Hint = &finding{Code: string(h.Code), Squares: pairsOf(h.Squares), Message: h.Message}
	}
	for _, f := range v.Faults {
		line.Faults = append(line.Faults, finding{string(f.Code), pairsOf(f.Squares), f.Message, f.Answer})
	}
	return words.WriteJSON(w, line)
}

func pairsOf(squares []solve.Square) [][2]int {
	return slice.Map(squares, func(s solve.Square) [2]int { return [2]int{s.Row, s.Col} })
}
