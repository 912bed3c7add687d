package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/cli"
	"github.com/boardfig/boardfig/cmd/internal/fileio"
)

// An ffmpeg is the path of the user's own copy of that program.
type ffmpeg string

func findFFmpeg() (cli.VideoEncoder, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, words.NoFFmpeg
	}
	return ffmpeg(path).encode, nil
}

// encode has ffmpeg write a temporary file, because it must go back to the start of an MP4 to finish it.
func (f ffmpeg) encode(ctx context.Context, w io.Writer, video cli.Video) error {
	folder, err := os.MkdirTemp("", "boardfig-")
	if err != nil {
		return failure(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	name := filepath.Join(folder, "video.mp4")
	if err := f.run(ctx, name, video); err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return failure(err)
	}
	defer func() { _ = file.Close() }()
	_, err = io.Copy(w, file)
	return err
}

func failure(err error) error {
	return cli.EncoderError{Message: words.FFmpegFailed(fileio.Reason(err))}
}

// run streams the pictures to ffmpeg. Without the tags for BT.709, players guess the colours by the video's size.
func (f ffmpeg) run(ctx context.Context, name string, video cli.Video) error {
	command := exec.CommandContext(ctx, string(f), "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", video.Size.X, video.Size.Y),
		"-framerate", strconv.Itoa(video.FPS), "-i", "pipe:0",
		"-vf", "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuv420p,"+
			"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709",
		"-c:v", "h264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart", "file:"+name)
	var said bytes.Buffer
	command.Stderr = &said
	input, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return cmp.Or(ctx.Err(), failure(err))
	}
	var drawErr, pipeErr error
	for picture, err := range video.Pictures {
		if drawErr = err; err == nil {
			_, pipeErr = input.Write(picture.Pix)
		}
		if drawErr != nil || pipeErr != nil {
			break
		}
	}
	_ = input.Close() // ffmpeg's own exit code tells of any failure
	switch err := cmp.Or(command.Wait(), pipeErr); {
	case drawErr != nil || ctx.Err() != nil || err == nil:
		return cmp.Or(drawErr, ctx.Err())
	case said.Len() == 0:
		return failure(err)
	}
	return cli.EncoderError{Message: words.FFmpegFailed(words.Verbatim(firstLines(said.String())))}
}

// firstLines returns the start of a program's complaints, on one line.
func firstLines(text string) string {
	const most = 3
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	return strings.Join(lines[:min(len(lines), most)], "; ")
}
