package diag

import (
	"cmp"
	"fmt"
	"testing"
)

func TestMessageOnOneLine(t *testing.T) {
	for want, message := range map[string]Message{
		"no room 3":                    Errorf(Place{}, "no room %d", 3),
		"VOL.0: cut short":             Errorf(Place{File: "VOL.0"}, "cut short"),
		"a.lgc:4: no end":              Errorf(Place{File: "a.lgc", Line: 4}, "no end"),
		"a.lgc:4:9: no end":            Errorf(Place{File: "a.lgc", Line: 4, Column: 9}, "no end"),
		"a.lgc:4: warning: v7 is idle": Warningf(Place{File: "a.lgc", Line: 4}, "v%d is idle", 7),
	} {
		if message.Error() != want || message.String() != want {
			t.Errorf("got %q and %q, want %q", message.Error(), message.String(), want)
		}
	}
}

func TestPlacesInOrder(t *testing.T) {
	places := []Place{{File: "a", Line: 2, Column: 9}, {File: "a", Line: 10}, {File: "a", Line: 10, Column: 1}, {File: "b"}}
	for i, place := range places {
		for j, other := range places {
			if got := place.Compare(other); got != cmp.Compare(i, j) {
				t.Errorf("%v against %v gives %d", place, other, got)
			}
		}
	}
}

func TestAListFailsOnlyWithAnError(t *testing.T) {
	list := List{Warningf(Place{}, "odd")}
	if err := list.Err(); err != nil {
		t.Errorf("warnings alone give %v", err)
	}
	list = append(list, Errorf(Place{File: "a"}, "bad"))
	if got, want := fmt.Sprint(list.Err()), "warning: odd\na: bad"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
