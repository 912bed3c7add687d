package words

// Pseudocode, tagged in the same way as a user's own listing. The arguments are the first and last column's numbers.
var (
	CoverCode = say(`
cover(top, left, size, special):  // @start
  if size = 1: return
  half ← size / 2
  place a tile at the centre,  // @place
    sparing special's quadrant  // @place
  for each quadrant q:
    cover(q, half, q's special)`, `
cover(top, left, size, special):  // @start
  if size = 1: return
  half ← size / 2
  在中央放一块骨牌，  // @place
    避开 special 所在的象限  // @place
  for 每个象限 q:
    cover(q, half, q 的特殊方格)`)
	CoverCodeByCall = say(`
cover(top, left, size, special):  // @start
  if size = 1: return
  half ← size / 2
  place a tile at the centre,  // @place
    sparing special's quadrant  // @place
  for each quadrant q:
    cover(q, half, q's special)  // @call
  return  // @return`, `
cover(top, left, size, special):  // @start
  if size = 1: return
  half ← size / 2
  在中央放一块骨牌，  // @place
    避开 special 所在的象限  // @place
  for 每个象限 q:
    cover(q, half, q 的特殊方格)  // @call
  return  // @return`)
	QueensCode = say2[string, string](`
place(row):  // @start
  if row > {2}: report x; return  // @solved
  for col ← {1} to {2}:
    if safe(row, col):  // @try
      x[row] ← col  // @place
      place(row + 1)
      take x[row] back  // @back`, `
place(row):  // @start
  if row > {2}: 输出 x; return  // @solved
  for col ← {1} to {2}:
    if safe(row, col):  // @try
      x[row] ← col  // @place
      place(row + 1)
      撤回 x[row]  // @back`)
	QueensCodeByRow = say2[string, string](`
place(row, x):  // @start
  if row > {2}: report w, b; return  // @solved
  for col ← {1} to {2}:
    if safe(row, col, x):  // @try
      x[row] ← col  // @place
      if x is w: place(row, b)  // @place:white
      else: place(row + 1, w)  // @place:black
      take x[row] back  // @back`, `
place(row, x):  // @start
  if row > {2}: 输出 w, b; return  // @solved
  for col ← {1} to {2}:
    if safe(row, col, x):  // @try
      x[row] ← col  // @place
      if x 是 w: place(row, b)  // @place:white
      else: place(row + 1, w)  // @place:black
      撤回 x[row]  // @back`)
	QueensCodeByColor = say2[string, string](`
place(row, x):  // @start
  if row > {2}:
    if x is w: place({1}, b)
    else: report w, b  // @solved
    return
  for col ← {1} to {2}:
    if safe(row, col, x):  // @try
      x[row] ← col  // @place
      place(row + 1, x)
      take x[row] back  // @back`, `
place(row, x):  // @start
  if row > {2}:
    if x 是 w: place({1}, b)
    else: 输出 w, b  // @solved
    return
  for col ← {1} to {2}:
    if safe(row, col, x):  // @try
      x[row] ← col  // @place
      place(row + 1, x)
      撤回 x[row]  // @back`)
)

// The state of an algorithm, and its cost.
var (
	CallsHeading    = say("Calls", "调用栈")
	TilesSoFar      = say2[int, int]("{1} of {2} tiles", "已放 {1} 块，共 {2} 块")
	SquaresTried    = say("squares tried", "试探次数")
	QueensPlaced    = say("queens placed", "放置次数")
	SolutionsFound  = say("solutions", "解的个数")
	ColumnsInUse    = say("columns", "已用的列")
	WithoutPruning  = say("without pruning", "不剪枝的试探次数")
	CallsMade       = say("calls", "调用次数")
	TilesPlaced     = say("tiles", "骨牌数")
	CostAxis        = say("count (logarithmic scale)", "数量（对数坐标）")
	SearchCostAbout = say(
		"The cost of backtracking against the number of queens, on a logarithmic axis.",
		"回溯法的开销随皇后数的变化，纵轴为对数坐标。")
	CoverCostAbout = say(
		"The cost of divide and conquer against {$k$}, on a logarithmic axis.",
		"分治法的开销随 {$k$} 的变化，纵轴为对数坐标。")
)

// What narration adds to a step.
var (
	SparesQuadrant = say2[string, Message](
		"The special square {1} is in the {2} quadrant, so the tile spares that one.",
		"特殊方格 {1} 在{2}象限，所以骨牌避开这个象限。")
	SparesSquare = say1[string]("It spares the special square {1}.", "骨牌避开特殊方格 {1}。")
	TurnOf       = say1[Message]("It is the {1}'s turn.", "轮到{1}。")
	RowRunsOut   = say1[string]("No square of row {1} is left.", "第 {1} 行已无处可放。")
)

// The lessons on proof and cost.
var (
	CentreTile       = say("the centre tile", "中央的骨牌")
	BoardBefore      = say("the previous board, now a quadrant", "前一个棋盘，成为一个象限")
	CallsOfDepth     = say2[int, int]("{${1} × T({2})$}", "{${1} × T({2})$}")
	EachPlacesATile  = say("one tile each", "各放一块骨牌")
	EachReturns      = say("each only returns", "直接返回")
	RecurrenceLesson = say3[int, string, int](
		"{$T(k) = 4T(k − 1) + O(1)$}: each call does a fixed amount of work, and makes four more. "+
			"For {$k = {1}$} that is {${2} = {3}$} calls, so the time grows as the number of squares does.",
		"{$T(k) = 4T(k − 1) + O(1)$}：每次调用做固定的工作，再发起四次调用。{$k = {1}$} 时共 {${2} = {3}$}\u00a0次，所以时间与方格数成正比。")
	Visited       = say("queen placed", "放置了皇后")
	NeverReached  = say("never reached", "从未到达")
	PruningLesson = say4[int, int, int, int](
		"The whole tree for {1} queens has {2} nodes. Backtracking visits {3} and rejects {4}; "+
			"everything below those is pruned.",
		"{1} 皇后的完整解空间树有 {2} 个结点。回溯法只访问 {3} 个，排除 {4} 个，它们下面的子树全被剪去。")
)
