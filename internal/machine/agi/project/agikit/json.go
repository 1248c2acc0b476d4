package agikit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-json"

	"phosphor/internal/diag"
	"phosphor/internal/textfile"
)

// decodeJSON gives an error its line and column. With encoding/json, the pictures
// would take four fifths of a build's time.
func decodeJSON(name string, data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if err == nil {
		return nil
	}
	offset, fault := 0, err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, fault = int(wrong.Offset), fmt.Sprintf("%s cannot be this %s", strings.ToLower(wrong.Field), wrong.Value)
	}
	at := min(max(offset-1, 0), len(data))
	return diag.Errorf(textfile.NewIndex(name, string(data)).Place(at, at), "%s", fault)
}
