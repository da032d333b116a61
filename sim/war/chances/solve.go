package chances

import (
	"context"
	"errors"
	"math"
	"slices"
)

// A flow is the chance that the game is in each position, and in its first cells what has come of the rest: the
// chance of each end, and the tricks begun on the way. Moving chance along the chain's moves keeps a flow true to the
// game, and so does adding any multiple of the difference between two true flows.
type flow []float64

func (f flow) inPlay() flow { return f[firstPosition:] }

func (f flow) add(times float64, other flow) {
	for i, x := range other {
		f[i] += times * x
	}
}

func dot(a, b flow) (sum float64) {
	for i, x := range a.inPlay() {
		sum += x * b[firstPosition+i]
	}
	return sum
}

const (
	// tolerance is how much chance may be left in play. It bounds the error of each outcome's chance.
	tolerance = 1e-13
	maxRounds = 500
	// sweepsPerRound spreads the cost of combining changes. Two take about as many sweeps in all as one.
	sweepsPerRound = 2
	// remembered is how many rounds' changes are combined.
	remembered = 4
)

// solve returns a flow with next to nothing left in play. Chance that swaps seats is multiplied by the sign. So with
// 1, wonByFirst collects the wins of both players, and with -1 those of player 1 less those of player 2.
//
// Sweeps alone would get there. It is many times as quick to take, after each round of sweeps, the mix of the last few
// changes that leaves the least in play (the method Orthomin).
func (c *chain) solve(ctx context.Context, sign float64) (flow, error) {
	f := make(flow, len(c.states))
	for i, deal := range c.deals {
		f.move(deal, c.dealChances[i], sign)
	}
	var changes []flow // at right angles to each other, and of length 1
	for range maxRounds {
		left := 0.0
		for _, x := range f.inPlay() {
			left += math.Abs(x)
		}
		if left < tolerance || ctx.Err() != nil {
			return slices.Clone(f[:firstPosition]), ctx.Err()
		}
		var change flow
		if len(changes) == remembered {
			change, changes = changes[0], changes[1:]
		}
		change = append(change[:0], f...)
		clear(change[:firstPosition]) // so that small gains are not lost beside large totals
		for range sweepsPerRound {
			c.sweep(change, sign)
		}
		change.inPlay().add(-1, f.inPlay())
		for _, earlier := range changes {
			change.add(-dot(change, earlier), earlier)
		}
		length := math.Sqrt(dot(change, change))
		for i := range change {
			change[i] /= length
		}
		f.add(-dot(f, change), change)
		changes = append(changes, change)
	}
	return nil, errors.New("some games under these rules go on too long for exact chances")
}

// sweep moves on the chance in each position. In the chain's order, most chance makes many moves in one sweep.
func (c *chain) sweep(f flow, sign float64) {
	for number := firstPosition; number < len(f); number++ {
		s, chance := c.states[number], f[number]
		f[number] = 0
		each := chance / float64(s.ways)
		f[tricksBegun] += each * float64(s.tricks)
		for i := s.first; i < s.first+uint32(s.moves); i++ {
			f.move(c.targets[i], each*float64(c.ways[i]), sign)
		}
	}
}

func (f flow) move(to link, chance, sign float64) {
	signs := [2]float64{1, sign}
	f[to.state()] += chance * signs[to%2]
}
