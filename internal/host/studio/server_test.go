package studio_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"phosphor/internal/authoring"
	"phosphor/internal/console"
	"phosphor/internal/diag"
	"phosphor/internal/host/hosttest"
	"phosphor/internal/host/loader"
	"phosphor/internal/host/pagetest"
	"phosphor/internal/host/store"
	"phosphor/internal/host/studio"
	"phosphor/internal/host/studio/studiotest"
	"phosphor/internal/must"
)

var toys = loader.Catalog{
	Systems:    []console.System{hosttest.System()},
	Toolchains: []authoring.Toolchain{hosttest.Toolchain()},
	Examples: authoring.Files{
		"sample/phosphor.toml": []byte(`title = "A Sample"`), "sample/toys/a.toy": []byte("Sample"),
		"templates/" + hosttest.System().Name + "/toys/a.toy": []byte("Fresh"),
	}.FS(),
}

// loneToys makes each file with an extension a program by itself.
func loneToys(extension string) loader.Catalog {
	lone := hosttest.Toolchain()
	lone.System.Extensions = []string{extension}
	lone.Open = func(source console.Source) (authoring.Project, error) {
		text, err := fs.ReadFile(source.FS, source.File)
		if err != nil {
			return nil, console.ErrUnrecognized
		}
		if source.Above != nil || source.WorkingPath != "" {
			text = append(text, " unconfined"...)
		}
		return hosttest.Toolchain().Open(console.Source{FS: authoring.Files{"toys/a.toy": text}.FS()})
	}
	return loader.Catalog{Systems: []console.System{lone.System}, Toolchains: []authoring.Toolchain{lone}, Examples: toys.Examples}
}

// newProject makes a toy project, with pairs of names and contents besides toys/a.toy.
func newProject(t testing.TB, files ...string) string {
	folder := t.TempDir()
	files = append([]string{"toys/a.toy", "Alpha\n"}, files...)
	for i := 0; i < len(files); i += 2 {
		must.Pass(t, store.File(filepath.Join(folder, files[i])).Write([]byte(files[i+1])))
	}
	return folder
}

func wantFile(t *testing.T, want string, path ...string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(path...)); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Join(path...), got, err, want)
	}
}

func wantNoFile(t *testing.T, path ...string) {
	t.Helper()
	if _, err := os.Lstat(filepath.Join(path...)); err == nil {
		t.Errorf("%s exists", filepath.Join(path...))
	}
}

// client calls a studio that has a stand-in for its page.
type client struct {
	testing.TB
	url string
}

type object = map[string]any

func serve(t testing.TB, path string, options studio.Options) client {
	if options.Catalog.Examples == nil {
		options.Catalog = toys
	}
	options.Page = func(context.Context) (fs.FS, error) {
		return authoring.Files{"index.html": []byte("the page")}.FS(), nil
	}
	url, _ := studiotest.Serve(t, path, options)
	return client{t, url}
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (c client) send(method, url string, body []byte, change func(*http.Request)) answer {
	c.Helper()
	request, err := http.NewRequestWithContext(c.Context(), method, url, bytes.NewReader(body))
	must.Pass(c, err)
	if change != nil {
		change(request)
	}
	response, err := http.DefaultClient.Do(request)
	must.Pass(c, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must.Pass(c, err)
	return answer{response.StatusCode, response.Header, string(text)}
}

func (c client) get(path string) answer { return c.send(http.MethodGet, c.url+path, nil, nil) }

func (c client) post(endpoint string, request any) answer {
	body, err := json.Marshal(request)
	must.Pass(c, err)
	return c.send(http.MethodPost, c.url+"call/"+endpoint, body, nil)
}

func call[Reply any](c client, endpoint string, request any) (reply Reply) {
	c.Helper()
	got := c.post(endpoint, request)
	if got.status != http.StatusOK {
		c.Fatalf("%s: %d %s", endpoint, got.status, got.body)
	}
	must.Pass(c, json.Unmarshal([]byte(got.body), &reply))
	return reply
}

func (c client) wantRefusal(endpoint string, request any, words string) {
	c.Helper()
	if got := c.post(endpoint, request); got.status < 400 || !strings.Contains(got.body, words) {
		c.Errorf("%s gives %d %.200s, want a refusal with %q", endpoint, got.status, got.body, words)
	}
}

type state struct {
	Builds, Game int
	Title        string
	Files        []string
	Problems     []studio.Problem
}

func (c client) await(holds func(state) bool) (now state) {
	c.Helper()
	ctx, cancel := context.WithTimeout(c.Context(), pagetest.Patience)
	defer cancel()
	events, _, err := websocket.Dial(ctx, c.url+"events", nil) //nolint:bodyclose // the socket owns it
	must.Pass(c, err)
	defer func() { _ = events.CloseNow() }()
	events.SetReadLimit(-1)
	for {
		if err := wsjson.Read(ctx, events, &now); err != nil {
			c.Fatalf("%v, after %+v", err, now)
		}
		if holds(now) {
			return now
		}
	}
}

type stored struct {
	Text, Version string
	Binary        bool
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	folder := newProject(t)
	c := serve(t, folder, studio.Options{})
	create := []byte(`{"path": "made.txt"}`)
	token := strings.Split(c.url, "/")[3]
	for name, change := range map[string]func(*http.Request){
		"another origin": func(r *http.Request) { r.Header.Set("Origin", "http://example.test") },
		"another host":   func(r *http.Request) { r.Host = "example.test" },
		"another token":  func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, token, "guess", 1) },
	} {
		if got := c.send(http.MethodPost, c.url+"call/file/create", create, change); got.status != http.StatusForbidden {
			t.Errorf("%s gets %d", name, got.status)
		}
	}
	wantNoFile(t, folder, "made.txt")

	root, _, _ := strings.Cut(c.url, "projects/")
	if got := c.send(http.MethodGet, root, nil, nil); got.body != "the page" {
		t.Errorf("the root leads to %q", got.body)
	}
	for _, base := range []string{root, c.url} {
		client{t, base}.wantRefusal("welcome/open", object{"folder": newProject(t)}, "")
	}
}

