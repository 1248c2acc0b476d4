package picture

type plane [Width * Height]byte

// canvas is the state of one Draw.
type canvas struct {
	style            Style
	visual, priority layer
	pen              pen
	flood            flood
}

// layer is a plane, and what drawing does to it.
type layer struct {
	*plane
	on         bool
	ink, blank byte
}

func (c *canvas) run(data []byte) {
	shorts := shortLines()
	c.pen.choose(0, c.style)
	for len(data) > 0 && Opcode(data[0]) != End {
		opcode := Opcode(data[0])
		end := 1 + c.style.operandCount(opcode, data[1:])
		operands := data[1:end]
		data = data[end:]
		switch {
		case opcode >= YCorner && opcode <= RelativeLine:
			if c.visual.on {
				c.visual.path(c.visual.ink, opcode, operands, shorts)
			}
			if c.priority.on {
				c.priority.path(c.priority.ink, opcode, operands, shorts)
			}
		case opcode == VisualOff:
			c.visual.on = false
		case opcode == PriorityOff:
			c.priority.on = false
		case len(operands) == 0: // the rest need some
		case opcode == SetVisual:
			c.visual.on, c.visual.ink = true, operands[0]&15
		case opcode == SetPriority:
			c.priority.on, c.priority.ink = true, operands[0]&15
		case opcode == SetPen:
			c.pen.choose(operands[0], c.style)
		case opcode == Fill && c.visual.on: // colour decides whenever it is on
			c.flood.fill(c.visual, c.priority, operands)
		case opcode == Fill && c.priority.on:
			c.flood.fill(c.priority, layer{}, operands)
		case opcode == Plot && c.style != NoPens:
			if c.visual.on {
				c.pen.plot(c.visual.plane, c.visual.ink, operands)
			}
			if c.priority.on {
				c.pen.plot(c.priority.plane, c.priority.ink, operands)
			}
		}
	}
}
