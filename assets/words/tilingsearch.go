package words

// Solving and counting the tilings of any region.
var (
	AreaIsNotThePieces = say2[int, int](
		"there is no tiling: the region has {1} {1:square|squares} to cover, and the pieces have {2} in all; "+
			"change the region, the holes or the pieces",
		"无法覆盖：区域中有 {1} 格需要覆盖，而各块骨牌合计 {2} 格；请改动区域、特殊方格或骨牌")
	AreaCannotBeMade = say2[int, List](
		"there is no tiling: the region has {1} {1:square|squares} to cover, "+
			"and pieces of {2} squares cannot add up to that; change the region, the holes or the pieces",
		"无法覆盖：区域中有 {1} 格需要覆盖，用 {2} 格的骨牌凑不出这个格数；请改动区域、特殊方格或骨牌")
	PartCannotBeMade = say3[Square, int, List](
		"there is no tiling: the separate part of the region at {1} has {2} {2:square|squares}, "+
			"and pieces of {3} squares cannot add up to that; change the region, the holes or the pieces",
		"无法覆盖：{1} 所在的部分与其余方格不相连，共有 {2} 格，用 {3} 格的骨牌凑不出这个格数；请改动区域、特殊方格或骨牌")
	RegionInParts = say(
		"the region is in separate parts; if its file draws the shape with # among dots, it has been read inside out",
		"这个区域分成了互不相连的几块；如果文件是在圆点中用 # 画出形状，那么里外读反了",
		advise("to fix that, give a dot for {BoardOptions.BlockedSymbol}", "此时请把 {BoardOptions.BlockedSymbol} 设为圆点“.”"))
	SearchFindsNoTiling = say(
		"there is no tiling: a search has ruled out every way to lay the pieces; "+
			"change the region, the holes or the pieces",
		"无法覆盖：搜索已排除骨牌的所有放法；请改动区域、特殊方格或骨牌")
	TooManyStatesToCount = say1[Limit](
		"counting these tilings is past the limit of {1} states; "+
			"use a narrower region or fewer pieces, or ask for one tiling",
		"统计这些覆盖方案所需的状态数超过了 {1} 的上限；请改用窄一些的区域或少一些的骨牌，或只求一种覆盖")
	TilesNeedTextbookBoard = say(
		"tiles can be listed or given only for L-trominoes on a whole rectangle with one hole at most; "+
			"use such a board, or write the tiles as a grid",
		"只有用 L 型骨牌覆盖至多有一个特殊方格的完整矩形时，才能逐块列出或预先给定骨牌；请改用这样的棋盘，或把骨牌写成网格")
)
