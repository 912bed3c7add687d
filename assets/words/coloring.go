package words

// The proof by colouring that a board has no tiling.
var (
	ChequerProof = say4[Message, int, int, string](
		"there is no tiling: {1}, but the board has {2} light and {3} dark",
		"无法覆盖：{1}，但棋盘上浅色有 {2} 格，深色有 {3} 格",
		advise("draw this with {solve.EmptyTiling&Options.Fill} {4}", "可以用 {solve.EmptyTiling&Options.Fill} {4} 画出这种染色"))
	ColoringProof = say4[string, Message, List, Message](
		"there is no tiling: in the colouring {1}, {2}, but the board has {3} and {4}",
		"无法覆盖：按 {1} 染色后，{2}，但棋盘上{3}、{4}",
		advise("draw this with {solve.EmptyTiling&Options.Fill} {1}", "可以用 {solve.EmptyTiling&Options.Fill} {1} 画出这种染色"))
	CountOfColor = say2[int, Message]("{1} of {2}", "{2} 有 {1} 格")

	AnyPiece            = say("piece", "骨牌")
	CoversOneOfEach     = say1[Message]("each {1} covers one square of each colour", "每块{1}都盖住每种颜色各一格")
	CoversSeveralOfEach = say2[Message, int](
		"each {1} covers {2} squares of each colour",
		"每块{1}都盖住每种颜色各 {2} 格")
	CoversEqually = say(
		"each piece covers equally many squares of each colour",
		"每块骨牌盖住的各色方格都一样多")
	CoversEquallyWhereItFits = say(
		"wherever a piece fits, it covers equally many squares of each colour",
		"骨牌在任何放得下的位置盖住的各色方格都一样多")
)

// The lesson on colourings.
var (
	ColoringLesson = say(
		"Each piece covers one square of each colour. So dominoes cannot cover the first board. Straight "+
			"trominoes must leave a square of the commonest colour (dotted), in both colourings.",
		"每块骨牌都盖住每种颜色各一格。因此多米诺骨牌不能覆盖第一个棋盘。"+
			"直条三格骨牌留下的方格，在两种染色中都必须属于格数最多的颜色（带圆点）。")
	DominoesLabel      = say("Dominoes", "多米诺骨牌")
	TrominoesLabel     = say("Straight trominoes", "直条三格骨牌")
	OtherDiagonals     = say("The other diagonals", "换一个方向")
	LightAndDark       = say2[int, int]("{1} light, {2} dark", "浅色 {1} 格，深色 {2} 格")
	SquaresByColor     = say1[string]("{1} squares", "{1} 格")
	PlacesForTheHole   = say1[int]("{1} possible holes", "{1} 个可能的位置")
	DottedInBoth       = say("dotted both times", "两次都带圆点")
	LessonHasOwnBoards = say2[string, Option](
		"the lesson {1} always shows the same boards",
		"示意图 {1} 的棋盘是固定的",
		advise("leave out {2}", "请去掉 {2}"))
)
