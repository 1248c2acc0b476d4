package harduse

import (
	"io/fs"
	"strings"

	"phosphor/examples"
)

const password = "tails first"

const fang = `snake 1
name Fang
owner Zoë
; Bite, or else go where there is room.
card all  T / ^
card all
_
_
^
`

// counter is a cartridge that adds 1 to its save RAM at each start.
const counter = `	dc.l	$FFFE00,start
	dcb.b	$100-*,0
	dc.b	'SEGA MEGA DRIVE '
	dcb.b	$1B0-*,' '
	dc.b	'RA',$F8,$20
	dc.l	$200001,$2000FF
	dcb.b	$200-*,' '
start:	addq.b	#1,$200001
	move.b	$200001,d0
idle:	bra	idle
`

func example(name string) string {
	content, err := fs.ReadFile(examples.Files(), name)
	if err != nil {
		panic(err)
	}
	return string(content)
}

// exampleAs gives the files of a bundled game in a folder.
func exampleAs(folder, game string) files {
	all := files{}
	_ = fs.WalkDir(examples.Files(), game, func(name string, entry fs.DirEntry, err error) error { // a missing game fails its test
		if err == nil && !entry.IsDir() {
			all[folder+strings.TrimPrefix(name, game)] = example(name)
		}
		return err
	})
	return all
}

// adventure is a project with one logic, which does some things at the start and others on each cycle.
func adventure(folder, once, always string) files {
	return files{
		folder + "/phosphor.toml":    "format = 1\nmachine = \"agi\"\n",
		folder + "/words.txt":        "2: look\n",
		folder + "/pictures/000.pic": "",
		folder + "/views/000.view":   "loop 0\ncel\n 1\n",
		folder + "/logics/000.lgc":   "if (!f200) { set(f200); " + once + " }\n" + always,
	}
}
