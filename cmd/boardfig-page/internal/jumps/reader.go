package jumps

import (
	"bytes"
	"encoding/binary"
)

// The opcodes that a jump involves.
const (
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBranch      = 0x0c
	opBranchTable = 0x0e
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opConst32     = 0x41
)

// noResult is the type of a block that leaves no value.
const noResult = 0x40

// A reader is the part of a program that is still to be read.
type reader []byte

func (r *reader) bytes(count int) []byte {
	read := (*r)[:count]
	*r = (*r)[count:]
	return read
}

// accept skips the given bytes if they come next, and reports whether they did.
func (r *reader) accept(next ...byte) (found bool) {
	*r, found = bytes.CutPrefix(*r, next)
	return found
}

// number reads a number in LEB128. The result is right only if the number is not negative.
func (r *reader) number() int {
	start := *r
	r.skipNumbers(1)
	value, _ := binary.Uvarint(start)
	return int(value)
}

func (r *reader) skipNumbers(count int) {
	for count > 0 {
		if r.bytes(1)[0] < 0x80 {
			count--
		}
	}
}

// instruction reads an opcode with its operands. It knows those that Go 1.26 writes, apart from br_table.
func (r *reader) instruction() (instruction []byte, known bool) {
	start := *r
	switch op := r.bytes(1)[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
		// unreachable, nop, else, end, return, drop, select and arithmetic have no operands
	case op <= opIf, op == opBranch, op == 0x0d, op == 0x10, 0x20 <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
		r.skipNumbers(1) // blocks, branches, call, variables, the memory's size, and integer constants
	case op == 0x11, 0x28 <= op && op <= 0x3e:
		r.skipNumbers(2) // call_indirect, loads and stores
	case op == 0x43:
		r.bytes(4) // f32.const
	case op == 0x44:
		r.bytes(8) // f64.const
	case op == 0xfc && (*r)[0] <= 7:
		r.bytes(1) // saturating conversions
	case op == 0xfc && (r.accept(10, 0, 0) || r.accept(11, 0)):
		// memory.copy and memory.fill
	default:
		return nil, false
	}
	return start[:len(start)-len(*r)], true
}
