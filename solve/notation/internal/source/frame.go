package source

import (
	"bytes"
	"strings"
)

// WithoutFrames replaces with spaces each frame of one of the symbols that encloses two lines or more. It must not
// be used on a problem's board, where such a frame may be blocked squares.
func WithoutFrames(text, symbols string) string {
	var out []byte
	var top string // the open frame's first line
	start, inner, at := 0, 0, 0
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		at += len(line)
		switch {
		case top != "" && bare == top && inner >= 2:
			if out == nil {
				out = []byte(text)
			}
			blankFrame(out[start:at], top)
			top = ""
		case len(bare) >= 4 && strings.Contains(symbols, bare[:1]) && strings.Trim(bare, bare[:1]+" ") == "":
			top, start, inner = bare, at-len(line), 0
		case top != "" && len(bare) > 2 && bare[0] == top[0] && bare[len(bare)-1] == top[0]:
			inner++
		default:
			top = ""
		}
	}
	if out == nil {
		return text
	}
	return string(out)
}

func blankFrame(frame []byte, top string) {
	for line := range bytes.Lines(frame) {
		if bare := bytes.TrimSpace(line); string(bare) == top {
			copy(bare, strings.Repeat(" ", len(bare)))
		} else {
			bare[0], bare[len(bare)-1] = ' ', ' '
		}
	}
}
