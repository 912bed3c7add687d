//go:build !windows

package main

import (
	"errors"
	"os"
	"syscall"
)

func enableColor(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
