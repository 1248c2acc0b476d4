package diag

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
)

func TestAFileIsNamedOnce(t *testing.T) {
	located := Errorf(Place{File: "b.bas", Line: 2}, "no such line")
	for _, c := range []struct {
		err  error
		want string
	}{
		{nil, "<nil>"},
		{errors.New("damaged"), "a.bas: damaged"},
		{&fs.PathError{Op: "open", Path: "/games/a.bas", Err: fs.ErrPermission}, "a.bas: permission denied"},
		{located, "b.bas:2: no such line"},
		{List{located}, "b.bas:2: no such line"},
	} {
		if got := fmt.Sprint(InFile("a.bas", c.err)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
