package solve

import "strconv"

func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

// String returns the shape in words, such as "lacks top left".
func (s Shape) String() string {
	return nameOf(s, "irregular", "lacks top left", "lacks top right", "lacks bottom left", "lacks bottom right")
}

// String returns "plain", "white" or "black".
func (c Color) String() string { return nameOf(c, "plain", "white", "black") }

// String returns the unit's name on the command line, such as "tile".
func (u Unit) String() string {
	return nameOf(u, "default", "tile", "level", "move", "try", "solution", "call")
}

// String returns the action in words, such as "taken back".
func (a Action) String() string {
	return nameOf(a, "started", "placed", "taken back", "rejected", "called", "returned")
}

// String returns the outcome in words, such as "dead end".
func (o Outcome) String() string {
	return nameOf(o, "expanded", "dead end", "solved", "repeated", "cut", "unsafe")
}

// String returns the kind in words, such as "no solution".
func (k ErrorKind) String() string { return nameOf(k, "bad input", "no solution", "over a limit") }

// String returns the message with squares counted from 0, as in Go code.
func (f Fault) String() string { return f.Message(FromZero) }
