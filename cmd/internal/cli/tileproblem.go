package cli

import (
	"slices"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/solve"
)

// holeValue is the value of --hole: a square, of which there may be several, or one of the keywords alone.
func (r *request) holeValue(keywords ...string) *value {
	squares := repeated(&r.holes, parseSpot)
	return &value{repeats: true, set: func(s string) error {
		word := normalize(s)
		isKeyword := slices.Contains(keywords, word)
		switch {
		case r.noHole || r.randomHole || isKeyword && len(r.holes) > 0:
			return words.HoleKeywordWithOthers
		case isKeyword:
			r.noHole, r.randomHole = word == "none", word == "random"
			return nil
		}
		return squares.set(s)
	}}
}

// piecesValue is the value of --pieces: a list of pieces, given in one flag or in several, or "any" if it is allowed.
func (r *request) piecesValue(mayBeAny bool) *value {
	names := []string{"l-tromino", "straight-tromino", "domino", "monomino", "tetrominoes", "pentominoes"}
	if mayBeAny {
		names = append(names, "any")
	}
	return &value{repeats: true, choices: names, set: func(s string) error {
		items := splitList(s)
		isAny := slices.Contains(items, "any")
		switch {
		case isAny && !mayBeAny:
			return words.AnyPiecesCannotBeSolved
		case isAny && len(items)+len(r.pieces) > 1, !isAny && r.anyPieces:
			return words.AnyPiecesWithOthers
		case isAny:
			r.anyPieces = true
			return nil
		}
		pieces, err := solve.ParsePolyominoes(strings.Join(items, ","))
		if err != nil {
			return words.Of(err)
		}
		r.pieces = append(r.pieces, pieces...)
		return nil
	}}
}

// checkOnce returns an error if --once is given without a list of pieces.
func (r *request) checkOnce() error {
	if r.once && len(r.pieces) == 0 {
		return words.OnceNeedsPieces.For("--once")
	}
	return nil
}

// locateHoles returns the squares of --hole on a board.
func (r *request) locateHoles(board Size) ([]solve.Square, error) {
	return locateAll(r.holes, board, r.style.Base)
}

// locateHole is for a board with one hole at most. It returns nil if --hole names no square.
func (r *request) locateHole(board Size) (*solve.Square, error) {
	holes, err := r.locateHoles(board)
	switch {
	case len(holes) == 0:
		return nil, err
	case len(holes) > 1:
		return nil, words.HoleGivenTwice
	}
	return &holes[0], nil
}
