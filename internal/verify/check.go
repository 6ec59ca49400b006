package verify

import "fmt"

// Check names one thing that a webhook must get right.
type Check string

// The checks. docs/verify.md says what each one means.
const (
	CheckHTTP          Check = "http"
	CheckTimeout       Check = "timeout"
	CheckBody          Check = "body"
	CheckUID           Check = "uid"
	CheckRequiredField Check = "required-field"
	CheckPatchType     Check = "patch-type"
	CheckPatchApplies  Check = "patch-applies"
	CheckIdentity      Check = "identity"
	CheckReviseCount   Check = "revise-count"
	CheckReviseStable  Check = "revise-stable"
	CheckRetainStable  Check = "retain-stable"
)

// violation is one reply's failure of one check.
type violation struct {
	check   Check
	message string
}

func violated(check Check, format string, args ...any) *violation {
	return &violation{check: check, message: fmt.Sprintf(format, args...)}
}

func (v *violation) Error() string { return v.message }
