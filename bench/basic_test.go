package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"phosphor/internal/corpus"
)

// BenchmarkBasic runs each workload beside its ports to Lua, Brandy and yabasic.
// x-peer is against the faster of the two BASICs.
func BenchmarkBasic(b *testing.B) {
	for _, peer := range []string{"lua5.4", "brandy", "yabasic"} {
		if _, err := exec.LookPath(peer); err != nil {
			b.Skip("the race needs " + peer)
		}
	}
	program, workloads := buildPhosphor(b), corpus.Glob(b, "../bench/basic/*.bas")
	b.Setenv("SDL_VIDEODRIVER", "dummy")
	b.Setenv("SDL_AUDIODRIVER", "dummy")
	b.Chdir(b.TempDir()) // Brandy's ports write a file
	for _, workload := range append(workloads, writeLongProgram(b)) {
		name := strings.TrimSuffix(filepath.Base(workload), ".bas")
		port := filepath.Join(filepath.Dir(workload), "ports", name)
		b.Run(name, func(b *testing.B) {
			var times, againstLua, againstBasic []float64
			for b.Loop() {
				ours := cpuTime(b, program, "run", workload).Seconds()
				lua := cpuTime(b, "lua5.4", port+".lua")
				basic := min(cpuTime(b, "brandy", "-quit", port+".bbc"), cpuTime(b, "yabasic", port+".yab"))
				times = append(times, ours)
				againstLua, againstBasic = append(againstLua, lua.Seconds()/ours), append(againstBasic, basic.Seconds()/ours)
			}
			report(b, times, againstBasic, fmt.Sprintf("; %.1f against Lua 5.4", median(againstLua)))
		})
	}
}

// writeLongProgram writes a workload of 50,000 lines that each run once, and its ports. Its time is all in loading.
func writeLongProgram(b *testing.B) string {
	const lines = 50_000
	folder := b.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "ports"), 0o700); err != nil {
		b.Fatal(err)
	}
	for name, port := range map[string]struct{ start, body, end string }{
		"load.bas": {"DIM T#(8)\n",
			"A# = MOD(B# * N + A#, 1000)\nIF A# > N THEN B# = A# + 1\nT#(7) = B# + N\nS$ = \"ROOM N\"\n", ""},
		"ports/load.lua": {"local a, b, t, s = 0, 0, {}\n",
			"a = (b * N + a) % 1000\nif a > N then b = a + 1 end\nt[7] = b + N\ns = \"ROOM N\"\n", ""},
		"ports/load.bbc": {"DIM t%(8) : a% = 0 : b% = 0\n",
			"a% = (b% * N + a%) MOD 1000\nIF a% > N THEN b% = a% + 1\nt%(7) = b% + N\ns$ = \"ROOM N\"\n", "QUIT\n"},
		"ports/load.yab": {"dim t(8)\n",
			"a = mod(b * N + a, 1000)\nif (a > N) b = a + 1\nt(7) = b + N\ns$ = \"ROOM N\"\n", ""},
	} {
		text := []byte(port.start)
		for i := range lines / strings.Count(port.body, "\n") {
			text = append(text, strings.ReplaceAll(port.body, " N", fmt.Sprint(" ", i%1000))...)
		}
		if err := os.WriteFile(filepath.Join(folder, name), append(text, port.end...), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return filepath.Join(folder, "load.bas")
}
