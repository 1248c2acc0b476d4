package compile

import (
	"strconv"

	"phosphor/internal/machine/agi/logic/syntax"
	"phosphor/internal/machine/agi/opcode"
	"phosphor/internal/machine/agi/resource"
)

// Kind says what a name stands for.
type Kind byte

// The kinds. Those that an operand can have are its letter in the table of commands.
const (
	// Unknown is the kind of a name whose definition is at fault.
	Unknown    Kind = 0
	Number     Kind = opcode.NumberOperand
	Variable   Kind = opcode.VariableOperand
	Flag       Kind = opcode.FlagOperand
	Message    Kind = opcode.MessageOperand
	Object     Kind = opcode.ObjectOperand
	Item       Kind = opcode.ItemOperand
	String     Kind = opcode.StringOperand
	Word       Kind = opcode.WordOperand
	Controller Kind = opcode.ControllerOperand

	Text  Kind = '"'
	Label Kind = ':'

	// The resources are numbers that know what they are the number of.
	Logic   Kind = 'L'
	Picture Kind = 'P'
	View    Kind = 'V'
	Sound   Kind = 'S'
)

// KindOf gives the kind for a resource's name.
func KindOf(kind resource.Kind) Kind {
	return [resource.KindCount]Kind{Logic, Picture, View, Sound}[kind]
}

var kindNames = [...]string{
	Unknown: "unknown", Number: "number", Variable: "variable", Flag: "flag", Message: "message",
	Object: "object", Item: "item", String: "string", Word: "word", Controller: "controller",
	Text: "text", Label: "label", Logic: "logic", Picture: "picture", View: "view", Sound: "sound",
}

func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		k = Unknown
	}
	return kindNames[k]
}

// noun is the kind's name as a sentence has it.
func (k Kind) noun() string {
	switch k {
	case Text:
		return k.String()
	case Object, Item:
		return "an " + k.String()
	}
	return "a " + k.String()
}

// IsResource reports whether a kind is one of [KindOf].
func (k Kind) IsResource() bool { return k == Logic || k == Picture || k == View || k == Sound }

// isNumber reports whether a value of this kind can be counted with.
func (k Kind) isNumber() bool { return k == Number || k == Item || k.IsResource() }

// Fits reports whether a value of this kind will do for an operand.
func (k Kind) Fits(want Kind) bool {
	switch want {
	case Number:
		return k.isNumber()
	case Message, Item:
		return k == want || k == Text || k == Number
	}
	return k == want
}

// Literal spells a value of this kind, such as "v3".
func (k Kind) Literal(number int) string {
	if k == Number || k.IsResource() {
		return strconv.Itoa(number)
	}
	return string(rune(k)) + strconv.Itoa(number)
}

// Symbol is a name or a label. A file that several logics include may give each of
// them symbols of its own, with the same Definition.
type Symbol struct {
	Name string
	Kind Kind
	// Number is the value: 3 for v3. A text and a label have none.
	Number int
	// Definition is where the name is brought in. A predefined name has none.
	Definition syntax.Location

	// value is what a definition or a fixed declaration says, until it is resolved.
	value *syntax.Operand
	// origin is the symbol at the end of a chain of definitions, or where it breaks.
	origin *Symbol
	// predefinedText is the value of a Text that has no Definition.
	predefinedText string
	state          resolution
}

// Spelling gives the value of a [Text] as its definition writes it, in quotes.
func (s *Symbol) Spelling() string {
	root := s.root()
	if root.value == nil {
		return strconv.Quote(root.predefinedText)
	}
	return root.Definition.File.Slice(root.value.Span)
}

type resolution uint8

const (
	resolved resolution = iota
	unresolved
	resolving
	circular
)

// Use is a place that names a symbol.
type Use struct {
	syntax.Location
	Symbol *Symbol
}
