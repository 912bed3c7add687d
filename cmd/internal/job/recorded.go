package job

import (
	"cmp"
	"io"

	"github.com/boardfig/boardfig/assets/words"
	"github.com/boardfig/boardfig/cmd/internal/checksums"
)

// writeRecorded writes an output, and records its checksum so that a later call knows the file as boardfig's own.
func (j *Job) writeRecorded(kind checksums.Kind, name string, content func(io.Writer) error) (checksums.Sum, error) {
	var sum checksums.Sum
	err := j.Write(name, func(w io.Writer) (err error) {
		sum, err = checksums.Write(w, content)
		return err
	})
	if err == nil && !j.IsStream(name) {
		j.Checksums.Add(kind, name, sum)
	}
	return sum, err
}

// writeCheckOutput writes an output of check. It replaces a file only if that is empty, or is
// what check wrote, or would not change.
func (j *Job) writeCheckOutput(name string, content func(io.Writer) error) error {
	sum, err := j.writeRecorded(checksums.CheckOutput, name, content)
	if err == nil && j.IsSomeoneElses(name) && !j.Checksums.Matches(name, sum) {
		return cmp.Or[error](j.Vet(name), words.NotWrittenByCheck(InputName(name))) // it may be an input too
	}
	return err
}

// IsSomeoneElses reports whether an output's name is that of a file with content that check did not write.
func (j *Job) IsSomeoneElses(name string) bool {
	return j.HasContent(name) && !j.Checksums.IsUnedited(checksums.CheckOutput, name)
}

// removeUnedited removes a file if it is what an earlier call wrote, and reports whether it is.
func (j *Job) removeUnedited(kind checksums.Kind, name string) (bool, error) {
	if !j.HasContent(name) || !j.Checksums.IsUnedited(kind, name) {
		return false, nil
	}
	j.Checksums.Drop(name)
	return true, j.Remove(name)
}
