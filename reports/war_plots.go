package reports

import (
	"fmt"

	"example.com/warsim/analysis/plots"
	"example.com/warsim/internal/number"
	"example.com/warsim/sim/war"
)

func (w warReport) outcomesPlot() plots.Figure {
	f := w.sharePlot("How a game of War turns out", outcomeLabels, w.shares[:])
	for i, s := range w.shares {
		if point := &f.Series[i].Points[0]; s.Count == 0 {
			if point.Label = w.chance(war.Outcome(i)); impossible(w.Rules, war.Outcome(i)) {
				point.High = 0
			}
		}
	}
	return f
}

func (w warReport) convergencePlot() plots.Figure {
	f := plots.Figure{Title: "The estimates converge", Caption: w.caption("Bands give 95% intervals, each for its own number of games."),
		X: plots.Axis{Label: "games played", Log: true, Whole: true},
		Y: plots.Axis{Label: "share of games so far", Percent: true, Chance: true}}
	for _, player := range []war.Outcome{war.P1, war.P2} {
		var wins, games []uint64
		for _, counts := range w.Tally.ByBucket {
			wins, games = append(wins, counts[player]), append(games, counts.Total())
		}
		s := plots.Convergence(wins, games)
		s.Name = outcomeLabels[player]
		f.Series = append(f.Series, s)
	}
	return f
}

// endedPlot finishes a figure about the games that ended.
func endedPlot(f plots.Figure) plots.Figure {
	f.Empty = "no game ended"
	return f
}

func (w warReport) endedText() string {
	if w.tricks.Count == 0 {
		return ""
	}
	return fmt.Sprintf("The %s that ended.", number.Of(w.tricks.Count, "game"))
}

func (w warReport) lengthPlot() plots.Figure {
	return endedPlot(w.histogramPlot("How long a game of War lasts", "length (tricks)", w.tricks, w.endedText()))
}

func (w warReport) lengthTailPlot() plots.Figure {
	return endedPlot(w.tailPlot("The longest games of War", "length (tricks)", w.tricks, w.endedText()))
}

func (w warReport) warsPlot() plots.Figure {
	return endedPlot(w.histogramPlot("Wars in a game", "wars (a double war counts two)", w.wars, w.endedText()))
}

// periodsPlot gives each period a stem of its own, as periods are far apart and bins would blur them.
func (w warReport) periodsPlot() plots.Figure {
	s := w.period
	f := plots.Figure{Title: "The periods of loops", Caption: w.caption(""), Empty: "no loop was found",
		X: plots.Axis{Label: "period (tricks)", Whole: true, Zero: true},
		Y: plots.Axis{Label: "share of loops", Percent: true, Chance: true}}
	if w.Rules.Pickup.Random() {
		f.Empty = "no game can loop under a random pickup order"
	}
	if s.Count == 0 {
		return f
	}
	f.Caption = w.caption(fmt.Sprintf("The %s, with %s.", number.Of(s.Count, "loop"), number.Of(len(s.Histogram), "different period")))
	f.X.Log = s.Max > 100*s.Median
	stems := plots.Series{Style: plots.Stems, Colour: plots.Purple}
	commonest, fewest := 0, s.Count
	for i, pair := range s.Histogram {
		stems.Points = append(stems.Points, plots.Point{X: float64(pair[0]), Y: float64(pair[1]) / float64(s.Count)})
		if pair[1] > s.Histogram[commonest][1] {
			commonest = i
		}
		fewest = min(fewest, pair[1])
	}
	if s.Histogram[commonest][1] > 50*fewest {
		f.Y = plots.Axis{Label: "share of loops (log scale)", Log: true, Chance: true, Min: float64(fewest) / float64(s.Count) / 3, Max: 1.5}
	}
	stems.Points[commonest].Label = number.Of(s.Histogram[commonest][0], "trick")
	f.Series = []plots.Series{stems}
	return f
}
