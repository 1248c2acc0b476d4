package server_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestPageTakesAPasteUpToItsLimit(t *testing.T) {
	b := openToy(t)
	b.Call(proto.InputInsertText{Text: strings.Repeat("1", 999) + "2"})
	b.Call(proto.InputInsertText{Text: strings.Repeat("3", 1001)})
	b.Press(key("x", "KeyX", 0))
	b.Want(`["2", "3", "x"].map((key) => keys().includes("press " + key))`, []bool{true, false, true})
	b.Want(hasNotice("the limit is 1000 characters"), true)
}
