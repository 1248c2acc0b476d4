package prompt

import (
	"slices"
	"strings"
	"unicode"

	"phosphor/internal/machine/basic/code"
	"phosphor/internal/machine/basic/syntax"
	"phosphor/internal/machine/basic/vm"
	"phosphor/internal/textfile"
)

const extension = ".bas"

const help = `A LINE THAT STARTS WITH A NUMBER IS
KEPT. ANY OTHER RUNS AT ONCE.

 RUN          RUNS THE PROGRAM
 CTRL+C       STOPS IT; CONT GOES ON
 LIST 10-50   SHOWS LINES
 DELETE 10-50 REMOVES THEM
 NEW          FORGETS THEM ALL
 SAVE "NAME"  KEEPS THEM ON THE DISK
 LOAD "NAME"  BRINGS THEM BACK
 DIRECTORY    LISTS THE DISK
 SCNCLR       CLEARS THE SCREEN
 DIALECT C128 FOR COMMODORE LISTINGS
 DIALECT AK   GOES BACK

IN AK, N# IS AN INTEGER, X% A FLOAT
AND S$ A STRING.
`

// obey does a command of the prompt's own, or else runs the line as BASIC.
func (p *Prompt) obey(line string) error {
	argument := strings.TrimLeftFunc(line, unicode.IsLetter)
	word := strings.ToUpper(line[:len(line)-len(argument)])
	if argument = strings.TrimSpace(argument); strings.Contains(argument, "=") {
		word = "" // as in LIST$ = "A"
	}
	switch word {
	case "HELP":
		p.Print(help)
	case "LIST", "DELETE":
		return p.list(argument, word == "DELETE")
	case "NEW":
		p.listing = nil
		p.reload(p.loaded.dialect)
	case "CONT":
		p.sync()
		return p.Continue()
	case "SAVE", "DSAVE":
		return p.save(argument)
	case "LOAD", "DLOAD":
		return p.load(argument)
	case "DIRECTORY", "CATALOG":
		p.directory()
	case "DIALECT":
		dialect, ok := syntax.DialectNamed(argument)
		if !ok {
			return code.Faultf(code.Syntax, "expected DIALECT AK or DIALECT C128")
		}
		p.reload(dialect)
	default:
		p.run(line)
	}
	return nil
}

func (p *Prompt) list(lines string, deletes bool) error {
	chosen, err := within(lines)
	switch {
	case err != nil:
		return err
	case deletes && lines == "":
		return code.Faultf(code.Syntax, "expected the lines to delete, such as 10-50")
	case deletes:
		p.listing = slices.DeleteFunc(p.listing, chosen)
	default:
		p.Print(slices.DeleteFunc(slices.Clone(p.listing), func(l line) bool { return !chosen(l) }).text())
	}
	return nil
}

// fileName reads a name, with or without quotes and a Commodore's device number.
func fileName(argument string) (string, error) {
	name := syntax.AppendItems(nil, argument, syntax.AK)[0].Text
	if name == "" {
		return "", code.Faultf(code.Syntax, `expected a name, as in "GAME"`)
	}
	return vm.FileName(name, extension)
}

// save writes a file that `phosphor run` reads in the same dialect.
func (p *Prompt) save(argument string) error {
	name, err := fileName(argument)
	if err != nil {
		return err
	} else if len(p.listing) == 0 { // most likely LOAD was meant
		return code.Faultf(code.FileData, "there is no program to save")
	}
	text := p.listing.text()
	if syntax.Detect(text) != p.loaded.dialect {
		text = "REM DIALECT " + strings.ToUpper(p.loaded.dialect.String()) + "\n" + text
	}
	return p.disk.Write(name, []byte(text))
}

func (p *Prompt) load(argument string) error {
	name, err := fileName(argument)
	if err != nil {
		return err
	}
	data, ok := p.disk.Read(name)
	if !ok {
		return code.Faultf(code.FileNotFound, "the disk has no %s", name)
	}
	text, err := textfile.Decode(name, data, syntax.MaxSize)
	if err != nil {
		return err
	}
	file := syntax.Parse(name, text, syntax.Detect(text))
	lines, err := listingOf(file)
	if err == nil {
		p.listing = lines
		p.reload(file.Dialect)
	}
	return err
}

func (p *Prompt) directory() {
	for _, name := range p.disk.Names() {
		if name, ok := strings.CutSuffix(name, extension); ok {
			p.Print(strings.ToUpper(name) + "\n")
		}
	}
}
