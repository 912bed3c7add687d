package engine

import "testing"

func TestAFileThatIsGivenTwiceHasOneName(t *testing.T) {
	m := memory{inputs: map[string]Input{}}
	for name, content := range map[string]string{
		"p.json": "problem", "class/p.json": "problem", "class/ann/p.json": "problem", "class/copy.json": "problem",
		"flat.txt": "board", "flat (2).txt": "board",
		"out.txt": "answer", "class/ann/out.txt": "answer", "class/bob/out.txt": "answer",
		"set.txt": "one", "class/set.txt": "another",
	} {
		m.inputs[name] = Input{Data: []byte(content)}
	}
	for pair, want := range map[[2]string]bool{
		{"p.json", "class/p.json"}:       true,
		{"flat.txt", "flat (2).txt"}:     true,
		{"p.json", "class/ann/p.json"}:   false,
		{"p.json", "class/copy.json"}:    false,
		{"out.txt", "class/ann/out.txt"}: false,
		{"out.txt", "class/bob/out.txt"}: false,
		{"set.txt", "class/set.txt"}:     false,
	} {
		if same := m.Resolve(pair[0]) == m.Resolve(pair[1]); same != want {
			t.Errorf("%q are one file: %t, want %t", pair, same, want)
		}
	}
}
