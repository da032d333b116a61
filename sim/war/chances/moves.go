package chances

import "example.com/warsim/sim/war"

// A referee knows the rules, for two players who hold bags.
type referee struct {
	war.Rules
	deck       bag
	reshuffles bool
}

func newReferee(rules war.Rules) *referee {
	r := &referee{Rules: rules, reshuffles: rules.Pickup.Of(0) == war.Reshuffle}
	r.deck = r.bagOf(rules.Deck())
	return r
}

func (r *referee) bagOf(cards war.Hand) (b bag) {
	for _, card := range cards {
		b += one(int(card - r.Two()))
	}
	return b
}

// deals returns the chance that player 1 is dealt each bag. Player 2 has the rest.
func (r *referee) deals() map[bag]float64 {
	// Until the end these are whole numbers of ways, which add exactly in any order.
	ways, allWays := map[bag]float64{r.bagOf(r.Hand): 1}, 1.0
	for dealt := len(r.Hand); dealt < r.Dealt(0); dealt++ {
		more := map[bag]float64{}
		for hand, n := range ways {
			for rank, count := range (r.deck - hand).ranks {
				more[hand+one(rank)] += n * float64(count)
			}
		}
		ways = more
		allWays *= float64(r.Cards() - dealt)
	}
	for hand := range ways {
		ways[hand] /= allWays
	}
	return ways
}

func (r *referee) dealt(first bag) position {
	p := position{toLay: 1}
	for seat, hand := range []bag{first, r.deck - first} {
		p.players[seat].bags[0] = hand
		p.players[seat].held = r.Dealt(seat)
	}
	return p
}

// pot returns the cards that neither player holds.
func (r *referee) pot(p *position) bag {
	pot := r.deck
	for seat := range p.players {
		for _, b := range p.players[seat].bags {
			pot -= b
		}
	}
	return pot
}

func (r *referee) potSize(p *position) int {
	return r.Cards() - p.players[0].held - p.players[1].held
}

// A move is a pair of ranks being laid, and then all the play that leaves nothing to chance. Passing over that play
// saves up to a third of the positions.
type move struct {
	ways    int
	tricks  int         // how many tricks begin during the move
	outcome war.Outcome // Unfinished if the game goes on
	to      position
}

// moves calls visit for each pair of ranks that can be laid next.
func (r *referee) moves(from *position, visit func(*move)) {
	var m move
	for first, firstWays := range from.players[0].choices().ranks {
		for second, secondWays := range from.players[1].choices().ranks {
			m = move{ways: firstWays * secondWays, to: *from}
			r.lay(&m, first, second)
			r.layForcedCards(&m)
			visit(&m)
		}
	}
}

// layForcedCards plays on while neither player has a choice. That can't last, since every pot has two ranks or more.
func (r *referee) layForcedCards(m *move) {
	for m.outcome == war.Unfinished {
		a, b := m.to.players[0].choices(), m.to.players[1].choices()
		if !a.hasOneRank() || !b.hasOneRank() {
			return
		}
		r.lay(m, a.lowestRank(), b.lowestRank())
	}
}

func (r *referee) lay(m *move, first, second int) {
	if r.potSize(&m.to) == 0 {
		m.tricks++
	}
	a, b := &m.to.players[0], &m.to.players[1]
	a.draw(first)
	b.draw(second)
	m.outcome = r.judge(&m.to)
	a.refill()
	b.refill()
}

// choices returns the cards that may be the player's next face-up one. With none left, the last one stays.
func (p *player) choices() bag {
	if p.held == 0 {
		return one(p.faceUp)
	}
	return p.bags[0]
}

// judge carries the game on from a pair of cards to the next.
func (r *referee) judge(p *position) war.Outcome {
	a, b := &p.players[0], &p.players[1]
	p.toLay--
	if p.toLay == 0 && a.faceUp != b.faceUp {
		r.winner(a, b).take(r.pot(p), r.potSize(p), r.reshuffles)
		p.toLay = 1
		return survivor(a, b)
	}
	warBegins := p.toLay == 0
	if warBegins {
		p.toLay = r.stake(a, b)
	}
	switch {
	case r.Short == war.ShortTie && min(a.held, b.held) == 0, a.held+b.held == 0:
		return war.Tie
	case r.Short == war.ShortKeep, r.Short == war.ShortOwn && !warBegins:
		return war.Unfinished
	}
	return survivor(a, b)
}

// stake returns how many more cards are laid in a war until two are compared.
func (r *referee) stake(a, b *player) int {
	full := r.Stake(byte(a.faceUp) + r.Two())
	switch r.Short {
	case war.ShortLast:
		return min(full, a.held, b.held)
	case war.ShortOwn, war.ShortKeep:
		return min(full, max(a.held, b.held))
	}
	return full
}

func (r *referee) winner(a, b *player) *player {
	if a.faceUp < b.faceUp {
		a, b = b, a
	}
	if r.TwoBeatsAce && a.faceUp == r.Ranks-1 && b.faceUp == 0 {
		return b
	}
	return a
}

// survivor returns a win for the one player who holds cards, or Unfinished if both do.
func survivor(a, b *player) war.Outcome {
	switch {
	case a.held == 0:
		return war.P2
	case b.held == 0:
		return war.P1
	}
	return war.Unfinished
}
