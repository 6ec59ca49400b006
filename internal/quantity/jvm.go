package quantity

import (
	"errors"
	"math/big"
	"regexp"
	"strings"
)

// ErrMalformedSize reports text that is not a JVM memory size.
var ErrMalformedSize = errors.New("must be a memory size, such as 512m or 2g")

var jvmSize = regexp.MustCompile(`^\s*([0-9]{1,20}(?:\.[0-9]{1,20})?)\s*([a-zA-Z]{0,10})\s*$`)

// jvmShifts maps each spelling of a unit to its power of two.
var jvmShifts = func() map[string]uint {
	shifts := map[string]uint{"b": 0, "bytes": 0}
	for i, name := range []string{"kibi", "mebi", "gibi", "tebi", "pebi"} {
		letter := name[:1]
		for _, spelling := range []string{letter, letter + "b", letter + "i", letter + "ib", name + "bytes"} {
			shifts[spelling] = 10 * uint(i+1)
		}
	}
	return shifts
}()

// JVMBytes reads a memory size as Flink and Spark do: every unit is a power of
// 1024 and case does not matter, so "2048m" is 2Gi. A bare number counts in
// defaultUnit. A fraction of a byte is rounded up.
func JVMBytes(text, defaultUnit string) (int64, error) {
	match := jvmSize.FindStringSubmatch(text)
	if match == nil {
		return 0, ErrMalformedSize
	}
	unit := match[2]
	if unit == "" {
		unit = defaultUnit
	}
	shift, known := jvmShifts[strings.ToLower(unit)]
	size, parsed := new(big.Rat).SetString(match[1])
	if !known || !parsed {
		return 0, ErrMalformedSize
	}
	bytes, rest := new(big.Int).QuoRem(new(big.Int).Lsh(size.Num(), shift), size.Denom(), new(big.Int))
	if rest.Sign() > 0 {
		bytes.Add(bytes, big.NewInt(1))
	}
	if !bytes.IsInt64() {
		return 0, errors.New("must be less than 8 exbibytes")
	}
	return bytes.Int64(), nil
}
