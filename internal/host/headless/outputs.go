package headless

import (
	"errors"
	"fmt"
	"io"

	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
	"phosphor/internal/host/capture"
	"phosphor/internal/host/expr"
	"phosphor/internal/host/store"
)

// outputs is all that a run leaves behind.
type outputs struct {
	machine console.Machine
	screen  console.Screen
	frames  int

	stdout   io.Writer
	showText bool
	values   []*expr.Expr

	disk  *console.Disk
	saves *store.Saves

	gif   *capture.GIF
	wav   *capture.WAV
	files []outputFile
}

type outputFile struct {
	*atomicfile.File
	// complete writes what the file still lacks at the end of the run.
	complete func() error
}

func (o *outputs) openDisk(folder string) (_ *console.Disk, err error) {
	if folder == "" {
		return &console.Disk{}, nil
	}
	if o.saves, err = store.OpenSaves(folder); err != nil {
		return nil, err
	}
	o.disk, err = o.saves.Disk()
	return o.disk, err
}

func (o *outputs) open(machine console.Machine, options Options) error {
	o.machine, o.stdout, o.showText = machine, options.Stdout, options.Text
	scope, _ := machine.(console.Inspectable)
	for _, list := range options.Print {
		values, err := expr.CompileList(expr.Argument("--print", list), scope)
		if err != nil {
			return err
		}
		o.values = append(o.values, values...)
	}
	if err := atomicfile.CheckAll(
		atomicfile.Output{Path: options.Screenshot, Kind: atomicfile.PNG},
		atomicfile.Output{Path: options.GIF, Kind: atomicfile.GIF},
		atomicfile.Output{Path: options.WAV, Kind: atomicfile.WAV},
	); err != nil {
		return err
	}
	return errors.Join(
		o.create(options.Screenshot, func(file *atomicfile.File) func() error {
			return func() error { return capture.PNG(file, o.draw()) }
		}),
		o.create(options.GIF, func(file *atomicfile.File) func() error {
			o.gif = capture.NewGIF(file, machine.Spec().FrameRate)
			return o.closeGIF
		}),
		o.create(options.WAV, func(file *atomicfile.File) func() error {
			o.wav = capture.NewWAV(file)
			return o.wav.Close
		}),
	)
}

// create opens a file if it has a path. start returns what completes it.
func (o *outputs) create(path string, start func(*atomicfile.File) (complete func() error)) error {
	if path == "" {
		return nil
	}
	file, err := atomicfile.Create(path)
	if err == nil {
		o.files = append(o.files, outputFile{file, start(file)})
	}
	return err
}

func (o *outputs) draw() *console.Screen {
	o.machine.Draw(&o.screen)
	return &o.screen
}

// record takes the frame that has just run.
func (o *outputs) record(out *console.Output) error {
	o.frames++
	if o.showText && len(out.Text) > 0 {
		if _, err := io.WriteString(o.stdout, diag.Printable(string(out.Text))); err != nil {
			return err
		}
	}
	if o.gif != nil {
		if err := o.gif.Add(o.draw()); err != nil {
			return err
		}
	}
	if o.wav != nil {
		return o.wav.Add(out.Samples)
	}
	return nil
}

// closeGIF gives a run of no frames the screen as it was at boot.
func (o *outputs) closeGIF() error {
	if o.frames == 0 {
		if err := o.gif.Add(o.draw()); err != nil {
			return err
		}
	}
	return o.gif.Close()
}

// finish goes on after an error, so that one failed output costs no other.
// It does not repeat the error that ended the run.
func (o *outputs) finish(ended error) error {
	var failures []error
	if o.saves != nil && o.saves.Collect(o.disk) {
		failures = append(failures, o.saves.Flush())
	}
	for _, file := range o.files {
		err := file.complete()
		if err == nil {
			err = file.Commit()
		}
		if !errors.Is(ended, err) {
			failures = append(failures, err)
		}
	}
	return errors.Join(append(failures, o.printValues())...)
}

// printValues stops at an error, as a missing line would shift the later ones.
func (o *outputs) printValues() error {
	for _, expression := range o.values {
		value, err := expression.Eval()
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(o.stdout, diag.Printable(value.String())); err != nil {
			return err
		}
	}
	return nil
}

func (o *outputs) discard() {
	for _, file := range o.files {
		file.Discard()
	}
}
