package console

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestCheckOptions(t *testing.T) {
	system := System{Name: "agi", Options: []Option{{Name: "version"}, {Name: "video", Values: []string{"ega", "cga"}}}}
	for _, test := range []struct {
		options map[string]string
		want    string
	}{
		{nil, ""},
		{map[string]string{"version": "anything", "video": "cga"}, ""},
		{map[string]string{"video": "vga"}, `video cannot be "vga"; choose from ega, cga`},
		{map[string]string{"video": ""}, `video cannot be ""; choose from ega, cga`},
		{map[string]string{"zoom": "2", "speed": "2", "tint": "2"}, `agi has no option "speed"; it has version, video`},
	} {
		got := ""
		if err := system.CheckOptions(test.options); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%v gives %q, want %q", test.options, got, test.want)
		}
	}
}

func TestReach(t *testing.T) {
	level := func(n int) fs.FS { return fstest.MapFS{"level": {Data: fmt.Append(nil, n)}} }
	reach := func(source Source, way string) string {
		folder, rest, ok := source.Reach(way)
		if !ok {
			return "refused"
		}
		levels, _ := fs.ReadFile(folder, "level")
		return fmt.Sprintf("%s %s", levels, rest)
	}
	for way, want := range map[string][2]string{ // with the folders above, and without
		"":              {"0 .", "0 ."},
		"a/../..b":      {"0 ..b", "0 ..b"},
		"..":            {"1 .", "refused"},
		"a/../../../b/": {"2 b", "refused"},
		"/":             {"refused", "refused"},
		"/../a":         {"refused", "refused"},
	} {
		if got := [2]string{reach(Source{FS: level(0), Above: level}, way), reach(Source{FS: level(0)}, way)}; got != want {
			t.Errorf("%q gives %q, want %q", way, got, want)
		}
	}
}
