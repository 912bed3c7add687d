package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// Chinese shares the codes of these marks with English, but not their forms.
const sharedMarks = "“”‘’—…"

func isSharedMark(r rune) bool { return strings.ContainsRune(sharedMarks, r) }

// chineseMarks tells which shared marks of a paragraph with Chinese in it belong to that: those next to
// a Chinese character, doubled dashes and ellipses, and both quotes of a pair if either does.
func chineseMarks(runes []rune) []bool {
	besideChinese := func(i, step int) bool {
		for i += step; 0 <= i && i < len(runes); i += step {
			if r := runes[i]; !isSharedMark(r) && !isBlank(r) {
				return isHan(r) || strings.ContainsRune("，。、；：？！（）《》【】", r)
			}
		}
		return false
	}
	isLatin := func(i int) bool { return 0 <= i && i < len(runes) && unicode.Is(unicode.Latin, runes[i]) }
	chinese, opened := make([]bool, len(runes)), map[rune]int{}
	for i, r := range runes {
		if !isSharedMark(r) {
			continue
		}
		chinese[i] = besideChinese(i, -1) || besideChinese(i, 1)
		start, closes := opened[r]
		switch {
		case r == '“' || r == '‘':
			opened[r+1] = i // the closing quote has the next code
		case r == '’' && isLatin(i-1) && (!closes || isLatin(i+1)): // an apostrophe
			chinese[i] = false
		case closes:
			either := chinese[start] || chinese[i]
			chinese[start], chinese[i] = either, either
			delete(opened, r)
		case i > 0 && runes[i-1] == r:
			chinese[i-1], chinese[i] = true, true
		}
	}
	return chinese
}

// withChineseMarks cuts those marks out of the runs, and gives them the face of the paragraph's Chinese.
func (s *Setter) withChineseMarks(runes []rune, runs []shaping.Input) (cut []shaping.Input) {
	han := slices.IndexFunc(runes, isHan)
	if han < 0 || !slices.ContainsFunc(runes, isSharedMark) {
		return runs
	}
	face, chinese := s.faces.ResolveFace(runes[han]), chineseMarks(runes)
	moves := func(i int) bool { return chinese[i] && draws(face, runes[i]) }
	for _, run := range runs {
		for start, end := run.RunStart, run.RunStart+1; end <= run.RunEnd; end++ {
			if end < run.RunEnd && moves(end) == moves(start) {
				continue
			}
			part := run
			part.RunStart, part.RunEnd = start, end
			if moves(start) {
				part.Face, part.Script = face, language.Han
			}
			cut, start = append(cut, part), end
		}
	}
	return cut
}
