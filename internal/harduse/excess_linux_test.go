package harduse

import (
	"archive/zip"
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"strings"

	"phosphor/internal/console"
	"phosphor/internal/machine/snakes/lock"
)

// The functions here make files that are too large, or claim to be.

func text(content string) func() string { return func() string { return content } }

// times repeats the middle, in which "№" counts the rounds from 1.
func times(start string, count int, middle, end string) func() string {
	return func() string {
		var all strings.Builder
		all.WriteString(start)
		for i := range count {
			all.WriteString(strings.ReplaceAll(middle, "№", fmt.Sprint(i+1)))
		}
		return all.String() + end
	}
}

// vastPNG is the start of a small file that claims 30,000 pixels each way.
func vastPNG() string {
	var file strings.Builder
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))) // memory takes any write
	const chunk, size, checksum = 12, 16, 29
	data := []byte(file.String())
	copy(data[size:], "\x00\x00\x75\x30\x00\x00\x75\x30")
	sum := crc32.ChecksumIEEE(data[chunk:checksum])
	copy(data[checksum:], []byte{byte(sum >> 24), byte(sum >> 16), byte(sum >> 8), byte(sum)})
	return string(data)
}

// archive lists files that each claim a size. A number ends each name.
func archive(count int, name string, size uint64) func() string {
	return func() string {
		var file strings.Builder
		entries := zip.NewWriter(&file)
		for i := range count {
			_, _ = entries.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(name, i), Method: zip.Deflate, UncompressedSize64: size})
		}
		_ = entries.Close() // memory takes any write
		return file.String()
	}
}

// lockedAtACost is a well signed snake whose password would take so much to check.
func lockedAtACost(memoryKiB, passes uint32) func() string {
	return func() string {
		key, version := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), 1
		signed := console.Save(nil, version, func(c *console.Codec) {
			console.Int(c, &version)
			(&lock.Hashing{MemoryKiB: memoryKiB, Passes: passes}).State(c)
			c.Bytes(key.Public().(ed25519.PublicKey))
			c.Blob(new([]byte))
		})
		return string(pem.EncodeToMemory(&pem.Block{Type: "LOCKED SNAKE", Bytes: append(signed, ed25519.Sign(key, signed)...)}))
	}
}

// privateAtACost is the start of an age file that asks for scrypt at a power of two.
func privateAtACost(power int) func() string {
	salt, key := strings.Repeat("A", 22), strings.Repeat("A", 43)
	return text(fmt.Sprintf("age-encryption.org/v1\n-> scrypt %s %d\n%s\n--- %[3]s\n", salt, power, key))
}

// slowEgo takes a step every 25 seconds.
const slowEgo = `load.pic(v0); draw.pic(v0); load.view(0);
animate.obj(o0); set.view(o0, 0); position(o0, 1, 120); draw(o0);
v10 = 2; v40 = 1; step.size(o0, v40); v40 = 250; step.time(o0, v40);`

// endlessNote is a MIDI file of one pulse a beat, whose note lasts 2^28 of them.
const endlessNote = "MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x01" +
	"MTrk\x00\x00\x00\x0F" + "\x00\x90\x3C\x40" + "\xFF\xFF\xFF\x7F\x80\x3C\x00" + "\x00\xFF\x2F\x00"
