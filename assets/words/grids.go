package words

// The faults of a grid with named pieces.
var (
	NotANamedPiece = say3[string, int, Squares](
		"tile {1} is none of the given pieces: it has {2} {2:square|squares}, {3}",
		"{1} 号骨牌不是题目给定的骨牌：它占了 {2} 格，即 {3}")
	PieceReused = say4[string, Squares, string, string](
		"tile {1}, on {2}, is one {3} too many: tile {4} is that piece already",
		"{2} 上的 {1} 号骨牌重复使用了 {3}：{4} 号骨牌已经是这种骨牌")
	PieceLeftOut     = say1[string]("the piece {1} is left out", "骨牌 {1} 没有用上")
	UncoveredOrHoles = say2[Squares, string](
		"no tile covers {1}, where the grid has {2}; if the problem has holes there, give them",
		"{1} 没有被骨牌覆盖，那里写的是 {2}；若题目在那里有特殊方格，请把它们指明")
	HolesUnwanted = say1[Squares](
		"the problem has no hole at {1}",
		"题目在 {1} 没有特殊方格，答案中却有")
	RegionLacks = say1[Squares](
		"the region should include {1}, which the answer leaves outside",
		"{1} 应在区域之内，答案中却在区域之外")
	RegionExceeded = say1[Squares](
		"the region does not include {1}, which the answer covers",
		"{1} 在区域之外，却被骨牌盖住了")
)

// Grids of other pieces that cannot be read.
var (
	TooManyShapes = say1[Limit](
		"the different shapes of the tiles have more than the limit of {1} squares in all; "+
			"use a grid with smaller tiles or fewer shapes",
		"各种不同形状的骨牌合计超过了 {1} 个方格的上限；请改用骨牌更小或形状更少的网格")
	AnyPiecesButNamed = say(
		"the pieces may be any, so they cannot also be named or be used once each; choose one or the other",
		"既然骨牌可以任意，就不能再指定骨牌或要求每块只用一次；请二选一")
	ShapesOfOtherPieces = say(
		"other pieces and regions are read only from a grid of labels, so leave this option out",
		"其他骨牌和区域只能从编号网格中读取，请去掉这个选项")
)