func TestContentPolicies(t *testing.T) {
	c := serve(t, newProject(t, "page.html", "<script>alert(1)</script>"), studio.Options{})
	c.await(func(s state) bool { return s.Game == 1 })
	for path, directives := range map[string][]string{
		"":                {"script-src 'self';", "frame-ancestors 'none'", "default-src 'none'"},
		"game/":           {"script-src 'self';", "frame-ancestors 'self'"},
		"files/page.html": {"sandbox", "script-src 'none'"},
	} {
		policy := c.get(path).header.Get("Content-Security-Policy")
		for _, directive := range directives {
			if !strings.Contains(policy, directive) || strings.Count(policy, strings.Fields(directive)[0]) != 1 {
				t.Errorf("%q has the policy %q, want %q", path, policy, directive)
			}
		}
	}
	if got := c.get("files/page.html").header.Get("Content-Type"); got != "application/octet-stream" {
		t.Errorf("a project's page is served as %s", got)
	}
}

func TestNothingOutsideTheFolderIsReached(t *testing.T) {
	outside := newProject(t, "secret.txt", "private words")
	folder := newProject(t, ".git/config", "private words")
	for link, target := range map[string]string{"file": "secret.txt", "folder": ".", "dangling": "new.txt", "build": ".", "t.play": "secret.txt"} {
		if err := os.Symlink(filepath.Join("..", filepath.Base(outside), target), filepath.Join(folder, link)); err != nil {
			t.Skip(err)
		}
	}
	c := serve(t, folder, studio.Options{})
	up := "../" + filepath.Base(outside)
	for _, path := range []string{up + "/secret.txt", up + "/new.txt", filepath.Join(outside, "secret.txt"), "file", "folder/secret.txt", "folder/sub/new.txt", "dangling", ".git/config", "toys/../.git/config", ""} {
		for _, endpoint := range []string{"file/read", "file/save", "file/create", "file/restore"} {
			c.wantRefusal(endpoint, object{"path": path}, "")
		}
		c.wantRefusal("file/delete", object{"paths": []string{path}}, "")
		c.wantRefusal("file/rename", object{"from": "toys/a.toy", "to": path}, "")
		if got := c.get("files/" + path); strings.Contains(got.body, "private") {
			t.Errorf("%s is served", path)
		}
	}
	c.wantRefusal("file/rename", object{"from": "folder/secret.txt", "to": "stolen.txt"}, "escapes")
	c.wantRefusal("build", nil, "escapes")
	if got := c.post("tests/run", object{"paths": []string{"t.play"}}); !strings.Contains(got.body, "escapes") {
		t.Errorf("a linked playtest gives %s", got.body)
	}

	must.Pass(t, os.Symlink("../file", filepath.Join(folder, "toys", "b.toy")))
	now := c.await(func(s state) bool { return len(s.Problems) > 0 })
	listed := slices.DeleteFunc(now.Files, func(name string) bool { return name == hosttest.LockFile || name == "toys/a.toy" })
	if strings.Contains(now.Title, "private") || len(listed) > 0 {
		t.Errorf("the page is told %+v", now)
	}
	wantFile(t, "private words", outside, "secret.txt")
	if entries, _ := os.ReadDir(outside); len(entries) != 2 {
		t.Errorf("the other folder now has %v", entries)
	}
}

