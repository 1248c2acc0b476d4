package studio

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func TestTheTreeEndsAtItsLimit(t *testing.T) {
	files := fstest.MapFS{}
	for n := range 20_001 {
		files[fmt.Sprintf("%05d.txt", n)] = &fstest.MapFile{}
	}
	if names, cut := listFiles(files); !cut || len(names) != 20_000 || names[19_999] != "19999.txt" {
		t.Errorf("%d files are listed", len(names))
	}
}
