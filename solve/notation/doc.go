// Package notation writes tilings and queens as text, lists and JSON, and reads
// and checks boards and answers as other programs print them.
//
// [Read] takes the output of any program, with its prompts, brackets and table
// rules, and returns the [Answers] in it; [Answers.Check] gives the [Verdict].
// [ReadBoard] reads a queens problem with the same tolerance.
//
// Reading goes in stages: decode the bytes, undo layouts that span lines (LaTeX,
// frames, MATLAB's split matrices), scan lines into rows of cells, recut cells
// that run together, group rows into blocks, interpret each block, and sift the
// answers from what surrounds them.
package notation
