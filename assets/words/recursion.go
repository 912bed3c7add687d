package words

// Why a tiling cannot be shown call by call.
var (
	NoStepsByCall = say1[Message](
		"steps by call follow divide and conquer, {1}; use steps by tile instead",
		"按 call 分步展示的是分治法，{1}；请改为按 tile 分步")
	CallsNeedTextbook = say(
		"which lays only L-trominoes, on a square board with one hole",
		"而它只用 L 型骨牌覆盖恰有一个特殊方格的正方形棋盘")
	CallsNeedQuadrants = say1[Size](
		"which needs a square of side 2^k, not {1}",
		"而它要求边长为 2^k 的正方形棋盘，不适用于 {1}")
	CallsNeedEmptyBoard = say("which starts with no tile given", "而它开始时没有给定的骨牌")
	CallsNeedRecursion  = say("and this is not its finished tiling", "而这不是分治法得到的完整覆盖")
	CallsNeedTheirOrder = say("which does not place the tiles in this order", "而它不按这个顺序放置骨牌")
)

// The narration of the calls and returns of divide and conquer, in full.
var (
	CallOnBoard = say2[Size, string](
		"The first call is on the whole {1} board. Its special square is the hole, {2}.",
		"第一次调用处理整个 {1} 棋盘，特殊方格是 {2}。")
	CallOnQuadrant = say2[Message, Size](
		"Recurse on the {1} {2} quadrant.",
		"递归处理{1}象限的 {2} 子棋盘。")
	SpecialAsHole = say1[string](
		"Its special square is {1}, because that is the hole.",
		"其中 {1} 原来就是特殊方格。")
	SpecialAsCovered = say2[string, string](
		"Its special square is {1}, because tile {2} already covers it.",
		"{1} 已被 {2} 号骨牌覆盖，所以成为它的特殊方格。")
	ReturnToCaller = say3[Message, Size, Size](
		"The {1} {2} quadrant is finished, so its call returns to the {3} board.",
		"{1}象限的 {2} 子棋盘已盖满，返回上层的 {3} 棋盘。")
	FirstCallReturns = say("The first call returns.", "第一次调用返回。")
)

// The brief narration of a kind of step that has been explained before. Each also makes sense alone.
var (
	BriefCallWithHole = say2[Size, string]("Call on {1}: the hole {2} is special.", "进入 {1}：{2} 原来就是特殊方格。")
	BriefCallWithTile = say3[Size, string, string](
		"Call on {1}: tile {3} made {2} special.",
		"进入 {1}：特殊方格 {2} 属于 {3} 号骨牌。")
	BriefPlace      = say1[string]("Place tile {1}.", "放置 {1} 号骨牌。")
	BriefReturn     = say2[Size, Size]("{1} done: return to the {2}.", "{1} 已盖满，返回 {2}。")
	BriefTileCentre = say3[string, Size, string](
		"Tile {1} goes at the centre of the {2} from {3}.",
		"{1} 号骨牌放在 {3} 处 {2} 子棋盘的中央。")
	BriefTileFills = say3[string, Size, string](
		"Tile {1} completes the {2} from {3}.",
		"{1} 号骨牌盖满 {3} 处的 {2} 子棋盘。")
)
