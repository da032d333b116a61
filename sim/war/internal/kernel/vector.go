package kernel

import (
	"errors"
	"math"
	"math/bits"
)

// A stepper steps every lane that many times, and returns a mask of the lanes
// that can go no further without attention.
type stepper func(m *machine, pots *potTable, steps int) (due uint32)

// A vectorUnit is what an engine needs to step its lanes together.
type vectorUnit struct {
	*machine
	pots  *potTable
	step  stepper
	steps int // per call: more costs idle lanes, fewer costs calls

	hopeless int               // a lane stuck with at most this many cards in its shorter hand has ended
	faceUps  [window + 1]uint8 // the face-up pairs among that many cards of a war
}

// Refusal says why an instruction set can't play the rules here, or is nil if it can.
func Refusal(p Params, isa ISA) error {
	first, second := p.Orders[0], p.Orders[1]
	switch {
	case isa == Portable:
		return nil
	case first.random() || second.random():
		return errors.New("it plays no random pickup order")
	case (first.sorted() || second.sorted()) && first.Shape != second.Shape:
		return errors.New("it plays a sorted pickup order only if both players use it")
	}
	return unsupported(isa)
}

func (e *Engine) useVectors(isa ISA, m *machine) {
	v := &vectorUnit{machine: m, step: steppers[isa][e.method()], steps: min(2+e.cards/16, 8)}
	if e.Short != ShortLast {
		v.hopeless = window
	}
	for cards := range v.faceUps {
		v.faceUps[cards] = uint8((cards + e.Stake - 1) / e.Stake)
	}
	m.setRules(e.Params, isa)
	if e.method() != byPairs {
		v.pots = sharedPotTable(e.Params, isa)
	}
	e.vector, e.lanes = v, make([]lane, allLanes)
	for i := range e.lanes {
		e.lanes[i].tapes = &m.groups[i/groupLanes].tapes[i%groupLanes]
	}
}

// fewLanes is the most games that go faster one by one on the portable engine.
const fewLanes = 2

func (e *Engine) playVectors() {
	v, games := e.vector, len(e.batch.Results)
	var live uint32
	next := 0
	for i := range uint(allLanes) {
		if next < games {
			e.startLane(i, next)
			live |= 1 << i
			next++
		} else {
			v.idle(i)
		}
	}
	for calls := 1; bits.OnesCount32(live) > fewLanes; calls++ {
		if calls%1024 == 0 && e.ctx.Err() != nil {
			return
		}
		for due := v.step(v.machine, v.pots, v.steps) & live; due != 0; due &= due - 1 {
			switch i := uint(bits.TrailingZeros32(due)); {
			case !e.attend(i):
			case next < games:
				e.startLane(i, next)
				next++
			default:
				live &^= 1 << i
				v.idle(i)
			}
		}
	}
	for ; live != 0; live &= live - 1 {
		i := uint(bits.TrailingZeros32(live))
		v.get(i, &e.lanes[i], e.Stake)
		e.playOut(&e.lanes[i])
	}
}

// startLane puts a game in a lane and hands it to the vector code.
func (e *Engine) startLane(i uint, game int) {
	l, first, second := &e.lanes[i%allLanes], e.Held[0], e.Held[1]
	if rest := e.batch.Decks[game*e.cards:]; first <= 32 && second <= 32 && len(rest) >= 64 {
		// What lands past a hand's end is never used.
		copy32(&l.tapes[0], (*[32]byte)(rest))
		copy32(&l.tapes[1], (*[32]byte)(rest[first:]))
		l.progress = progress{}
		l.end[0], l.end[1] = first, second
		l.watch(game, e.stride)
	} else {
		e.start(l, game)
	}
	e.vector.put(i, l)
}

// copy32 copies in pieces that the compiler moves without a call.
func copy32(to *[tapeSize]byte, from *[32]byte) {
	*(*[16]byte)(to[:]) = [16]byte(from[:])
	*(*[16]byte)(to[16:]) = [16]byte(from[16:])
}

// attend deals with a lane that the vector code says is due, and reports whether
// its game is booked. The lane has an empty hand, has reached its limit, is
// stuck at a war that outruns a hand, the window or the limit, or is calm.
func (e *Engine) attend(i uint) (booked bool) {
	v, l := e.vector, &e.lanes[i%allLanes]
	calm := v.get(i, l, e.Stake)
	last := min(l.end[0], l.end[1])
	if left := last - l.head; last <= l.limit && left <= v.hopeless && !calm {
		// The usual end, in few branches: no card is left, or every face-up pair is equal.
		l.tricks += int64(-left>>8) & 1
		l.wars += int64(v.faceUps[left])
		l.head, l.ranShort = last, left > 0
		e.bookEnd(l.game, &l.progress)
		return true
	}
	if l.head < l.limit && e.advance(&l.cursor, l.head+1) {
		e.bookEnd(l.game, &l.progress)
		return true
	}
	if calm {
		l.limit, l.calms = min(l.limit, l.head), l.calms+1
	}
	if l.head >= l.limit && e.look(l) {
		return true
	}
	v.put(i, l)
	return false
}

// firstPatience is longer than most calm spells outside a loop. It doubles after each look in vain.
const firstPatience = 12

// put hands a lane to the vector code.
func (m *machine) put(i uint, l *lane) {
	g, j := &m.groups[i/groupLanes%2], i%groupLanes
	g.head[j], g.limit[j], g.wars[j] = uint16(l.head), uint16(l.limit), 0
	g.end[0][j], g.end[1][j] = uint16(l.end[0]), uint16(l.end[1])
	g.calm[j], g.patience[j] = 0, firstPatience<<(min(l.calms, 10)&15)
	if l.marked { // it has its own time for a look
		g.patience[j] = math.MaxInt16
	}
}

// idle leaves a lane with no cards to play.
func (m *machine) idle(i uint) { m.put(i, &lane{}) }

// get brings a lane up to date with the vector code, and reports whether its patience ran out.
func (m *machine) get(i uint, l *lane, stake int) (calm bool) {
	g, j := &m.groups[i/groupLanes%2], i%groupLanes
	head, wars := int(g.head[j]), int(g.wars[j])
	l.tricks += int64(head - l.head - stake*wars)
	l.wars += int64(wars)
	l.head, l.end[0], l.end[1] = head, int(g.end[0][j]), int(g.end[1][j])
	return g.calm[j] > g.patience[j]
}
