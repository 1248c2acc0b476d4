package basic_test

import (
	"testing"
	"testing/fstest"

	"phosphor/internal/machine/basic"
	"phosphor/internal/machine/basic/artwork"
	"phosphor/internal/must"
)

func TestALooselyNamedImageIsCarriedAndLeavesTheDigest(t *testing.T) {
	listing := basic.Listing{File: "a.bas", Text: `SPRSAV "art/" + "/a.png", 1`}
	with := basic.NewGame("", listing, artwork.Folders{fstest.MapFS{"art/a.png": {Data: []byte("\x89PNG")}}})
	files, filesErr := with.Files()
	got, gotErr := with.Digest()
	want, wantErr := basic.NewGame("", listing, nil).Digest()
	if must.Pass(t, filesErr, gotErr, wantErr); len(files) != 2 || got != want {
		t.Errorf("%d files have the digest %s, want 2 with %s", len(files), got, want)
	}
}
