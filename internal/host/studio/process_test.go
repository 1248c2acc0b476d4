package studio_test

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"phosphor/internal/diag"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/store"
	"phosphor/internal/host/studio"
	"phosphor/internal/host/studio/bundle"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/must"
	page "phosphor/web/studio"
)

// childHome makes the test program a studio on its working folder, with this data folder.
const childHome = "STUDIO_TEST_HOME"

func TestMain(m *testing.M) {
	if home := os.Getenv(childHome); home != "" {
		log.Fatal(studio.Run(context.Background(), ".", studio.Options{
			Catalog: toys, Home: store.Home(home), Page: bundle.Builder{Sources: page.Sources(), Progress: func(string) {}}.Page,
			Ready: func(url string) { fmt.Println(url) }, Report: func(problem diag.Message) { log.Print(problem) },
		}))
	}
	pagetest.Main(m)
}

// serveApart runs the studio as a process, which kill ends with no chance to tidy up.
func serveApart(t *testing.T, folder, home string) (url string, kill func()) {
	studiotest.NeedNPM(t)
	program, err := os.Executable()
	must.Pass(t, err)
	child := exec.CommandContext(t.Context(), program)
	child.Dir, child.Env, child.Stderr = folder, append(os.Environ(), childHome+"="+home), t.Output()
	printed, err := child.StdoutPipe()
	must.Pass(t, err)
	must.Pass(t, child.Start())
	kill = sync.OnceFunc(func() {
		_ = child.Process.Kill() // it may have ended with the test
		_ = child.Wait()         // it reports the signal
	})
	t.Cleanup(kill)
	url, err = bufio.NewReader(printed).ReadString('\n')
	must.Pass(t, err)
	return strings.TrimSpace(url), kill
}
