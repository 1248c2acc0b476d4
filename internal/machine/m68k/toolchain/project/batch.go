package project

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"phosphor/internal/authoring/manifest"
	"phosphor/internal/diag"
	"phosphor/internal/machine/m68k/asm"
	"phosphor/internal/machine/m68k/asm/include"
	"phosphor/internal/textfile"
)

// Real projects keep asm68k's /o and /e in a batch file, and without them give
// other bytes. The file is only read: nothing in it is run.

const (
	maxBatchSize = 1 << 20
	// maxCommands bounds the calls of the assembler, each of which is compared with the others.
	maxCommands = 1000
)

var (
	batchWord       = regexp.MustCompile(`(?:"[^"]*"|[^\s"])+`)
	batchAssignment = regexp.MustCompile(`(?i)^set\s+"?(\w+)=(.*?)"?$`)
	batchVariable   = regexp.MustCompile(`%\w+%|%[\d*]`)
	batchRemark     = regexp.MustCompile(`(?i)^(::|rem\b|echo\b)`)
	// The assembler is asm68k, snasm68k or a patched copy, such as axm68k.
	batchAssembler = regexp.MustCompile(`(?i)m68k(\.exe)?"?$`)
)

// command is one call of the assembler.
type command struct {
	options, defines []string
	// files holds the source, and the operands of switches that do not matter.
	files []string
}

// batchRequest gives the settings on which all commands that assemble the main
// file agree, and the first batch file that has such a command. A file that
// cannot be read to its end is a fault, since the bytes may depend on the rest.
func batchRequest(files *include.Files) (_ asm.Request, batch string, faults diag.List) {
	var agreed command
	for file := range files.Nearby(".bat", ".cmd") {
		text, _ := textfile.Decode(file.Path, []byte(file.Data), maxBatchSize) // what is no text has no command
		calls := commands(text)
		switch {
		case len(file.Data) > maxBatchSize && strings.Contains(strings.ToLower(file.Data), "m68k"):
			faults = append(faults, batchFault(file, "the batch file is larger than the limit of %d MB", maxBatchSize>>20))
		case len(calls) > maxCommands:
			faults = append(faults, batchFault(file, "the batch file calls the assembler more than the limit of %d times", maxCommands))
		}
		for _, c := range calls {
			if !slices.ContainsFunc(c.files, func(name string) bool { return files.IsMain(name, file) }) {
				continue
			}
			if batch == "" {
				agreed, batch = c, file.Path
			}
			agreed.options, agreed.defines = common(agreed.options, c.options), common(agreed.defines, c.defines)
		}
	}
	options := slices.DeleteFunc(agreed.options, func(o string) bool { return asm.Request{Options: o}.Check() != nil })
	defines := slices.DeleteFunc(agreed.defines, func(d string) bool { return asm.Request{Defines: []string{d}}.Check() != nil })
	return asm.Request{Options: strings.Join(options, ","), Defines: defines}, batch, faults
}

func batchFault(file *include.File, format string, limit int) diag.Message {
	fault := diag.Errorf(diag.Place{File: file.Path}, format, limit)
	fault.Hint = "give " + optionsKey + " or " + definesKey + " in " + manifest.File + ", and no batch file is read"
	return fault
}

func common(items, others []string) []string {
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool {
		return !slices.ContainsFunc(others, func(other string) bool { return strings.EqualFold(item, other) })
	})
}

// commands finds the calls of the assembler in a batch file. A variable that is
// given two values is left unknown, since one of them may be jumped over.
func commands(text string) (found []command) {
	const (
		// No option or define can hold this.
		unknown = "`"
		// cmd.exe takes no longer line.
		maxLine = 8191
	)
	variables := map[string]string{}
	for line := range strings.Lines(text) {
		if line = strings.TrimLeft(strings.TrimSpace(line), "@"); len(line) > maxLine || batchRemark.MatchString(line) {
			continue
		}
		room := maxLine - len(line)
		line = batchVariable.ReplaceAllStringFunc(line, func(use string) string {
			value, ok := variables[strings.ToLower(strings.Trim(use, "%"))]
			if room -= len(value); !ok || room < 0 {
				return unknown
			}
			return value
		})
		if match := batchAssignment.FindStringSubmatch(line); match != nil {
			name, value := strings.ToLower(match[1]), match[2]
			if old, ok := variables[name]; ok && old != value {
				value = unknown
			}
			variables[name] = value
			continue
		}
		words := batchWord.FindAllString(line, -1)
		if i := slices.IndexFunc(words, batchAssembler.MatchString); i >= 0 && len(found) <= maxCommands {
			found = append(found, parseCommand(words[i+1:]))
		}
	}
	return found
}

// parseCommand reads up to the comma after the source.
func parseCommand(words []string) (c command) {
	for i := 0; i < len(words); i++ {
		word := strings.ReplaceAll(words[i], `"`, "")
		switch name := strings.ToLower(word); {
		case i+1 < len(words) && (name == "/o" || name == "-o"):
			i++
			c.options = append(c.options, strings.Split(strings.Trim(words[i], `"`), ",")...)
		case i+1 < len(words) && (name == "/e" || name == "-e"):
			i++
			c.defines = append(c.defines, Defines(strings.Trim(words[i], `"`))...)
		default:
			file, _, isLast := strings.Cut(word, ",")
			if path.Ext(file) != "" {
				c.files = append(c.files, file)
			}
			if isLast {
				return c
			}
		}
	}
	return c
}
