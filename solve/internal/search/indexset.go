package search

// An indexSet is a set of small numbers that adds, removes and lists them
// without a search.
type indexSet struct {
	items []int32 // the members, and then the rest
	where []int32 // by number: its place in items
	size  int
}

// fullSet returns the set of 0 to n-1.
func fullSet(n int) indexSet {
	s := indexSet{make([]int32, n), make([]int32, n), n}
	for i := range int32(n) {
		s.items[i], s.where[i] = i, i
	}
	return s
}

// members is valid until the set changes.
func (s *indexSet) members() []int32 { return s.items[:s.size] }

// add takes a number that is no member.
func (s *indexSet) add(i int) {
	s.moveToEdge(i)
	s.size++
}

// remove takes a member.
func (s *indexSet) remove(i int) {
	s.size--
	s.moveToEdge(i)
}

func (s *indexSet) moveToEdge(i int) {
	from, other := s.where[i], s.items[s.size]
	s.items[from], s.where[other] = other, from
	s.items[s.size], s.where[i] = int32(i), int32(s.size)
}
