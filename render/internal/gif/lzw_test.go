package gif

import (
	"bytes"
	"compress/lzw"
	"math/rand/v2"
	"testing"
)

func TestTheCompressorAgreesWithTheStandardOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var ours compressor
	for range 300 {
		literalBits, longestRun := 2+random.IntN(7), 1<<random.IntN(12)
		var indices []uint8
		for size := 1 << random.IntN(17); len(indices) < size; {
			indices = append(indices, bytes.Repeat([]uint8{uint8(random.IntN(1 << literalBits))},
				1+random.IntN(longestRun))...)
		}
		var want bytes.Buffer
		standard := lzw.NewWriter(&want, lzw.LSB, literalBits)
		if _, err := standard.Write(indices); err != nil || standard.Close() != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(ours.compress(nil, indices, literalBits), want.Bytes()) {
			t.Fatalf("%d indices of %d bits, in runs of up to %d, differ", len(indices), literalBits, longestRun)
		}
	}
}
