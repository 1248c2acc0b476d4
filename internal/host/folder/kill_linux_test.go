package folder

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"phosphor/internal/host/atomicfile"
)

func TestAKilledReplaceLeavesOneWholeBuild(t *testing.T) {
	const builds = "VOL0=%[1]d VOL1=%[1]d VOL2=%[1]d VOL3=%[1]d"
	if out := os.Getenv("REPLACE_FOREVER"); out != "" {
		for i := 0; Replace(atomicfile.Anywhere, out, volumes(fmt.Sprintf(builds, i))) == nil; i++ {
			fmt.Println()
		}
		return
	}
	out := filepath.Join(prepare(t, "out/SG.1=s"), "out")
	for delay := range 20 {
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "REPLACE_FOREVER="+out)
		progress, err := child.StdoutPipe()
		expectError(t, err, "")
		expectError(t, child.Start(), "")
		_, err = bufio.NewReader(progress).ReadByte()
		expectError(t, err, "")
		time.Sleep(time.Duration(delay) * 100 * time.Microsecond)
		expectError(t, child.Process.Kill(), "")
		expectError(t, child.Wait(), "killed")

		last, err := os.ReadFile(filepath.Join(out, "VOL0"))
		expectError(t, err, "")
		expect(t, out, strings.ReplaceAll(builds, "%[1]d", string(last))+" SG.1=s")
	}
}
