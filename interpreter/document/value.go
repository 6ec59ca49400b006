package document

// Kind is the JSON type of a Value.
type Kind uint8

// The kinds of Value.
const (
	// Absent is a missing field, or null.
	Absent Kind = iota
	Bool
	Number
	String
	List
	Object
	// Invalid is the result of looking inside a value of the wrong type. Every
	// read of it returns an error that names that value.
	Invalid
)

func (k Kind) String() string {
	return [...]string{"absent", "a boolean", "a number", "a string", "a list", "an object", "invalid"}[k]
}

// Value is a position in a document. The zero Value is absent. Values are safe
// for concurrent use.
type Value struct {
	src *source
	at  int32
	// end is 0 until something has had to find it.
	end int32
	// root is where the field paths in errors start.
	root int32
	kind Kind
	// wanted is set on an Invalid value: the kind that at should have held.
	wanted Kind
}

// kindByFirstByte leaves null Absent.
var kindByFirstByte = [256]Kind{
	'{': Object, '[': List, '"': String, 't': Bool, 'f': Bool, '-': Number,
	'0': Number, '1': Number, '2': Number, '3': Number, '4': Number, '5': Number, '6': Number, '7': Number, '8': Number, '9': Number,
}

// valueAt returns the value that starts at an offset, as its own root.
func (s *source) valueAt(at int) Value {
	return Value{src: s, at: int32(at), root: int32(at), kind: kindByFirstByte[s.data[at]]}
}

// Kind returns the value's type.
func (v Value) Kind() Kind {
	return v.kind
}

// Exists reports whether the value is neither missing nor null.
func (v Value) Exists() bool {
	return v.Kind() != Absent
}

// Empty reports whether the value is absent, "", [] or {}.
func (v Value) Empty() bool {
	switch v.Kind() {
	case Absent:
		return true
	case String:
		return v.src.data[v.at+1] == '"'
	case List, Object:
		next := v.src.data[v.first()]
		return next == ']' || next == '}'
	default:
		return false
	}
}

// Raw returns the value's JSON, which the caller must not change. It is nil for
// a missing or an Invalid value.
func (v Value) Raw() []byte {
	if v.src == nil || v.wanted != Absent {
		return nil
	}
	end := int(v.end)
	if end == 0 {
		end = v.src.skip(int(v.at))
	}
	return v.src.data[v.at:end:end]
}

// AsRoot returns the same value, with field paths in errors starting from it.
func (v Value) AsRoot() Value {
	if v.wanted == Absent {
		v.root = v.at
	}
	return v
}

// Get descends through objects by field name.
func (v Value) Get(names ...string) Value {
	for _, name := range names {
		if v.Kind() != Object {
			return v.mismatch(Object)
		}
		v = v.field(name)
	}
	return v
}

func (v Value) field(name string) Value {
	data := v.src.data
	for at := v.first(); data[at] != '}'; {
		end := skipString(data, at)
		start := skipSeparator(data, end)
		if string(unquote(data[at:end])) == name {
			return v.child(start)
		}
		at = skipSeparator(data, v.src.skip(start))
	}
	return Value{}
}

// Index returns a list's item, or an absent value when the list is shorter.
func (v Value) Index(index int) Value {
	if v.Kind() != List {
		return v.mismatch(List)
	}
	for at := v.first(); v.src.data[at] != ']'; index-- {
		if index == 0 {
			return v.child(at)
		}
		at = skipSeparator(v.src.data, v.src.skip(at))
	}
	return Value{}
}

// first returns the offset of a container's first token, or of its closing bracket.
func (v Value) first() int {
	return skipSpace(v.src.data, int(v.at)+1)
}

func (v Value) child(at int) Value {
	return Value{src: v.src, at: int32(at), root: v.root, kind: kindByFirstByte[v.src.data[at]]}
}

func (v Value) measuredChild(at int) Value {
	return Value{src: v.src, at: int32(at), end: int32(v.src.skip(at)), root: v.root, kind: kindByFirstByte[v.src.data[at]]}
}

// mismatch is what a lookup returns from a value that is not the container it needs.
func (v Value) mismatch(wanted Kind) Value {
	switch v.Kind() {
	case Absent:
		return Value{}
	case Invalid:
	default:
		v.kind, v.wanted = Invalid, wanted
	}
	return v
}
