package words

import (
	"bytes"
	"encoding/json"
	"testing"
	"unicode"
)

func TestJSONIsASCIIAndReadsBack(t *testing.T) {
	for _, text := range []string{"", "答案.txt", "8×8 <b> \"q\" \\u4e00", "𠮷👑\u2028\n"} {
		var line bytes.Buffer
		var back []string
		if err := WriteJSON(&line, []string{text}); err != nil {
			t.Fatal(err)
		}
		foreign := bytes.ContainsFunc(line.Bytes(), func(r rune) bool { return r > unicode.MaxASCII })
		if err := json.Unmarshal(line.Bytes(), &back); err != nil || foreign || back[0] != text {
			t.Errorf("%q is written as %s", text, &line)
		}
	}
}
