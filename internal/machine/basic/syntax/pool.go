package syntax

// maxBlock is how many things a [pool] allocates at once. Its blocks double up to that, so a short program's are small.
const maxBlock = 2048

// pool cuts things of one type from blocks. A node allocated by itself would cost half as much again as its parsing.
type pool[T any] struct{ block []T }

// keep gives a lasting copy of a value.
func (p *pool[T]) keep(value T) *T {
	p.makeRoom(1)
	p.block = append(p.block, value)
	return &p.block[len(p.block)-1]
}

// keepAll gives a lasting copy of a list.
func (p *pool[T]) keepAll(values ...T) []T {
	p.makeRoom(len(values))
	start := len(p.block)
	p.block = append(p.block, values...)
	return p.block[start:len(p.block):len(p.block)]
}

func (p *pool[T]) makeRoom(count int) {
	if len(p.block)+count > cap(p.block) {
		p.block = make([]T, 0, max(count, min(2*cap(p.block), maxBlock)))
	}
}

// pools has one for each part of the tree that is common.
type pools struct {
	lines          pool[Line]
	statementLists pool[Statement]
	lets           pool[Let]
	ifs            pool[If]
	exprLists      pool[Expr]
	integers       pool[Integer]
	floats         pool[Float]
	strings        pool[String]
	variables      pool[Variable]
	calls          pool[Call]
	binaries       pool[Binary]
}
