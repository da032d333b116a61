// Package chances finds the exact chance of each outcome, and the mean length, for a small deck whose won cards are
// shuffled. docs/exact.md explains the method.
//
// Nobody knows the order of shuffled cards, so they are held as a bag, from which each is as likely to come next. A
// position is then each player's queue of bags, and the pot. The package lists every position that can be reached,
// with the chance of each move between them, and solves that Markov chain.
package chances

import (
	"context"
	"errors"
	"math"
	"math/big"
	"runtime"

	"example.com/warsim/sim/war"
	"example.com/warsim/sim/war/exact"
)

// Values are right to nine digits or more.
type Values struct {
	P1         float64 `json:"p1"`
	P2         float64 `json:"p2"`
	Tie        float64 `json:"tie"`
	MeanTricks float64 `json:"mean_tricks"`
}

var supported = []war.Feature{
	war.FeatureShuffle, war.FeatureReshuffle, war.FeatureShortLast, war.FeatureShortTie, war.FeatureShortOwn,
	war.FeatureShortKeep, war.FeatureDownRank, war.FeatureTwoBeatsAce, war.FeatureHand, war.FeatureHolds,
}

// The limits on a deck are those of 4 ranks in 4 suits. Its positions fit in a gigabyte.
const (
	maxCards  = 16
	maxOrders = 63_063_000
)

// leastCap is over a thousand times the mean length of these games, so that no digit depends on the cap.
const leastCap = 100_000

// Check says why valid rules can't be solved, or returns nil. It takes no time.
func Check(rules war.Rules) error {
	if err := rules.CheckSupport("exact, under a random pickup order,", supported...); err != nil {
		return err
	}
	if !rules.Pickup.Random() || !rules.Pickup.Shared() {
		return errors.New("exact chances need both players to shuffle, or both to reshuffle")
	}
	if rules.Dealt(0)+rules.Dealt(1) < rules.Cards() {
		return errors.New("exact chances need every card of the deck to be dealt")
	}
	if rules.MaxTricks < leastCap {
		return errors.New("exact chances are for games played to their end: give a -max-tricks of at least 100,000")
	}
	wholeDeck := rules
	wholeDeck.Hand = nil // play soon mixes a given hand with the rest
	if rules.Cards() > maxCards || exact.CountDeals(wholeDeck).Cmp(big.NewInt(maxOrders)) > 0 {
		return errors.New("this deck has too many positions for exact chances under a random pickup order. " +
			"The limit is 16 cards that can lie in 63,063,000 distinct orders, as with 4 ranks of 4 suits: " +
			"give fewer -ranks or -suits, or sample with warsim run")
	}
	return nil
}

// Solve returns the values of a random deal under valid rules.
func Solve(ctx context.Context, rules war.Rules) (Values, error) {
	if err := Check(rules); err != nil {
		return Values{}, err
	}
	c, err := explore(ctx, rules)
	if err != nil {
		return Values{}, err
	}
	runtime.GC() // the search's tables make room for the solver
	either, err := c.solve(ctx, 1)
	if err != nil {
		return Values{}, err
	}
	lead, err := c.solve(ctx, -1)
	if err != nil {
		return Values{}, err
	}
	return Values{
		P1:         rounded((either[wonByFirst]+lead[wonByFirst])/2, chanceDecimals),
		P2:         rounded((either[wonByFirst]-lead[wonByFirst])/2, chanceDecimals),
		Tie:        rounded(either[tied], chanceDecimals),
		MeanTricks: rounded(either[tricksBegun], meanDecimals),
	}, nil
}

// The solver's error could reach the decimals after these. That of the mean is larger, by about the length of a game.
const (
	chanceDecimals = 12
	meanDecimals   = 10
)

func rounded(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return max(0, math.Round(x*scale)/scale)
}
