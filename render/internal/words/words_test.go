package words

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

func TestEveryLanguageHasEveryPhraseWithTheSameGaps(t *testing.T) {
	english, err1 := Load("en")
	chinese, err2 := Load("zh")
	if err1 != nil || err2 != nil {
		t.Fatal(err1, err2)
	}
	gaps := func(v reflect.Value) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(fmt.Sprint(v), -1)))
	}
	en, zh := reflect.ValueOf(*english), reflect.ValueOf(*chinese)
	for i := range en.NumField() {
		if en.Field(i).IsZero() || zh.Field(i).IsZero() || !slices.Equal(gaps(en.Field(i)), gaps(zh.Field(i))) {
			t.Errorf("%s is %q and %q", en.Type().Field(i).Name, en.Field(i), zh.Field(i))
		}
	}
}
