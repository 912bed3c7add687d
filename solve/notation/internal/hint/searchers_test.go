package hint_test

import "slices"

// These are students' programs for queens. They share nothing with the model that the hints replay.

// A task is a problem. A solution to it is the column of each row's queen, and for two colours then black's.
type task struct {
	n       int
	double  bool
	blocked []point
}

// A result is what a program finds. It may print the first solution, all of them, or the count.
type result struct {
	solutions [][]int
	boards    [][]point // instead, if a row may have several queens or none
	count     int
}

type searcher struct {
	name, cause string
	run         func(task) result
}

func backtrack(n int, safe func(cols []int, col int) bool) (found [][]int) {
	var place func(cols []int)
	place = func(cols []int) {
		if len(cols) == n {
			found = append(found, slices.Clone(cols))
			return
		}
		for col := range n {
			if safe(cols, col) {
				place(append(cols, col))
			}
		}
	}
	place(nil)
	return found
}

func attack(a, b point) bool {
	return a.col == b.col || a.row-a.col == b.row-b.col || a.row+a.col == b.row+b.col
}

func (k task) safe(attack func(a, b point) bool) func([]int, int) bool {
	return func(cols []int, col int) bool {
		for r, c := range cols {
			if attack(point{r, c}, point{len(cols), col}) {
				return false
			}
		}
		return !slices.Contains(k.blocked, point{len(cols), col})
	}
}

func listing(solutions [][]int) result { return result{solutions: solutions, count: len(solutions)} }

func pairs(single [][]int, fit func(white, black []int) bool) (both [][]int) {
	for _, white := range single {
		for _, black := range single {
			if fit(white, black) {
				both = append(both, slices.Concat(white, black))
			}
		}
	}
	return both
}

func apart(white, black []int) bool {
	for row := range white {
		if white[row] == black[row] {
			return false
		}
	}
	return true
}

// comparing returns the program that tests an earlier queen a and a new one b in this way.
func comparing(attack func(a, b point) bool) func(task) result {
	return func(k task) result {
		single := backtrack(k.n, k.safe(attack))
		if k.double {
			return listing(pairs(single, apart))
		}
		return listing(single)
	}
}

var sound = comparing(attack)

func keeping(keep func(k task, cols []int) bool) func(task) result {
	return func(k task) result {
		return listing(slices.DeleteFunc(sound(k).solutions, func(cols []int) bool { return !keep(k, cols) }))
	}
}

func after(change func(task, *result)) func(task) result {
	return func(k task) result { r := sound(k); change(k, &r); return r }
}

func posing(change func(*task)) func(task) result {
	return func(k task) result { change(&k); return sound(k) }
}

func counting(change func(*task)) func(task) result {
	return func(k task) result { return result{count: posing(change)(k).count} }
}

func pairing(fit func(white, black []int) bool) func(task) result {
	return func(k task) result {
		if !k.double {
			return sound(k)
		}
		return listing(pairs(backtrack(k.n, k.safe(attack)), fit))
	}
}

// watching runs the search of one colour, and shows each queen that it puts down.
func watching(placed func(k task, cols []int, r *result)) func(task) result {
	return func(k task) (r result) {
		if k.double {
			return sound(k)
		}
		safe := k.safe(attack)
		backtrack(k.n, func(cols []int, col int) bool {
			if safe(cols, col) {
				placed(k, append(slices.Clone(cols), col), &r)
			}
			return safe(cols, col)
		})
		return r
	}
}

func neverLifts(k task) result {
	var board []point
	return watching(func(k task, cols []int, r *result) {
		board = append(board, point{len(cols) - 1, cols[len(cols)-1]})
		if len(cols) == k.n {
			r.boards, r.count = append(r.boards, slices.Clone(board)), r.count+1
		}
	})(k)
}

func storesTheArray(k task) result {
	array := make([]int, k.n)
	return watching(func(k task, cols []int, r *result) {
		array[len(cols)-1] = cols[len(cols)-1]
		if len(cols) == k.n {
			r.solutions, r.count = append(r.solutions, array), r.count+1
		}
	})(k)
}

// aRowShort prints boards whose last row is empty, from a search of so many columns.
func aRowShort(columns func(n int) int) func(task) result {
	return func(k task) (r result) {
		var single [][]int
		safe := k.safe(attack)
		backtrack(columns(k.n), func(cols []int, col int) bool {
			if len(cols) == k.n-2 && safe(cols, col) {
				single = append(single, append(slices.Clone(cols), col))
			}
			return len(cols) < k.n-2 && safe(cols, col)
		})
		if k.double {
			return result{count: len(pairs(single, apart))}
		}
		for _, cols := range single {
			r.boards, r.count = append(r.boards, queensOf(cols)), r.count+1
		}
		return r
	}
}

func queensOf(cols []int) (queens []point) {
	for row, col := range cols {
		queens = append(queens, point{row, col})
	}
	return queens
}

func isLeast(k task, cols []int) bool {
	image := cols
	for range 4 {
		turned, mirrored := make([]int, k.n), make([]int, k.n)
		for row, col := range image[:k.n] {
			turned[col], mirrored[row] = k.n-1-row, k.n-1-col
		}
		if !k.double && (slices.Compare(turned, cols) < 0 || slices.Compare(mirrored, cols) < 0) {
			return false
		}
		image = turned
	}
	return true
}

