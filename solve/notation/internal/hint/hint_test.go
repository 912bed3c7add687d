package hint_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/solve/notation"
)

// hintOn returns nil also for a text that is refused, as some that are far wrong must be.
func hintOn(t *testing.T, text string, o notation.ReadOptions) *notation.Hint {
	answers, err := notation.Read(t.Context(), strings.NewReader(text), &o)
	if err != nil {
		return nil
	}
	v, _ := answers.Check(t.Context())
	return v.Hint
}

// partsOf cuts a hint into what it says of the file, and its causes.
func partsOf(h *notation.Hint) (facts, causes []string) {
	shown, blamed, found := strings.Cut(strings.TrimSuffix(h.Message, "."),
		". The textbook's program prints exactly this answer if ")
	if found {
		causes = strings.Split(blamed, ", or if ")
	}
	return strings.Split(shown, ". "), causes
}

// A claim is a kind of sentence, and the way to tell from its numbers whether it is true of a T.
type claim[T any] struct {
	pattern *regexp.Regexp
	holds   func(answer T, numbers []int) bool
}

func claimOf[T any](pattern string, holds func(T, []int) bool) claim[T] {
	return claim[T]{regexp.MustCompile("(?i)^" + pattern + "$"), holds}
}

var digits = regexp.MustCompile(`\d+`)

// confirms fails a sentence of a kind that it does not know.
func confirms[T any](claims []claim[T], answer T, sentence string) bool {
	var numbers []int
	for _, field := range digits.FindAllString(sentence, -1) {
		n, _ := strconv.Atoi(field)
		numbers = append(numbers, n)
	}
	return slices.ContainsFunc(claims, func(c claim[T]) bool {
		return c.pattern.MatchString(sentence) && c.holds(answer, numbers)
	})
}

func lineOf(numbers []int) string {
	var line []byte
	for _, n := range numbers {
		line = append(strconv.AppendInt(line, int64(n), 10), ' ')
	}
	return string(line) + "\n"
}
