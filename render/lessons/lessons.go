// Package lessons lends boardfig's own fronts the one table of lessons, to list them and to find a
// square on their boards. Like assets, it is no stable API: programs use render.Lesson.
package lessons

import "github.com/boardfig/boardfig/render/internal/trace"

// A Lesson is one row of the table.
type Lesson = trace.Lesson

// All returns the table.
func All() []Lesson { return trace.Lessons() }
