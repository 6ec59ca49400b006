// Reference writes the manual's generated pages.
//
//	go run ./hack/reference BINARY CRD-FOLDER OUTPUT-FOLDER
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: reference BINARY CRD-FOLDER OUTPUT-FOLDER")
	}
	dragoman, crds, out := binary(os.Args[1]), os.Args[2], os.Args[3]
	for name, write := range map[string]func(*bytes.Buffer) error{
		"commands.md": dragoman.writeCommands,
		"kinds.md":    dragoman.writeKinds,
		"rule.md":     func(page *bytes.Buffer) error { return writeFields(page, "Rule fields", crds, "interpreterrules") },
		"capacity.md": func(page *bytes.Buffer) error {
			return writeFields(page, "Pool and claim fields", crds, "capacitypools", "capacityclaims")
		},
	} {
		page := bytes.NewBufferString("<!-- Written by `make generate`. Do not edit. -->\n\n")
		if err := write(page); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), page.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// binary is the path of dragoman. The pages come from what it prints, so they cannot disagree with it.
type binary string

func (b binary) run(args ...string) ([]byte, error) {
	output, err := exec.Command(string(b), args...).Output()
	if err != nil {
		return nil, fmt.Errorf("running %s %v: %w", b, args, err)
	}
	return output, nil
}
