package chances

import (
	"context"
	"maps"
	"runtime"
	"slices"

	"example.com/warsim/sim/war"
)

// An explorer builds a chain by a depth-first search.
type explorer struct {
	chain
	referee *referee
	index   index
	// finished lists the positions as the search leaves them, so that most come after those that they lead to.
	finished []uint32
}

// explore returns the chain of the rules. Most of its positions come before those that they lead to.
func explore(ctx context.Context, rules war.Rules) (*chain, error) {
	e := explorer{referee: newReferee(rules), index: newIndex()}
	e.states = make([]state, firstPosition)
	deals := e.referee.deals()
	for _, hand := range slices.Sorted(maps.Keys(deals)) {
		deal := e.linkTo(war.Unfinished, new(e.referee.dealt(hand)))
		e.deals = append(e.deals, deal)
		e.dealChances = append(e.dealChances, deals[hand])
		e.search(ctx, deal.state())
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	e.index = index{}
	runtime.GC() // the keys make room for the second copy of the chain
	slices.Reverse(e.finished)
	return e.renumbered(slices.Insert(e.finished, 0, tied, wonByFirst, tricksBegun)), nil
}

func (e *explorer) linkTo(outcome war.Outcome, p *position) link {
	switch outcome {
	case war.Tie:
		return 2 * tied
	case war.P1:
		return 2 * wonByFirst
	case war.P2:
		return 2*wonByFirst + 1
	}
	k, swapped := p.key()
	number, isNew := e.index.number(k)
	if isNew {
		e.states = append(e.states, state{})
	}
	if swapped {
		return link(2*number + 1)
	}
	return link(2 * number)
}

// search lists the moves of every new position that can be reached from one.
// It keeps its own stack, since a path may be millions of positions long.
func (e *explorer) search(ctx context.Context, from int) {
	type step struct{ state, movesTried uint32 }
	var path []step
	enter := func(number int) {
		if number >= firstPosition && e.states[number].moves == 0 && ctx.Err() == nil {
			e.listMoves(number)
			path = append(path, step{state: uint32(number)})
		}
	}
	enter(from)
	for len(path) > 0 {
		last := &path[len(path)-1]
		s := e.states[last.state]
		if last.movesTried == uint32(s.moves) {
			e.finished = append(e.finished, last.state)
			path = path[:len(path)-1]
			continue
		}
		next := e.targets[s.first+last.movesTried]
		last.movesTried++
		enter(next.state())
	}
}

func (e *explorer) listMoves(number int) {
	p := e.index.keys[number].position()
	s := state{first: uint32(len(e.targets))}
	e.referee.moves(&p, func(m *move) {
		e.targets = append(e.targets, e.linkTo(m.outcome, &m.to))
		e.ways = append(e.ways, uint8(m.ways))
		s.moves++
		s.ways += uint8(m.ways)
		s.tricks += uint16(m.ways * m.tricks)
	})
	e.states[number] = s
}
