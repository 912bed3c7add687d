package words

// The types of a phrase's arguments. An argument may also be an int, a uint64, a string (the user's own
// text, or a name that is the same in every language), a Message or an error.

// An Option is a setting by its Go name, such as "Options.Width", or by its flag, such as "--sheet".
type Option string

// A Square is counted from 0 here, and printed from 0 or 1, as the reader counts.
type Square struct{ Row, Col int }

// An Index is a row or a column. Like a Square, it is counted from 0 and printed as the reader counts.
type Index int

// A Size is a board's rows and columns, or a picture's width and height.
type Size struct{ Rows, Cols int }

// Lines are a range of a file's lines, from 1, with both ends included.
type Lines struct{ First, Last int }

// Line returns the range of one line.
func Line(n int) Lines { return Lines{n, n} }

// A Limit is a round number, printed with commas between the thousands.
type Limit int

// Quoted is the user's own text, shown between quotation marks.
type Quoted string

// Squares is a list of squares, of which only the first few are shown. More is the number of the others.
type Squares struct {
	Shown []Square
	More  int
}

// A List is printed with commas between its messages: "a, b, c".
type List []Message

// Names returns a List of names that are the same in every language.
func Names[T ~string](names ...T) List {
	list := make(List, len(names))
	for i, name := range names {
		list[i] = Verbatim(string(name))
	}
	return list
}

// A Sayer is a value from another package that formats itself for a Printer.
type Sayer interface{ Say(Printer) string }

// The phrases that only wrap an argument, or join other messages.
var (
	Verbatim   = say1[string]("{1}", "{1}")
	Formula    = say1[string]("{${1}$}", "{${1}$}")
	InQuotes   = say1[Quoted]("{1}", "{1}")
	Number     = say1[int]("{1}", "{1}")
	IndexOnly  = say1[Index]("{1}", "{1}")
	OptionName = say1[Option]("{1}", "{1}")
	Said       = say1[Sayer]("{1}", "{1}")
	Because    = say1[error]("{1}", "{1}")
	Ellipsis   = say("…", "…")

	Then  = say2[Message, Message]("{1} {2}", "{1}{2}")
	Comma = say2[Message, Message]("{1}, {2}", "{1}，{2}")
	About = say2[Message, error]("{1}: {2}", "{1}：{2}")
	And   = say2[List, Message]("{1} and {2}", "{1} 和 {2}")

	// Besides adds advice to a message, and Otherwise adds an alternative to the message's own advice.
	Besides   = say2[Message, Message]("{1}", "{1}", advise("{2}", "{2}"))
	Otherwise = say2[Message, Message]("{1}", "{1}", or("{2}", "{2}"))
)

// The phrases that the printer itself uses, to join advice and to format arguments.
var (
	beforeAdvice      = say("; ", "；")
	beforeAlternative = say(", or ", "，或")
	betweenOptions    = say(" and ", " 和 ")
	beforeLastOption  = say(" or ", " 或 ")

	listSeparator   = say(", ", "、")
	squareSeparator = say(" ", "、")
	square          = say2[Index, Index]("{1},{2}", "({1}, {2})")
	moreSquares     = say2[string, int]("{1} and {2} more", "{1} 以及另外 {2} 格")
	oneLine         = say1[int]("line {1}", "第 {1} 行")
	severalLines    = say2[int, int]("lines {1}–{2}", "第 {1}–{2} 行")
	quoted          = say1[string](`"{1}"`, "“{1}”")
)