func TestSavingNeverOverwritesAChangeOnDisk(t *testing.T) {
	folder := newProject(t, "notes.txt", "\ufeffone\r\n", "old.txt", "caf\xe9")
	c := serve(t, folder, studio.Options{})
	first := call[stored](c, "file/read", object{"path": "notes.txt"})
	second := call[string](c, "file/save", object{"path": "notes.txt", "base": first.Version, "text": first.Text + "two\n"})
	wantFile(t, "\ufeffone\r\ntwo\r\n", folder, "notes.txt")

	must.Pass(t, os.WriteFile(filepath.Join(folder, "notes.txt"), []byte("theirs"), 0o600))
	if got := c.post("file/save", object{"path": "notes.txt", "base": second, "text": "mine"}); got.status != http.StatusConflict {
		t.Errorf("a stale save gets %d", got.status)
	}
	c.wantRefusal("file/create", object{"path": "notes.txt"}, "notes.txt exists already")
	c.wantRefusal("file/rename", object{"from": "old.txt", "to": "notes.txt"}, "notes.txt exists already")
	wantFile(t, "theirs", folder, "notes.txt")

	if got := call[stored](c, "file/read", object{"path": "old.txt"}); !got.Binary || got.Text != "" {
		t.Errorf("a file that is not UTF-8 reads as %+v", got)
	}
}

func TestFilesPastTheLimitAreRefused(t *testing.T) {
	huge := strings.Repeat("x", 16<<20+1)
	folder := newProject(t, "huge.txt", huge)
	c := serve(t, folder, studio.Options{})
	c.wantRefusal("file/read", object{"path": "huge.txt"}, `"file":"huge.txt"`)
	c.wantRefusal("file/delete", object{"paths": []string{"huge.txt"}}, "limit of 16 MB")
	c.wantRefusal("file/save", object{"path": "new.txt", "text": huge}, "limit of 16 MB")
	wantNoFile(t, folder, "new.txt")
}

func TestADeletedFileComesBackButNeverOverAnother(t *testing.T) {
	folder := newProject(t, "art/x.bin", "\x00first")
	c := serve(t, folder, studio.Options{})
	first := call[[]object](c, "file/delete", object{"paths": []string{"art/x.bin"}})[0]
	wantNoFile(t, folder, "art", "x.bin")
	call[object](c, "file/create", object{"path": "art/x.bin", "content": []byte("second")})
	c.wantRefusal("file/restore", first, "exists already")
	call[[]object](c, "file/delete", object{"paths": []string{"art/x.bin"}})
	call[object](c, "file/restore", first)
	wantFile(t, "\x00first", folder, "art", "x.bin")
	if left := call[[]object](c, "file/trash", nil); len(left) != 1 || left[0]["time"] == first["time"] {
		t.Errorf("the trash holds %v", left)
	}
}

func TestADraftOfAnotherFormatIsKeptAside(t *testing.T) {
	home := t.TempDir()
	c := serve(t, newProject(t), studio.Options{Home: store.Home(home)})
	call[object](c, "draft/keep", object{"path": "a", "text": "precious"})
	drafts, err := filepath.Glob(filepath.Join(home, "studio", "projects", "*", "drafts", "*"))
	must.Pass(t, err)
	const later = `{"format": 2, "value": {"path": "a", "text": "precious"}}`
	must.Pass(t, os.WriteFile(drafts[0], []byte(later), 0o600))
	call[object](c, "draft/keep", object{"path": "b", "text": "fine"})

	if got := call[[]object](c, "draft/list", nil); len(got) != 1 || got[0]["text"] != "fine" {
		t.Errorf("the drafts are %v", got)
	}
	aside, err := filepath.Glob(drafts[0] + ".*.unread")
	must.Pass(t, err)
	wantFile(t, later, aside...)
}

