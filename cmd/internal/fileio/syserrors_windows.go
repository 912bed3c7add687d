package fileio

import (
	"errors"

	"golang.org/x/sys/windows"

	"github.com/boardfig/boardfig/assets/words"
)

func platformTranslations() []translation {
	return []translation{
		{windows.ERROR_DISK_FULL, words.DiskFull},
		{windows.ERROR_HANDLE_DISK_FULL, words.DiskFull},
		{windows.ERROR_WRITE_PROTECT, words.ReadOnlyDisk},
		{windows.ERROR_DIRECTORY, words.NotAFolder},
		{windows.ERROR_INVALID_NAME, words.BadFileName},
		{windows.ERROR_FILENAME_EXCED_RANGE, words.BadFileName},
	}
}

func isHeldOpen(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
