package chances

// A link leads to a state of the chain: twice its number, plus 1 if the seats are swapped on the way.
type link uint32

func (l link) state() int { return int(l / 2) }

// The first states are the ends of a game, and a place to count tricks. The others are positions.
const (
	tied = iota
	wonByFirst
	tricksBegun
	firstPosition
)

// A state's moves are those from first on, in the chain's lists.
type state struct {
	first  uint32
	moves  uint8
	ways   uint8  // of all its moves together
	tricks uint16 // begun in all those ways together
}

// A chain is all the positions of a game, and the moves between them.
type chain struct {
	states []state
	// Each move has a target, and a number of ways, which gives its chance among its state's moves.
	targets []link
	ways    []uint8

	deals       []link
	dealChances []float64
}

// renumbered returns the chain with its states in the given order, so that a sweep reads memory from start to end.
func (c *chain) renumbered(order []uint32) *chain {
	newNumbers := make([]link, len(order))
	for number, old := range order {
		newNumbers[old] = link(number)
	}
	relink := func(l link) link { return 2*newNumbers[l.state()] + l%2 }

	sorted := &chain{
		states:      make([]state, len(c.states)),
		targets:     make([]link, 0, len(c.targets)),
		ways:        make([]uint8, 0, len(c.ways)),
		dealChances: c.dealChances,
	}
	for _, deal := range c.deals {
		sorted.deals = append(sorted.deals, relink(deal))
	}
	for number, old := range order {
		s := c.states[old]
		sorted.states[number] = s
		sorted.states[number].first = uint32(len(sorted.targets))
		for i := s.first; i < s.first+uint32(s.moves); i++ {
			sorted.targets = append(sorted.targets, relink(c.targets[i]))
			sorted.ways = append(sorted.ways, c.ways[i])
		}
	}
	return sorted
}
