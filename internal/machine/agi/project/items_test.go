package project

import (
	"testing"

	"phosphor/internal/authoring"
)

func TestAFaultInTheItemsIsNotRepeatedAtEachUse(t *testing.T) {
	build := cellar().with(texts{"items.txt": "1 \"Key as key\n"}).build(authoring.Options{})
	if len(build.Messages) != 1 || build.Messages[0].File != "items.txt" || build.Game != nil {
		t.Errorf("got the messages %q", build.Messages.Error())
	}
	withoutItems := cellar()
	delete(withoutItems, "items.txt")
	expectMessage(t, withoutItems.build(authoring.Options{}), "item.key is not defined")
}
