// Package jumps makes the forward jumps in a WebAssembly program from Go's compiler direct.
//
// WebAssembly has no goto, so Go lays out each function like this, with one block for each target of a jump:
//
//	loop
//	  block block block
//	    local.get 0, br_table
//	  end  (the code of target 0)
//	  end  (the code of target 1)
//	  end  (the code of target 2)
//	end
//
// A jump stores the number of its target in local variable 0, which only the table reads, and goes back to the
// start of the loop. Chromium counts that as a turn of a long loop. So it optimises functions that have hardly run,
// which delays the page's first figure. A forward jump can instead branch straight to the end of its target's block.
package jumps

import (
	"encoding/binary"
	"slices"
)

// Shorten returns a program that behaves like the given one, which Go's linker must have written.
func Shorten(program []byte) []byte {
	const headerBytes, codeSection = 8, 10
	r := reader(program)
	result := slices.Clone(r.bytes(headerBytes))
	for len(r) > 0 {
		id := r.bytes(1)[0]
		section := r.bytes(r.number())
		if id == codeSection {
			section = shortenInSection(section)
		}
		result = appendWithLength(append(result, id), section)
	}
	return result
}

func shortenInSection(section reader) []byte {
	functions := section.number()
	result := appendNumber(nil, functions)
	for range functions {
		result = appendWithLength(result, shortenInFunction(section.bytes(section.number())))
	}
	return result
}

// shortenInFunction rewrites one function. A function that is not laid out as described above, or that has
// an unknown instruction, is returned unchanged.
func shortenInFunction(function []byte) []byte {
	r := reader(function)
	r.skipNumbers(2 * r.number()) // the count and type of each group of local variables
	for !r.accept(opLoop, noResult) {
		if _, known := r.instruction(); !known || len(r) == 0 {
			return function
		}
	}
	level := 0 // how many blocks are open inside the loop
	for r.accept(opBlock, noResult) {
		level++
	}
	if !r.accept(opLocalGet, 0, opBranchTable) {
		return function
	}
	targetLevels := make([]int, r.number()+1) // the last entry is the default
	for target := range targetLevels {
		targetLevels[target] = level - r.number()
	}
	result := slices.Clone(function[:len(function)-len(r)])

	lowestLevel := level // the table's blocks above this level have ended, so a jump to one goes backwards
	for len(r) > 0 {
		target, depth, rest, isJump := jumpAt(r)
		if isJump && depth == level && target < len(targetLevels) && targetLevels[target] <= lowestLevel {
			result, r = appendNumber(append(result, opBranch), level-targetLevels[target]), rest
			continue
		}
		instruction, known := r.instruction()
		if !known {
			return function
		}
		result = append(result, instruction...)
		switch instruction[0] {
		case opBlock, opLoop, opIf:
			level++
		case opEnd:
			level--
			lowestLevel = min(lowestLevel, level)
		}
	}
	return result
}

// jumpAt reads the instructions "i32.const target, local.set 0, br depth", if r begins with them.
func jumpAt(r reader) (target, depth int, rest reader, ok bool) {
	if !r.accept(opConst32) {
		return 0, 0, nil, false
	}
	target = r.number()
	if !r.accept(opLocalSet, 0, opBranch) {
		return 0, 0, nil, false
	}
	depth = r.number()
	return target, depth, r, true
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendWithLength(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
