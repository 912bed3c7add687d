// Package lessons exports the internal table of lessons to boardfig's own command and web page, which use it to
// list the lessons and to locate squares on their boards. Like package assets, it is not a stable API; other
// programs should use render.Lesson.
package lessons

import "github.com/boardfig/boardfig/render/internal/trace"

// A Lesson describes one lesson: its name, and the options that it accepts.
type Lesson = trace.Lesson

// All returns every lesson.
func All() []Lesson { return trace.Lessons() }
