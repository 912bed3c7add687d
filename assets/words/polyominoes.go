package words

// Pieces and regions other than L-trominoes on a rectangle.
var (
	PieceTooLarge = say2[int, Limit](
		"a piece of {1} squares is past the limit of {2}; use a smaller piece",
		"骨牌有 {1} 个方格，超过了 {2} 个的上限；请改用小一些的骨牌")
	PieceNotJoined = say(
		"a piece's squares must be joined by their edges; draw it as in #.#/###, with # for a square and / between rows",
		"骨牌的各个方格必须以边相连；请按 #.#/### 的样子画出，# 表示方格，/ 用来分行")
	NoSuchPiece = say1[Quoted](
		"there is no piece {1}; give l-tromino, straight-tromino, domino, monomino, tetrominoes, pentominoes, "+
			"a single piece such as T4 or P5, or a drawing such as #.#/###",
		"没有名为{1}的骨牌；可以写 l-tromino、straight-tromino、domino、monomino、tetrominoes、pentominoes，"+
			"也可以写 T4、P5 这样的单块骨牌，或 #.#/### 这样的图样")
	RegionWithoutSquares = say(
		"the region has no squares; mark at least one square as inside it",
		"区域中没有方格；请至少把一个方格标为区域内")
	HoleOutsideRegion = say1[Square](
		"the hole {1} is outside the region; name a square inside it",
		"特殊方格 {1} 在区域之外；请改用区域内的方格")
)

// PieceNamed returns the word for the piece that solve.Polyomino.Name calls name, and whether there is one.
// Pieces of more than three squares have none.
func PieceNamed(name string) (Message, bool) {
	word, ok := map[string]Message{
		"monomino": Monomino, "domino": Domino, "straight-tromino": StraightTromino, "l-tromino": LTromino,
	}[name]
	return word, ok
}
