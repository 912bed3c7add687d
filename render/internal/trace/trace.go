// Package trace turns each algorithm, answer and lesson into steps, for package frames to lay out. It is the only part
// of render that knows an algorithm.
package trace

import (
	"strings"

	"github.com/boardfig/boardfig/render/internal/panel"
)

func mapped[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

func vectorOf(values ...string) string { return "(" + strings.Join(values, ", ") + ")" }

// highlightAt returns Current for the last node of a path, and OnPath for those before it.
func highlightAt(index, length int) panel.Highlight {
	switch {
	case index == length-1:
		return panel.Current
	case index < length:
		return panel.OnPath
	}
	return panel.NoHighlight
}
