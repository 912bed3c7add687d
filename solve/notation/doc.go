// Package notation writes tilings and queens as text, lists and JSON, and reads
// and checks boards and answers as other programs print them.
//
// [Read] takes the output of any program, with its prompts, brackets and table
// rules, and returns the [Answers] in it; [Answers.Check] gives the [Verdict].
// [ReadBoard] reads a queens problem with the same tolerance.
//
// Reading goes in four stages, each a package under internal: source gives clean
// lines, table splits them into cells and prose, form reads each block as an answer,
// and sift gives every line its role. [Explain] shows the result line by line.
package notation
