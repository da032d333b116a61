package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// append puts each lane's pots in order and stores them under their winners'
// hands. It stores whole registers: what lands past a hand's end is never used.
func (k *kernel) append(g reg.Register) {
	turn, weave := load(field(k.machine, "machine_turn", 0)), ZMM()
	if k.avx512 {
		VMOVDQU64(field(k.machine, "machine_weave", 0), weave)
	}
	for lane := range groupLanes {
		Commentf("Append lane %d.", lane)
		var won [2]reg.VecVirtual
		if k.avx512 {
			won = k.compress(g, lane, weave, turn)
		} else {
			won = k.partition(g, lane, turn)
		}
		for player, cards := range won {
			VMOVDQU(cards, tape(g, lane, player, laneValue(groupField(g, "to", player), lane)))
		}
	}
}

// entry addresses a lane's entry in the pot table.
func (k *kernel) entry(g reg.Register, lane int) Mem {
	slot := laneValue(groupField(g, "pots", 0), lane)
	SHLL(Imm(6), slot.As32())
	return Mem{Base: k.pots, Index: slot, Scale: 1}
}

// compress returns the cards that each player won, with AVX-512. It lays the
// window out in player 1's order and then backwards in player 2's, so that one
// compress leaves player 1's pairs at the front and player 2's at the back.
func (k *kernel) compress(g reg.Register, lane int, weave, turn reg.VecVirtual) [2]reg.VecVirtual {
	window, cards, places := groupField(g, "windows", lane), ZMM(), weave
	if k.method == bySort {
		VINSERTI64X4(Imm(0), k.sortPots(load(window), load(k.entry(g, lane))), weave, cards)
	} else {
		VBROADCASTI64X4(window, cards)
	}
	if k.method == byTwoTables {
		places = ZMM()
		VMOVDQU64(k.entry(g, lane), places)
	}
	// Interleaving the two players' masks left the lanes in this order.
	pick := lane&3 | lane&4<<1 | lane&8>>1
	mask := K()
	KMOVD(groupField(g, "pick", 0).Offset(4*pick), mask)
	VPERMB(cards, places, cards)
	// Compressing straight to memory is very slow on Zen 4.
	VPCOMPRESSW(cards, mask, cards)
	return [2]reg.VecVirtual{cards.AsY().(reg.VecVirtual), op(VPERMB, cards.AsY(), turn)}
}

// partition returns the cards that each player won, with AVX2: see machine.outer.
func (k *kernel) partition(g reg.Register, lane int, turn reg.VecVirtual) [2]reg.VecVirtual {
	a, b := windows(g, lane, "from")
	var entry Mem
	if k.method != byPairs {
		entry = k.entry(g, lane)
	}
	outer := field(k.machine, "machine_outer", 0).Idx(laneValue(groupField(g, "pick", 0), lane), 1)
	inner := field(k.machine, "machine_inner", 0).Idx(laneValue(groupField(g, "pick", 1), lane), 1)
	inOrderOf := func(player int) reg.VecVirtual {
		first, last := k.orderHalves(a, b, entry.Offset(32*player))
		return op(VPOR, op(VPSHUFB, outer, first), op(VPSHUFB, inner, last))
	}
	front := inOrderOf(0)
	back := front
	if k.method == byTwoTables {
		back = inOrderOf(1)
	}
	swapped := YMM()
	VPERM2I128(Imm(1), back, back, swapped)
	return [2]reg.VecVirtual{front, op(VPSHUFB, turn, swapped)}
}

// orderHalves puts the window in order. It returns the first 16 cards and the
// last 16, each twice over, since a shuffle can't cross a register's halves.
func (k *kernel) orderHalves(aWindow, bWindow, places Mem) (first, last reg.VecVirtual) {
	if k.method == bySort {
		sorted := k.sortPots(join(aWindow, bWindow), load(places))
		return op(VPERMQ, Imm(0x44), sorted), op(VPERMQ, Imm(0xee), sorted)
	}
	a, b := twice(aWindow), twice(bWindow)
	if k.method == byPairs {
		return op(VPUNPCKLBW, b, a), op(VPUNPCKHBW, b, a)
	}
	fromA := load(places)
	ordered := op(VPOR, op(VPSHUFB, fromA, a), op(VPSHUFB, op(VPXOR, words(0x8080), fromA), b))
	first, last = YMM(), YMM()
	VINSERTI128(Imm(1), ordered.AsX(), ordered, first)
	VPERM2I128(Imm(0x11), ordered, ordered, last)
	return first, last
}

// sortPots pairs up the players' cards and sorts each pot, given the number of
// the pot at each place. It is a bitonic network whose comparators all point
// one way, so those between two pots can simply be left out.
func (k *kernel) sortPots(cards, pots reg.VecVirtual) reg.VecVirtual {
	flip := field(k.machine, "machine_sortFlip", 0)
	weave := bytes("weave", func(i int) int { return i%16/2 + i%2*8 })
	cards = op(VPXOR, flip, op(VPSHUFB, weave, op(VPERMQ, Imm(0xd8), cards)))
	for block := 2; block <= 32; block *= 2 {
		cards = exchange(cards, pots, block-1)
		for distance := block / 4; distance > 0; distance /= 2 {
			cards = exchange(cards, pots, distance)
		}
	}
	return op(VPXOR, flip, cards)
}

// exchange puts the higher card first among places i and i^xor of one pot.
func exchange(cards, pots reg.VecVirtual, xor int) reg.VecVirtual {
	partners := load(bytes(fmt.Sprint("partners", xor), func(i int) int { return (i ^ xor) % 16 }))
	partner := func(v reg.VecVirtual) reg.VecVirtual {
		if xor >= 16 {
			v = op(VPERMQ, Imm(0x4e), v)
		}
		return op(VPSHUFB, partners, v)
	}
	// The later place of two wants the lower card, which is the higher one inverted.
	later := load(bytes(fmt.Sprint("later", xor), func(i int) int {
		if i > i^xor {
			return 0xff
		}
		return 0
	}))
	rival := op(VPAND, op(VPXOR, later, partner(cards)), op(VPCMPEQB, pots, partner(pots)))
	return op(VPXOR, later, op(VPMAXUB, rival, op(VPXOR, later, cards)))
}
