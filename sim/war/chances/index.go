package chances

import "hash/maphash"

// An index numbers keys in the order in which they come. It is a hash table that holds only the numbers, since the
// largest chains would not fit in a gigabyte beside a map.
type index struct {
	keys  []key
	slots []uint32 // a key's number, or 0 if the slot is free
	seed  maphash.Seed
}

func newIndex() index {
	return index{keys: make([]key, firstPosition), slots: make([]uint32, 64), seed: maphash.MakeSeed()}
}

func (x *index) number(k key) (number uint32, isNew bool) {
	slot := x.slotOf(k)
	if *slot != 0 {
		return *slot, false
	}
	number = uint32(len(x.keys))
	*slot = number
	x.keys = append(x.keys, k)
	if len(x.keys) > len(x.slots)*2/3 {
		x.grow()
	}
	return number, true
}

// slotOf returns the slot that has the key's number, or else the free one where it belongs.
func (x *index) slotOf(k key) *uint32 {
	for i := maphash.Comparable(x.seed, k); ; i++ {
		slot := &x.slots[i%uint64(len(x.slots))]
		if *slot == 0 || x.keys[*slot] == k {
			return slot
		}
	}
}

func (x *index) grow() {
	x.slots = make([]uint32, 2*len(x.slots))
	for number := firstPosition; number < len(x.keys); number++ {
		*x.slotOf(x.keys[number]) = uint32(number)
	}
}
