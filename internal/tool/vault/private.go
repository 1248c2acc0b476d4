package vault

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"

	"phosphor/internal/diag"
	"phosphor/internal/machine/snakes/lock"
	"phosphor/internal/machine/snakes/snakefile"
	"phosphor/internal/textfile"
)

const (
	// maxWorkFactor is age's own default, which takes 256 MB. A file may not ask for more.
	maxWorkFactor = 18
	// maxFileBytes leaves room for the largest snake in age's armour.
	maxFileBytes = 2 * snakefile.MaxBytes
)

// workFactor is lower in tests.
var workFactor = maxWorkFactor

func encrypt(text []byte, password string) ([]byte, error) {
	recipient, err := age.NewScryptRecipient(password)
	if err != nil {
		return nil, err
	}
	recipient.SetWorkFactor(workFactor)
	var file bytes.Buffer
	armoured := armor.NewWriter(&file)
	plain, err := age.Encrypt(armoured, recipient)
	if err != nil {
		return nil, err
	}
	_, err = plain.Write(text)
	err = errors.Join(err, plain.Close(), armoured.Close())
	return file.Bytes(), err
}

func decrypt(path string, data []byte, passwords Passwords) ([]byte, error) {
	var file io.Reader = bytes.NewReader(data)
	if !bytes.HasPrefix(data, []byte("age-")) {
		text, err := textfile.Decode(path, data, maxFileBytes)
		if err != nil {
			return nil, err
		}
		file = armor.NewReader(strings.NewReader(text))
	}
	password, err := passwords.Existing(path)
	if err != nil {
		return nil, err
	}
	identity, err := age.NewScryptIdentity(password)
	if err != nil {
		return nil, diag.InFile(path, lock.ErrPassword)
	}
	identity.SetMaxWorkFactor(maxWorkFactor)
	plain, err := age.Decrypt(file, identity)
	if err == nil {
		data, err = io.ReadAll(plain)
	}
	if errors.Is(err, age.ErrIncorrectIdentity) {
		return nil, diag.InFile(path, fmt.Errorf("%w, or the file has been changed", lock.ErrPassword))
	} else if err != nil {
		return nil, diag.InFile(path, fmt.Errorf("the private snake has been changed or damaged (%w)", err))
	}
	return data, nil
}