func TestExtensions(t *testing.T) {
	c := serve(t, newProject(t), studio.Options{Extensions: []studio.Extension{
		{Machine: "other", Endpoints: studio.Endpoints{"other": studio.JSON(func(*studio.Project, any) (int, error) { return 1, nil })}},
		{Machine: hosttest.System().Name, Endpoints: studio.Endpoints{
			"title": studio.JSON(func(p *studio.Project, end string) (string, error) { return p.Build().Game.Title() + end, nil }),
			"raw":   studio.JSON(func(p *studio.Project, name string) (studio.Binary, error) { return fs.ReadFile(p.FS, name) }),
			"fail":  studio.JSON(func(*studio.Project, any) (any, error) { return nil, diag.Errorf(diag.Place{File: "f", Line: 3}, "no") }),
			"crash": studio.JSON(func(*studio.Project, any) (any, error) { panic("oops") }),
		}},
	}})
	if title, raw := call[string](c, "title", "!"), c.post("raw", "toys/a.toy").body; title != "Alpha!" || raw != "Alpha\n" {
		t.Errorf("got %q and %q", title, raw)
	}
	c.wantRefusal("title", 7, "bad request")
	c.wantRefusal("fail", nil, `"file":"f","line":3`)
	c.wantRefusal("crash", nil, "oops")
	c.wantRefusal("other", nil, "no endpoint")
}

func TestTheGameStartsOnceTheProjectBuilds(t *testing.T) {
	folder := newProject(t, "toys/b.toy", "fine\nwrong!")
	c := serve(t, folder, studio.Options{})
	now := c.await(func(s state) bool { return len(s.Problems) > 0 })
	if want := (studio.Problem{File: "toys/b.toy", Line: 2, Column: 6, Severity: "error", Text: "no shouting", Hint: "leave out the !"}); now.Game != 0 || now.Problems[0] != want {
		t.Errorf("got %+v", now)
	}
	for _, endpoint := range []string{"game/start", "build", "export", "tests/run"} {
		c.wantRefusal(endpoint, nil, "the project has errors")
	}

	must.Pass(t, os.Remove(filepath.Join(folder, "toys", "b.toy")))
	c.await(func(s state) bool { return s.Game == 1 && s.Title == "Alpha" && len(s.Problems) == 0 })
	c.wantRefusal("game/start", object{"options": object{"colour": "red"}}, "no option")
	call[string](c, "build", nil)
	wantFile(t, "Alpha\n", folder, "build", hosttest.GameFile)
}

func TestABuiltGameIsCopiedByItsMachine(t *testing.T) {
	game, copied := t.TempDir(), filepath.Join(t.TempDir(), "copy")
	must.Pass(t, os.WriteFile(filepath.Join(game, hosttest.GameFile), []byte("Built"), 0o600))
	extract := func(_ loader.Catalog, from, to string) (diag.List, error) {
		title, err := os.ReadFile(filepath.Join(from, hosttest.GameFile))
		return nil, errors.Join(err, store.File(filepath.Join(to, "toys", "a.toy")).Write(title))
	}
	c := serve(t, game, studio.Options{Extensions: []studio.Extension{{Machine: hosttest.System().Name, Import: extract}}})
	offered := call[struct{ Game string }](c, "welcome/choices", nil).Game
	c.url += call[string](c, "welcome/game", object{"from": offered, "folder": copied})
	c.await(func(s state) bool { return s.Title == "Built" })
}

func TestEachProjectHasItsOwnAddress(t *testing.T) {
	parent := t.TempDir()
	c := serve(t, "sample", studio.Options{})
	copied := call[string](c, "welcome/example", object{"from": "sample", "folder": filepath.Join(parent, "copy")})
	fresh := call[string](c, "welcome/new", object{"from": hosttest.System().Name, "folder": filepath.Join(parent, "new")})
	for address, want := range map[string]string{copied: "Sample", fresh: "Fresh"} {
		if got := call[stored](client{t, c.url + address}, "file/read", object{"path": "toys/a.toy"}); got.Text != want {
			t.Errorf("%s has %q, want %q", address, got.Text, want)
		}
	}
	choices := call[struct {
		Example string
		Recent  []string
	}](c, "welcome/choices", nil)
	if choices.Example != "sample" || len(choices.Recent) != 2 || filepath.Base(choices.Recent[0]) != "new" {
		t.Errorf("got %+v", choices)
	}
	c.wantRefusal("welcome/example", object{"from": "sample", "folder": filepath.Join(parent, "new")}, "not empty")
	c.wantRefusal("welcome/example", object{"from": "templates", "folder": filepath.Join(parent, "x")}, "no example")
	c.wantRefusal("welcome/open", object{"folder": "sample"}, "not a project's folder")
}
