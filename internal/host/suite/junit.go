package suite

import (
	"encoding/xml"
	"fmt"
	"time"

	"phosphor/internal/diag"
	"phosphor/internal/host/atomicfile"
)

type junitReport struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Time     string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

var junitKind = atomicfile.Kind{Name: "a JUnit report", Endings: []string{".xml"}, Marks: []string{xml.Header + "<testsuites"}}

func writeJUnit(path, title string, results []result) error {
	suite := junitSuite{Name: title, Tests: len(results)}
	var took time.Duration
	for _, r := range results {
		one := junitCase{Name: r.name, Class: title, File: r.path, Time: inSeconds(r.took), Output: r.problems}
		if r.failure != nil {
			suite.Failures++
			one.Failure = &junitFailure{diag.Messages(r.failure)[0].Error(), r.details()}
		}
		for _, file := range r.evidence {
			one.Output += "[[ATTACHMENT|" + file.path + "]]\n" // how CI servers find a test's files
		}
		suite.Cases, took = append(suite.Cases, one), took+r.took
	}
	suite.Time = inSeconds(took)
	text, err := xml.MarshalIndent(junitReport{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text))
}

func inSeconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
