// Package notation writes tilings and queens as text, lists and JSON, and reads and checks boards and answers
// as other programs print them.
//
// [Read] takes the output of any program, with its prompts, brackets and table rules, and returns the
// [Answers] in it. [Answers.Check] then gives the [Verdict]. [ReadBoard] reads a queens problem, and accepts
// the same range of layouts.
//
// Reading has four stages, each a package under internal. Package source decodes and cleans the text, table
// splits it into cells and words, form reads each block of cells as an answer, and classify gives every line
// its role. [Explain] shows the result line by line.
package notation
