package chances

import (
	"math/bits"
	"slices"
)

// A bag is cards in an unknown order: five bits for the count of each rank. Ranks count from 0 here.
// Bags add and subtract as numbers.
type bag uint64

func one(rank int) bag { return 1 << (5 * rank) }

func (b bag) count(rank int) int { return int(b >> (5 * rank) & 31) }

func (b bag) lowestRank() int { return bits.TrailingZeros64(uint64(b)) / 5 }

func (b bag) hasOneRank() bool { return b < one(b.lowestRank()+1) }

// ranks yields each rank that the bag has, with its count.
func (b bag) ranks(yield func(rank, count int) bool) {
	for b != 0 {
		rank := b.lowestRank()
		count := b.count(rank)
		if !yield(rank, count) {
			return
		}
		b -= bag(count) * one(rank)
	}
}

// A player draws from bags[0], which is empty only just after a draw. Under reshuffle, bags[1] is the side pile.
type player struct {
	bags [maxCards/2 + 2]bag // all but the first hold a pot, which is two cards or more
	held int
	// faceUp is the card laid last.
	faceUp int
}

func (p *player) draw(rank int) {
	if p.held == 0 {
		return // the last card stays face up
	}
	p.bags[0] -= one(rank)
	p.held--
	p.faceUp = rank
}

// refill moves on to the next bag if the first is empty.
func (p *player) refill() {
	if p.bags[0] == 0 {
		copy(p.bags[:], p.bags[1:])
	}
}

func (p *player) take(pot bag, cards int, toSidePile bool) {
	place := 1
	for !toSidePile && p.bags[place] != 0 {
		place++
	}
	p.bags[place] += pot
	p.held += cards
}

// A position is a game in which each player is about to lay a card.
type position struct {
	players [2]player
	// toLay is how many more cards each lays before the face-up ones are compared.
	toLay int
}

// A key is a position in few bytes. It leaves out the pot, which is the cards that neither player holds.
type key struct {
	cards uint64 // both players' cards, bag after bag, at four bits each
	ends  uint16 // a bit for each card that ends a bag
	first uint8  // how many of the cards are the first player's
	toLay uint8
	// faceUp is the last card of a player who has none left to lay.
	faceUp uint8
}

// key puts the seats in a fixed order, so that a position and its mirror image are one. It says if it swapped them.
func (p *position) key() (k key, swapped bool) {
	a, b := &p.players[0], &p.players[1]
	if slices.Compare(a.bags[:], b.bags[:]) < 0 {
		a, b, swapped = b, a, true
	}
	k = key{first: uint8(a.held), toLay: uint8(p.toLay)}
	if b.held == 0 {
		k.faceUp = uint8(b.faceUp)
	}
	place := 0
	for _, player := range [2]*player{a, b} {
		for i := 0; player.bags[i] != 0; i++ {
			for rank, count := range player.bags[i].ranks {
				for range count {
					k.cards |= uint64(rank) << (4 * place)
					place++
				}
			}
			k.ends |= 1 << (place - 1)
		}
	}
	return k, swapped
}

func (k key) position() position {
	p := position{toLay: int(k.toLay)}
	p.players[1].faceUp = int(k.faceUp)
	player, i := &p.players[0], 0
	for place := range bits.Len16(k.ends) {
		if place == int(k.first) {
			player, i = &p.players[1], 0
		}
		player.bags[i] += one(int(k.cards >> (4 * place) & 15))
		player.held++
		i += int(k.ends >> place & 1)
	}
	return p
}
