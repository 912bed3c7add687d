package job

import (
	"bytes"
	"encoding/xml"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/boardfig/boardfig/render"
)

func TestOnlyAnUntouchedPictureOfCheckIsKnownAsItsOwn(t *testing.T) {
	figure, err := render.Lesson(t.Context(), render.ShapesLesson, nil, &render.Options{Cell: render.Px(10)})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range []Format{PNG, SVG, PDF, GIF, HTML} {
		var plain bytes.Buffer
		if err := figure.Encode(t.Context(), &plain, render.Format(f)); err != nil {
			t.Fatal(err)
		}
		isOwn := func(file []byte) bool { return IsOutputOfCheck("a."+string(f), bytes.NewReader(file)) }
		own := signed(plain.Bytes(), f)
		edited := slices.Clone(own)
		edited[len(own)/3] ^= 1
		if !isOwn(own) {
			t.Errorf("%s is not known", f)
		}
		for i, other := range [][]byte{nil, plain.Bytes(), edited, append([]byte("report"), own...), slices.Concat(own, []byte("notes"))} {
			if isOwn(other) {
				t.Errorf("%s: file %d is taken for check's", f, i)
			}
		}
		if err := decode(t, own, f); err != nil {
			t.Errorf("%s is spoilt: %v", f, err)
		}
	}
}

func decode(t *testing.T, file []byte, f Format) (err error) {
	switch f {
	case PNG:
		_, err = png.Decode(bytes.NewReader(file))
	case GIF:
		_, err = gif.DecodeAll(bytes.NewReader(file))
	case SVG:
		err = xml.Unmarshal(file, new(struct{}))
	case PDF:
		if _, missing := exec.LookPath("qpdf"); missing == nil {
			name := filepath.Join(t.TempDir(), "a.pdf")
			if err = os.WriteFile(name, file, 0o600); err == nil {
				err = exec.Command("qpdf", "--check", name).Run()
			}
		}
	}
	return err
}
