package diag

import (
	"errors"
	"io/fs"
)

// Cause drops the system call and the path from a file's error, since only the
// caller knows the user's name for the file. Any other error stays as it is.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// InFile words an error as a message about a file. Nil and messages stay as they are.
func InFile(name string, err error) error {
	if err == nil || errors.As(err, new(Message)) || errors.As(err, new(List)) {
		return err
	}
	return Errorf(Place{File: name}, "%v", Cause(err))
}
