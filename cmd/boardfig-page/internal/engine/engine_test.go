package engine

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"strings"
	"testing"

	"github.com/boardfig/boardfig/assets/words"
)

func ask(t *testing.T, e *Engine, task Task, line string, step int) Reply {
	names := map[string]string{"--width": "“Width”", "--dpi": "--dpi"}
	request := Request{Task: task, Args: strings.Fields(line), Step: step, Language: words.English, Names: names}
	return e.Serve(t.Context(), request)
}

func TestAStepIsWhatTheCommandDraws(t *testing.T) {
	var e Engine
	for _, call := range []string{
		"queens 5 --narrate", "tromino 4 --tree", "queens 5 --narrate", "lesson divide", "tile 4 --pieces domino --all",
	} {
		got := ask(t, &e, Step, call+" --step 0 --format svg", 2)
		want := ask(t, &e, Run, call+" --step 2 -o a.svg", 0)
		if len(got.Data) == 0 || !bytes.Equal(got.Data, want.Data) {
			t.Errorf("%s: %q, %q", call, got.Error, want.Error)
		}
	}
}

func TestAnErrorNamesTheControl(t *testing.T) {
	for line, want := range map[string][2]string{
		"tromino 8 --width 1mm":  {"--width", "“Width” must be"},
		"tromino 8 --width wide": {"--width", "“Width”: \"wide\""},
		"tromino 8 --dpi 0":      {"--dpi", "--dpi \"0\""}, // which has no control
	} {
		if r := ask(t, &Engine{}, Show, line+" -o a.png", 0); r.Flag != want[0] || !strings.Contains(r.Error, want[1]) {
			t.Errorf("%s: %s: %s", line, r.Flag, r.Error)
		}
	}
}

func TestOnlyARightAndWholePositionIsSolved(t *testing.T) {
	const three = "queens 4 --place 1,2 --place 2,4 --place 3,1"
	for line, solved := range map[string]bool{
		three: false, three + " --place 4,3": true, three + " --place 4,4": false,
		three + " --place 4,3 --block 4,3": false,
		"queens 4 --double --place 1,2:white --place 2,4:white --place 3,1:white --place 4,3:white": false,
		"tromino 2 --tile 2,2,1": true, "tromino 2 --tile 1,1,4": false, "tromino 2 --tile 2,2,1 --tile 2,2,1": false,
		"tromino 4 --tile 2,2,1": false, "tromino 2 --hole none --tile 2,2,1": false, "tromino 2": false,
	} {
		if r := ask(t, &Engine{}, Show, line+" --empty --format svg", 0); r.Solved != solved || r.Picture == nil {
			t.Errorf("%s: solved is %v; %s", line, r.Solved, r.Error)
		}
	}
}

func TestALargeBoardIsABitmap(t *testing.T) {
	for line, kind := range map[string]string{"tromino 32": "image/svg+xml", "tromino 128": "image/png"} {
		if r := ask(t, &Engine{}, Show, line+" --format svg", 0); r.Picture.Type != kind {
			t.Errorf("%s is %s", line, r.Picture.Type)
		}
	}
}

func TestAFileThatWasNotReadFailsAlone(t *testing.T) {
	inputs := map[string]Input{"a": {Data: []byte("2 4 1 3")}, "b": {Failure: TooLarge}, "c": {Failure: Unreadable}}
	for language, want := range map[words.Language][]string{
		words.English: {"a,", "over 64 MB", "choose it again"}, words.Chinese: {"a,", "超过 64 MB", "重新选择"},
	} {
		request := Request{Task: Run, Args: strings.Fields("check a b c --format csv"), Language: language, Inputs: inputs}
		r := new(Engine).Serve(t.Context(), request)
		rows := strings.Split(r.Text, "\n")[1:]
		for i, text := range want {
			if !strings.Contains(rows[i], text) {
				t.Errorf("%s lacks %s", rows[i], text)
			}
		}
	}
}

// A streaming zip reader does not see the central directory, so each entry must show where it ends.
func TestAZipReadsAsAStream(t *testing.T) {
	request := Request{Task: Run, Args: strings.Fields("tromino 4 -o {step}.png"), Zip: true}
	data := new(Engine).Serve(t.Context(), request).Data
	stream, entries := bytes.NewBuffer(data), 0
	for ; bytes.HasPrefix(stream.Bytes(), []byte("PK\x03\x04")); entries++ {
		const headerBytes, descriptorBytes = 30, 16
		header := stream.Next(headerBytes)
		field := func(at int) uint16 { return binary.LittleEndian.Uint16(header[at:]) }
		name := stream.Next(int(field(26)))
		stream.Next(int(field(28)))
		content, err := io.ReadAll(flate.NewReader(stream))
		if field(8) != zip.Deflate || err != nil || !bytes.HasPrefix(content, []byte("\x89PNG")) {
			t.Fatalf("%s has method %d: %v", name, field(8), err)
		}
		stream.Next(descriptorBytes)
	}
	if entries != 6 {
		t.Errorf("%d entries", entries)
	}
}
