package words

// Patterns and grids that cannot fill a board.
var (
	NoSuchPattern = say1[Quoted](
		"there is no pattern {1}; give chequer, rows:K, columns:K, diagonals:K or antidiagonals:K, for K colours",
		"没有名为{1}的染色方式；可以写 chequer、rows:K、columns:K、diagonals:K 或 antidiagonals:K，K 是颜色数")
	OrAFileOfValues  = say("give a file with a value for each square", "给出一个文件，其中每个方格有一个值")
	BadPatternColors = say3[Quoted, string, int](
		"the pattern {1} needs a number of colours from 2 to {3}; write it as in {2}:3",
		"染色方式{1}需要一个 2 到 {3} 之间的颜色数；请按 {2}:3 的样子写")
	FillOfOtherSize = say2[Size, Size](
		"the fill's grid is {1}, but the board is {2}; give one value for each square, or . for none",
		"填色网格是 {1}，棋盘却是 {2}；请给每个方格一个值，不填色的写 .")
	FillRowsDiffer = say3[int, int, int](
		"line {1} of the fill's grid has {2} {2:value|values}, but other lines have {3}; "+
			"write . for a square with no fill",
		"填色网格的第 {1} 行有 {2} 个值，其他行却有 {3} 个；不填色的方格请写 .")
	FillWithoutValues = say(
		"the fill's grid has no values; give a number or a label for at least one square",
		"填色网格中没有任何值；请至少给一个方格写上数或标签")
	BadFillValue = say2[Square, int](
		"the fill's value at {1} must be one line of text with at most {2} characters",
		"填色网格在 {1} 的值必须是一行文字，最多 {2} 个字符")
	TooManyCategories = say3[Square, Quoted, Limit](
		"the fill's value at {1} is {2}, which is not a number, so the values count as categories, "+
			"and these are past the limit of {3}; use only numbers, or fewer labels",
		"填色网格在 {1} 的值{2}不是数，所以各个值被当作类别，而类别超过了 {3} 种的上限；请只用数，或减少标签的种类")
	NoSquaresToFill = say(
		"this figure has no single board to fill; leave the fill out",
		"这幅图没有可以填色的单个棋盘；请去掉填色")
)

// The legend and the description of a fill.
var (
	LightSquares   = say("light", "浅色")
	DarkSquares    = say("dark", "深色")
	NumberedColor  = say1[int]("colour {1}", "颜色 {1}")
	SquaresOfColor = say2[Message, int]("{1}: {2} {2:square|squares}", "{1}：{2} 格")
	FillAbout      = say1[List]("The squares are coloured ({1}).", "方格已染色（{1}）。")
	HeatMapAbout   = say2[string, string](
		"The squares are shaded by their values, from {1} (light) to {2} (dark).",
		"方格按数值着色，从 {1}（浅）到 {2}（深）。")
)
