// Package arena is the server of a club or a class: people sign up, upload
// snakes, see them rated, and watch them fight.
//
// Cards leave the server by one route, to their owner. A replay is a list of
// moves, without the seed or the cards that chose them. Whatever has been
// acknowledged or shown is already on the disk.
package arena

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"runtime"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"phosphor/internal/diag"
)

// Options say where an arena is kept and served.
type Options struct {
	// Data is the database's file, which is made if it is missing.
	Data string
	// Host is the address to listen on. It is loopback if empty.
	Host string
	Port int
	// Names are those by which browsers may reach the server, besides localhost and any numeric address.
	Names []string
	// Certificate and Key are PEM files. With them the arena serves HTTPS.
	Certificate, Key string
	// Remove are accounts to delete, with their snakes, before serving.
	Remove []string
	Log    *log.Logger
	// Ready hears the address once it answers, and whether passwords will cross a network unencrypted.
	Ready func(url string, exposed bool)
}

type arena struct {
	db     *bbolt.DB
	log    *log.Logger
	limits limits
	// hashers bounds the memory of a class that signs in at once.
	hashers chan struct{}
	// changed wakes the referee.
	changed chan struct{}

	// mutex is held from a change of the snakes' bucket until entries agrees with it.
	mutex   sync.RWMutex
	entries map[uint64]*entry
	table   table
}

func open(options Options) (_ *arena, err error) {
	// bbolt maps its file, and meets damage with a panic or a fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = diag.InFile(options.Data, fmt.Errorf("the file is damaged (%v)", cause))
		}
	}()
	db, err := openDatabase(options.Data)
	if err != nil {
		return nil, err
	}
	a := &arena{
		db: db, log: options.Log, limits: newLimits(time.Now),
		hashers: make(chan struct{}, runtime.GOMAXPROCS(0)), changed: make(chan struct{}, 1),
	}
	if err := a.load(options.Remove); err != nil {
		return nil, errors.Join(diag.InFile(options.Data, err), db.Close())
	}
	return a, nil
}

func (a *arena) load(remove []string) error {
	for _, name := range remove {
		if err := a.db.Update(func(tx *bbolt.Tx) error { return removeAccount(tx, name) }); err != nil {
			return err
		}
	}
	if err := cmp.Or(a.db.View(a.loadEntries), a.db.View(a.loadMatches)); err != nil {
		return err
	}
	_, err := a.judge(0)
	return err
}

// Run serves until the context ends.
func Run(ctx context.Context, options Options) error {
	options.Host = cmp.Or(options.Host, "127.0.0.1")
	listener, url, err := listen(options)
	if err != nil {
		return err
	}
	defer listener.Close()
	a, err := open(options)
	if err != nil {
		return err
	}
	defer a.db.Close()
	server := &http.Server{
		Handler: a.handler(append([]string{options.Host}, options.Names...)), ErrorLog: options.Log, MaxHeaderBytes: 32 << 10,
		ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute, ReadHeaderTimeout: 15 * time.Second,
	}
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()
	workers.Go(func() { a.referee(ctx) })
	workers.Go(func() {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		_ = server.Shutdown(grace) // a request that is cut off has not been acknowledged
	})
	options.Ready(url, options.Certificate == "" && !listener.Addr().(*net.TCPAddr).IP.IsLoopback())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func listen(options Options) (listener net.Listener, url string, err error) {
	address, scheme := net.JoinHostPort(options.Host, strconv.Itoa(options.Port)), "http://"
	if options.Certificate == "" {
		listener, err = net.Listen("tcp", address)
	} else {
		var certificate tls.Certificate
		if certificate, err = tls.LoadX509KeyPair(options.Certificate, options.Key); err == nil {
			listener, err = tls.Listen("tcp", address, &tls.Config{Certificates: []tls.Certificate{certificate}})
		}
		scheme = "https://"
	}
	if err != nil {
		return nil, "", err
	}
	bound := listener.Addr().(*net.TCPAddr)
	host := options.Host
	if len(options.Names) > 0 {
		host = options.Names[0]
	} else if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	return listener, scheme + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/", nil
}
