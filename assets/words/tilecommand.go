package words

// The help of the flags that describe a tiling problem.
var (
	FlagPieces = say(
		"the pieces, such as domino, T4,L4, pentominoes or '#.#/###'",
		"所用的骨牌，如 domino、T4,L4、pentominoes 或 '#.#/###'")
	FlagPiecesWanted = say(
		"the pieces that the answer must use, such as domino or T4,L4; or any",
		"答案应当使用的骨牌，如 domino 或 T4,L4；any 表示任意形状")
	FlagOnce = say("each of the pieces is used exactly once", "每块骨牌恰好用一次")
)

// Mistakes in the flags that describe a tiling problem.
var (
	HoleKeywordWithOthers = say(
		"none and random cannot go with another {--hole}; give either the squares or one of those words",
		"none 和 random 不能与别的 {--hole} 同时使用；请只写方格，或只写其中一个词")
	AnyPiecesCannotBeSolved = say(
		"any is for drawing or checking a grid; to cover a board, name the pieces, such as domino or pentominoes",
		"any 只用于绘制或检查已有的答案；要覆盖棋盘，请写出骨牌的名称，如 domino 或 pentominoes")
	AnyPiecesWithOthers = say(
		"any already allows every piece; give either any or a list of pieces",
		"any 已经包括了所有骨牌；请只写 any，或只列出骨牌")
	OnceNeedsPieces = say(
		"{--once} needs a list of the pieces that are each used once",
		"使用 {--once} 时，需要列出各用一次的骨牌",
		advise("name them, as in {--pieces=pentominoes}", "请写出它们的名称，如 {--pieces=pentominoes}"))
)
