package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// sharedMarks are the punctuation marks that have the same code points in Chinese and English, but different shapes.
const sharedMarks = "“”‘’—…"

func isSharedMark(r rune) bool { return strings.ContainsRune(sharedMarks, r) }

// chineseMarks reports, for each character of a paragraph that contains Chinese, whether it is a shared mark that
// should have its Chinese shape. These are the marks next to a Chinese character, doubled dashes and ellipses,
// and both quotes of a pair if either one qualifies.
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

// withChineseMarks splits the marks that chineseMarks finds into runs of their own, which use the same font as
// the paragraph's Chinese characters.
func (s *Setter) withChineseMarks(runes []rune, runs []shaping.Input) (cut []shaping.Input) {
	han := slices.IndexFunc(runes, isHan)
	if han < 0 || !slices.ContainsFunc(runes, isSharedMark) {
		return runs
	}
	face, chinese := s.faces.ResolveFace(runes[han]), chineseMarks(runes)
	useChinese := func(i int) bool { return chinese[i] && canDraw(face, runes[i]) }
	for _, run := range runs {
		for start, end := run.RunStart, run.RunStart+1; end <= run.RunEnd; end++ {
			if end < run.RunEnd && useChinese(end) == useChinese(start) {
				continue
			}
			part := run
			part.RunStart, part.RunEnd = start, end
			if useChinese(start) {
				part.Face, part.Script = face, language.Han
			}
			cut, start = append(cut, part), end
		}
	}
	return cut
}
