package text

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// Where the machine has no Chinese font, each character is a box of some width, which serves as well.
func TestChineseBreaksBetweenTermsAndLeavesNoCharacterAlone(t *testing.T) {
	s := NewSetter([]Font{Sans()}, false)
	for _, sentence := range []string{
		"3. 放一块骨牌，使每个子棋盘都有特殊方格", "在左上角为 (1,\u00a05) 的 4×4 子棋盘中央放 17 号骨牌。覆盖完成。",
		"在 (4,\u00a03) 放置皇后。得到第 1 个解。", "春眠不觉晓处处闻啼鸟夜来风雨声。",
		"特殊方格 (3,\u00a03) 在左上象限，所以骨牌避开这个象限。",
	} {
		for width := 6.0; width < 26; width += 0.5 {
			runes, wrapped := s.wrapWithoutOrphans(bindWords(sentence), width)
			starts := append(lineStarts(wrapped), len(runes))
			var lines []string
			for i := range wrapped {
				unbind := strings.NewReplacer(string(wordJoiner), "", string(noBreakSpace), " ")
				line := unbind.Replace(string(runes[starts[i]:starts[i+1]]))
				lines = append(lines, line)
				if utf8.RuneCountInString(strings.Trim(line, "，。 ")) < 2 {
					t.Errorf("at %v ems, a line is %q", width, line)
				}
			}
			for _, term := range []string{
				"所以", "避开", "这个", "特殊方格", "子棋盘", "左上角", "17 号骨牌", "第 1 个解", "皇后", "完成",
			} {
				if strings.Contains(sentence, term) && !strings.Contains(strings.Join(lines, "/"), term) {
					t.Errorf("at %v ems, %s is broken: %q", width, term, lines)
				}
			}
		}
	}
}
