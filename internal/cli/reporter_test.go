package cli

import (
	"errors"
	"strings"
	"testing"

	"phosphor/internal/diag"
)

func TestAServersProblemsAreNotPrintedAgainAtItsEnd(t *testing.T) {
	full, lost := errors.New("the disk is full"), errors.New("the link is lost")
	for _, c := range []struct {
		reported []error
		end      error
		want     string
	}{
		{[]error{full}, errors.Join(full), ""},
		{[]error{full}, errors.Join(full, lost), "phosphor: the link is lost\n"},
		{[]error{full, lost}, errors.Join(full, lost), ""},
	} {
		problems := reporter{stderr: new(strings.Builder)}
		for _, err := range c.reported {
			problems.report(diag.Messages(err)[0])
		}
		if err := problems.news(c.end); err == nil || render(err) != c.want {
			t.Errorf("after %v, %q ends as %#v", c.reported, c.end, err)
		}
	}
}
