package cli

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func gcPercent() uint64 {
	samples := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

func TestOneCollectionBringsBackTheUsualPace(t *testing.T) {
	usual := gcPercent()
	runtime.GC() // so that none is under way
	defer putOffCollection()()
	if got := gcPercent(); got != buildGCPercent {
		t.Fatalf("the percentage is %d", got)
	}
	runtime.GC()
	for deadline := time.Now().Add(time.Minute); gcPercent() != usual; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the percentage stays at %d, want %d", gcPercent(), usual)
		}
	}
}
