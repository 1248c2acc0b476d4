package arena

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"testing"

	"phosphor/internal/must"
)

// startChild runs an arena in a process of its own.
func startChild(t *testing.T, data string) (url string, kill func()) {
	child := exec.Command(os.Args[0])
	child.Env, child.Stderr = append(os.Environ(), childData+"="+data), os.Stderr
	stdout, err := child.StdoutPipe()
	must.Pass(t, err)
	must.Pass(t, child.Start())
	kill = sync.OnceFunc(func() { _, _ = child.Process.Kill(), child.Wait() })
	t.Cleanup(kill)
	url, err = bufio.NewReader(stdout).ReadString('\n')
	must.Pass(t, err)
	return strings.TrimSpace(url), kill
}

// member remembers what the arena has acknowledged.
type member struct {
	client
	uploads  int
	revision int
	fights   []replay
}

func revisionOf(n int) string { return hunterNamed(fmt.Sprint("Fang\nmotto ", n)) }

// work replaces a snake and has it fight, until the arena is gone.
func (m *member) work(acknowledged chan<- struct{}) {
	for {
		m.uploads++
		snake, err := ask[receipt](m.client, "POST", "api/snakes", revisionOf(m.uploads))
		if err != nil {
			return
		}
		m.revision = m.uploads
		fought, err := ask[replay](m.client, "POST", "api/fights", fmt.Sprintf(`{"snakes":[%d,1,2]}`, snake.ID))
		if err != nil {
			return
		}
		m.fights = append(m.fights, fought)
		acknowledged <- struct{}{}
	}
}

func (m *member) check(t *testing.T, name string) {
	for _, want := range m.fights {
		if got := get[replay](t, m.client, fmt.Sprint("api/fights/", want.ID)); !reflect.DeepEqual(got, want) {
			t.Errorf("fight %d has changed", want.ID)
		}
	}
	var texts []string
	for _, r := range get[[]rung](t, m.client, "api/ladder") {
		if r.Owner == name {
			_, text := m.send("GET", fmt.Sprint("api/snakes/", r.ID), "")
			texts = append(texts, text)
		}
	}
	// The upload that was cut off may have been saved.
	if got := strings.Join(texts, ""); got != revisionOf(m.revision) && got != revisionOf(m.uploads) {
		t.Errorf("%s had revision %d, and now has %q", name, m.revision, got)
	}
	if strings.Join(texts, "") == revisionOf(m.uploads) {
		m.revision = m.uploads
	}
}

func TestAKilledArenaKeepsAllThatItAcknowledged(t *testing.T) {
	data := newData(t)
	url, kill := startChild(t, data)
	members := map[string]*member{}
	for _, name := range []string{"Ada", "Bob", "Cy", "Di"} {
		members[name] = &member{client: client{url: url}.signUp(t, name)}
		members[name].upload(t, revisionOf(0))
	}
	for round := range 5 {
		acknowledged := make(chan struct{})
		var workers sync.WaitGroup
		for _, m := range members {
			workers.Go(func() { m.work(acknowledged) })
		}
		go func() { workers.Wait(); close(acknowledged) }()
		count := 0
		for range acknowledged {
			if count++; count == 3+2*round {
				kill()
			}
		}
		if count < 3+2*round {
			t.Fatal("the arena stopped answering by itself")
		}
		url, kill = startChild(t, data)
		for name, m := range members {
			m.url = url
			m.check(t, name)
		}
	}
	before := client{url: url}.settledLadder(t)
	kill()
	url, _ = startChild(t, data)
	if after := get[[]rung](t, client{url: url}, "api/ladder"); !reflect.DeepEqual(after, before) {
		t.Errorf("the ladder was %+v, and is %+v", before, after)
	}
}
