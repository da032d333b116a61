package reports

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/warsim/analysis"
	"example.com/warsim/analysis/plots"
	"example.com/warsim/internal/number"
	"example.com/warsim/sim/war/search"
)

func (t tiesReport) addFigures() {
	t.add(figure{"tie-lengths", "The chance of a tie by the length of the game, with 95% intervals.", t.lengthsPlot},
		figure{"convergence", "The estimated chance of a tie as the games add up, in a narrowing 95% band.", t.convergencePlot})
	t.addSheet("tie-lengths", "from_tricks,to_tricks,source,ties_seen,p,low,high", func(row func(...any)) {
		for _, l := range t.byLength() {
			row(l.from, l.to, l.source, l.seen, l.Value, l.Low, l.High)
		}
	})
	t.addSheet("convergence", "games,draws,split,late_ties,p,low,high", func(row func(...any)) {
		for counts, e := range t.running {
			row(counts.Games, counts.Draws, e.Split, e.Late.Count, e.Total.Value, e.Total.Low, e.Total.High)
		}
	})
}

// running yields the counts and the estimate as they stood after each bucket of games.
func (t tiesReport) running(yield func(search.TieCounts, analysis.Ties) bool) {
	var counts search.TieCounts
	for _, bucket := range slices.Sorted(maps.Keys(t.Tally.ByBucket)) {
		if counts.Add(t.Tally.ByBucket[bucket]); !yield(counts, t.estimator.Estimate(counts)) {
			return
		}
	}
}

func (t tiesReport) convergencePlot() plots.Figure {
	total, early := plots.Series{Name: "any tie"}, plots.Series{Name: "early ties, by backward play"}
	first := plots.Series{Name: "in the first trick", Colour: plots.Grey}
	exact, _ := t.firstTrick.Float64()
	for counts, e := range t.running {
		if counts.Games >= t.counts.Games/1000 {
			x := float64(counts.Games)
			total.Points = append(total.Points, plots.At(x, e.Total))
			early.Points = append(early.Points, plots.At(x, e.Early))
			first.Points = append(first.Points, plots.Point{X: x, Y: exact})
		}
	}
	f := plots.Figure{Title: "The chance of a tie converges", Empty: "no tie seen",
		Caption: t.caption("Bands give 95% intervals, each for its own number of games."),
		X:       plots.Axis{Label: "games played", Log: true, Whole: true},
		Y:       plots.Axis{Label: "chance of a tie", Log: true, Chance: true}, Series: []plots.Series{total}}
	if t.Split > 1 && t.Early.Value > 0 {
		f.Series = append(f.Series, early)
		f.Caption += " The early part steps up as more draws allow longer ties in it."
	}
	if exact > t.Total.Value/100 {
		f.Series = append(f.Series, first)
	}
	return f
}

// A tieLength is the chance of a tie with a length in a range.
type tieLength struct {
	from, to uint64
	source   string
	seen     uint64 // among the random deals
	analysis.Estimate
}

// byLength groups the ties by doubling lengths, with a break at the split.
func (t tiesReport) byLength() (lengths []tieLength) {
	seen, split := analysis.NewSpread(&t.Tally.Tricks), uint64(t.Split)
	limit := uint64(t.Rules.MaxTricks)
	for from := uint64(1); from <= limit; from = lengths[len(lengths)-1].to + 1 {
		l := tieLength{from: from, to: 1}
		for l.to < from {
			l.to = 2*l.to + 1
		}
		switch {
		case from <= split:
			l.to = min(l.to, split)
		case from > seen.Max || l.to > limit:
			l.to = limit
		}
		l.seen = seen.AtMost(l.to) - seen.AtMost(from-1)
		l.source, l.Estimate = "random deals", analysis.NewShare(l.seen, t.counts.Games).Estimate()
		if from <= split {
			l.source, l.Estimate = "backward play", t.estimator.Early(t.counts, int(from), int(l.to))
		}
		if from == 1 {
			l.source = "exact count"
		}
		lengths = append(lengths, l)
	}
	return lengths
}

func (t tiesReport) lengthsPlot() plots.Figure {
	notes := "The first trick is exact, and the rest come from random deals."
	if t.Split > 1 {
		notes = fmt.Sprintf("The first trick is exact; up to trick %d from backward play, and later from random deals.", t.Split)
	}
	notes += " Whiskers give 95% intervals."
	var rows []plots.Row
	for _, l := range t.byLength() {
		row := plots.Row{Name: number.Count(l.from), Estimate: l.Estimate, Colour: plots.Orange,
			Label: newChance(l.Value).text(min(digitsFor(l.Estimate), 3), math.Round)}
		switch {
		case l.to == l.from:
		case l.to == uint64(t.Rules.MaxTricks) && l.to > 2*l.from:
			row.Name += " or more"
		default:
			row.Name += " to " + number.Count(l.to)
		}
		late := l.from > uint64(t.Split)
		if late {
			row.Colour, row.Label = plots.Blue, fmt.Sprintf("%s (%s seen)", row.Label, number.Count(l.seen))
		}
		if l.Value == 0 && l.High > 0 {
			if row.Label = "none found"; late {
				row.Label = "at most " + newChance(l.High).text(2, math.Ceil)
			}
		}
		switch {
		case late && t.Late.Count == 0 && t.firstTrick.Sign() > 0: // its whisker would dwarf all else
			notes += fmt.Sprintf(" Not shown: %s tricks, none seen, %s.", row.Name, row.Label)
		case l.High > 1e-290 || t.firstTrick.Sign() == 0:
			rows = append(rows, row)
		}
	}
	f := plots.Intervals(plots.Axis{Label: "chance of a tie of that length", Zero: true, Chance: true}, rows)
	f.Title, f.Caption, f.Y.Label, f.Empty = "Ties by the length of the game", t.caption(notes), "tricks", "the chances are too small to draw"
	return f
}
