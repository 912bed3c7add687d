package cli

import "testing"

func TestLengthsInChineseUnits(t *testing.T) {
	for chinese, latin := range map[string]string{
		"8厘米": "8cm", "８ 毫米": "8mm", "2.5英寸": "2.5in", "12磅": "12pt", "40像素": "40px",
	} {
		got, err := parseCell(chinese)
		if want, _ := parseCell(latin); err != nil || got != want {
			t.Errorf("%s is %v, not %v: %v", chinese, got, want, err)
		}
	}
}
