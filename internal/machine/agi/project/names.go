package project

import (
	"fmt"
	"strings"

	"phosphor/internal/machine/agi"
	"phosphor/internal/machine/agi/logic/compile"
	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
)

// meaning finds a global name, a logic's own as "cellar.name" or "logic3.name",
// or a bare one on which all logics that have it agree.
func (b *Built) meaning(name string) (_ agi.Meaning, ok bool) {
	if meaning, ok := meaningIn(b.Compiled.Globals, name); ok {
		return meaning, true
	}
	bare := map[agi.Meaning]bool{}
	for _, unit := range b.Compiled.Logics {
		given := b.Names[resource.ID{Kind: resource.KindLogic, Number: unit.Number}]
		for _, owner := range [...]string{given, fmt.Sprint("logic", unit.Number)} {
			if own, isQualified := strings.CutPrefix(name, owner+"."); isQualified {
				if meaning, ok := meaningIn(unit, own); ok {
					return meaning, true
				}
			}
		}
		if meaning, ok := meaningIn(unit, name); ok {
			bare[meaning] = true
		}
	}
	for meaning := range bare {
		return meaning, len(bare) == 1
	}
	return agi.Meaning{}, false
}

func meaningIn(unit *compile.Unit, name string) (_ agi.Meaning, ok bool) {
	switch symbol := unit.Own(name); {
	case symbol == nil || symbol.Kind == compile.Unknown || symbol.Kind == compile.Text:
		return agi.Meaning{}, false
	case symbol.Kind.IsResource():
		return agi.Meaning{Kind: opcode.NumberOperand, Number: symbol.Number}, true
	default:
		return agi.Meaning{Kind: byte(symbol.Kind), Number: symbol.Number}, true
	}
}
