package netplay

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"phosphor/internal/console"
	"phosphor/internal/property"
)

// Whatever the order in which the two sides offer, send and play, and however the
// delay changes, they play the same pads and never stop for good.
func TestLockstep(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var played [2][][2]console.Pad
		var sent [2]tally
		sides := [2]*exchange{newExchange(hostPort), newExchange(guestPort)}
		act := func(port, action int) {
			switch side := sides[port]; action {
			case 0:
				side.setConnected(true)
				side.offer(console.Pad(side.now()))
			case 1:
				if m, ok := side.give(&sent[port], 0); ok {
					if err := sides[1-port].take(m); err != nil {
						t.Fatal(err)
					}
				}
			case 2:
				if pads, ok := side.next(); ok {
					played[port] = append(played[port], pads)
					side.played(uint32(pads[0]) + uint32(pads[1]))
				}
			default:
				side.adapt(side.now() - 100*(action-3))
			}
		}
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 19), 0, 300).Draw(t, "choices") {
			act(choice%2, choice/2)
		}
		goal := max(len(played[0]), len(played[1])) + 5
		for i := range 12 * goal {
			act(i%2, i/2%3)
		}
		if len(played[0]) < goal || len(played[1]) < goal || fmt.Sprint(played[0][:goal]) != fmt.Sprint(played[1][:goal]) {
			t.Fatalf("the host played %v and the guest %v", played[0], played[1])
		}
	})
}

func TestAGameEndsAtTheLimitOfFrames(t *testing.T) {
	side := newExchange(hostPort)
	side.frame = MaxFrames - 2
	if side.played(0); side.failure != nil {
		t.Fatal(side.failure)
	}
	if side.played(0); fmt.Sprint(side.failure) != "a linked game lasts up to 16777216 frames" {
		t.Error(side.failure)
	}
}

// slowLine is one way of a connection that takes 100 to 200 ms and keeps the order. Its clock counts frames.
type slowLine struct {
	jitter   console.Random
	underWay map[int][]func()
	last     int
}

func (l *slowLine) send(now int, arrive func(now int)) {
	due := max(l.last, now+6+l.jitter.Below(7))
	l.last, l.underWay[due] = due, append(l.underWay[due], func() { arrive(due) })
}

// realTime is two sides that are each offered a frame at every beat of one clock.
type realTime struct {
	sides  [2]*exchange
	lines  [2]slowLine
	sent   [2]tally
	pingAt [2]int
}

func (r *realTime) beat(t *testing.T, now, port int, paused bool) (played bool) {
	side, out, back := r.sides[port], &r.lines[port], &r.lines[1-port]
	for _, arrive := range back.underWay[now] {
		arrive()
	}
	if !paused {
		side.offer(0)
		if _, played = side.next(); played {
			side.played(0)
		}
	}
	if m, ok := side.give(&r.sent[port], 0); ok {
		out.send(now, func(int) {
			if err := r.sides[1-port].take(m); err != nil {
				t.Fatal(err)
			}
		})
	}
	if began := side.now(); now == r.pingAt[port] {
		out.send(now, func(now int) {
			back.send(now, func(now int) {
				side.adapt(began)
				r.pingAt[port] = now
			})
		})
	}
	return played
}

func TestPlayStaysSmoothOnAJitteryLineAndAfterAPause(t *testing.T) {
	const second, pauseFrom, pauseTo, end = 60, 60 * 60, 70 * 60, 130 * 60
	for seed := range console.Random(20) {
		var r realTime
		for port := range r.sides {
			r.sides[port], r.lines[port] = newExchange(port), slowLine{jitter: 2*seed + console.Random(port), underWay: map[int][]func(){}}
			r.sides[port].setConnected(true)
		}
		missed := 0
		for now := range end {
			for port := range r.sides {
				played := r.beat(t, now, port, port == hostPort && pauseFrom <= now && now < pauseTo)
				if isSettled := now > 2*second && (now < pauseFrom || now > pauseTo+second/2); isSettled && !played {
					missed++
				}
			}
		}
		if lead := max(r.sides[0].lead, r.sides[1].lead); missed > 15 || lead > 15 {
			t.Errorf("seed %d: %d frames were missed in two minutes, with keys %d frames late", seed, missed, lead)
		}
	}
}

func FuzzProgress(f *testing.F) {
	f.Add(1, 0, []byte{1, 2}, 1, uint32(3))
	f.Fuzz(func(t *testing.T, port, from int, pads []byte, frame int, hash uint32) {
		host := newExchange(hostPort)
		_ = host.take(progress{port, from, make([]console.Pad, len(pads)), claim{frame, hash}})
		if has := host.counts(); has[hostPort] != 0 || has[guestPort] > MaxLead {
			t.Errorf("the host has %v pads", has)
		}
	})
}