func swapBlocked(k *task) {
	k.blocked = slices.Clone(k.blocked)
	for i, p := range k.blocked {
		k.blocked[i] = point{p.col, p.row}
	}
}

func byColumns(k task) result {
	r := posing(swapBlocked)(k)
	for _, both := range r.solutions {
		for cols := range slices.Chunk(both, k.n) {
			for col, row := range slices.Clone(cols) {
				cols[row] = col
			}
		}
	}
	return r
}

func shifted(by int) func(task) result {
	return after(func(_ task, r *result) {
		for _, cols := range r.solutions {
			for row := range cols {
				cols[row] += by
			}
		}
	})
}

var searchers = []searcher{
	{"no falling", "the diagonal where row − column is the same is not tested", comparing(func(a, b point) bool {
		return a.col == b.col || b.row-a.row == a.col-b.col
	})},
	{"no rising", "the diagonal where row + column is the same is not tested", comparing(func(a, b point) bool {
		return a.col == b.col || b.row-a.row == b.col-a.col
	})},
	{"no diagonals", "neither diagonal is tested", comparing(func(a, b point) bool { return a.col == b.col })},
	{"no columns", "columns are not tested", comparing(func(a, b point) bool {
		return a.col != b.col && attack(a, b)
	})},
	{"from row 1", "the loop over earlier queens misses the first row", comparing(func(a, b point) bool {
		return a.row > 0 && attack(a, b)
	})},
	{"to row - 1", "the loop over earlier queens ends one row too soon", comparing(func(a, b point) bool {
		return a.row < b.row-1 && attack(a, b)
	})},
	{"row before", "a queen is tested only against the row before", comparing(func(a, b point) bool {
		return a.row == b.row-1 && attack(a, b)
	})},
	{"never lifts", "a queen stays on the printed board when the search backs up", neverLifts},
	{"no copy", "the array itself is stored for each solution, not a copy", storesTheArray},
	{"ends early", "the search reports a solution one row too soon", aRowShort(func(n int) int { return n })},
	{"plus one", "each printed column is 1 too large", shifted(1)},
	{"no blocks", "blocked squares are not tested", posing(func(k *task) { k.blocked = nil })},
	{"blocks swapped", "blocked squares are looked up with row and column exchanged", posing(swapBlocked)},
	{"shared", "the second colour is not kept off the first one's squares",
		pairing(func(_, _ []int) bool { return true })},
	{"unordered", "a solution with white and black exchanged is counted as the same one",
		pairing(func(w, b []int) bool { return apart(w, b) && slices.Compare(w, b) < 0 })},
	{"one colour", "only one colour is placed", counting(func(k *task) { k.double = false })},
	{"returns", "the search stops at its first solution", after(func(_ task, r *result) {
		*r = listing(r.solutions[:min(r.count, 1)])
	})},
	{"half", "only the left half of the first row is searched",
		keeping(func(k task, cols []int) bool { return cols[0] < k.n/2 })},
	{"unique", "rotations and reflections of a solution are left out", keeping(isLeast)},
	{"from column 1", "the first row's queen never tries the first column",
		keeping(func(_ task, cols []int) bool { return cols[0] > 0 })},
	{"to column n - 1", "the first row's queen never tries the last column",
		keeping(func(k task, cols []int) bool { return cols[0] < k.n-1 })},
	{"twice", "each solution is counted twice", after(func(_ task, r *result) { r.count *= 2 })},
	{"from 1", "the counter starts at 1", after(func(_ task, r *result) { r.count++ })},
	{"larger", "the search uses a side that is 1 too large", counting(func(k *task) { k.n++ })},
	{"smaller", "the search uses a side that is 1 too small", aRowShort(func(n int) int { return n - 1 })},
	{"by columns", "the search goes column by column, not row by row", byColumns},
	{"backwards", "the columns are tried from right to left",
		after(func(_ task, r *result) { slices.Reverse(r.solutions) })},

	// The table has none of these.
	{"two rows back", "", comparing(func(a, b point) bool { return a.row >= b.row-2 && attack(a, b) })},
	{"near diagonals", "", comparing(func(a, b point) bool {
		return a.col == b.col || a.row == b.row-1 && attack(a, b)
	})},
	{"every other row", "", comparing(func(a, b point) bool { return a.col == b.col || a.row%2 == 0 && attack(a, b) })},
	{"last row untested", "", comparing(func(a, b point) bool { return a.col == b.col || b.row < 3 && attack(a, b) })},
	{"a wrong index", "", comparing(func(a, b point) bool {
		return a.col == b.col || a.row+a.col == b.row+b.col || a.row-a.col == b.col-b.row
	})},
	{"plus two", "", shifted(2)},
	{"loses the last", "", after(func(_ task, r *result) { *r = listing(r.solutions[:max(r.count-1, 0)]) })},
	{"prints twice", "", after(func(_ task, r *result) { *r = listing(slices.Repeat(r.solutions, 2)) })},
	{"right half", "", keeping(func(k task, cols []int) bool { return cols[0] >= k.n/2 })},
	{"only the first row differs", "", pairing(func(w, b []int) bool { return w[0] != b[0] })},
}
