package words

// Pictures that check leaves out.
var (
	SeveralNotDrawn = say3[int, Message, List](
		"{1} files have no picture: {2}. They are {3}",
		"{1} 个文件没有画出图：{2}。这些文件是 {3}")
	CountIsNotDrawn = say("a count alone gives no board to draw", "只有解的个数，没有可画的棋盘")
)

// A count after the problem's board, when nothing says whether the queens have one colour or two.
var (
	CountNeedsColors = say4[Lines, string, uint64, uint64](
		"{1} gives the number of solutions as {2}; it is {3} for 2n queens, and {4} for queens of one colour",
		"{1}给出的解的个数是 {2}；2n 皇后问题应为 {3}，单色的皇后问题应为 {4}",
		advise("for 2n queens, give {ReadOptions.Double}", "如果是 2n 皇后问题，请加上 {ReadOptions.Double}"),
		advise("for one colour, give {ReadOptions.Rows}", "如果只有一种颜色，请给出 {ReadOptions.Rows}"))
	CountOfTwoColors = say1[uint64]("for 2n queens it is {1}", "2n 皇后问题则应为 {1}")
)
