package reports

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/warsim/analysis"
	"example.com/warsim/analysis/plots"
	"example.com/warsim/internal/number"
	"example.com/warsim/sim/war"
)

// Past these numbers of variants, curves can't be told apart and rows don't fit a page.
const (
	mostCurves = 24
	mostRows   = 48
)

func (c compareReport) addFigures() {
	c.add(figure{"finished", "For each set of rules, the share of games over after a time at the table.", c.finishedPlot},
		figure{"outcomes", "The share of each outcome under each set of rules, as in the table.", c.outcomesPlot},
		figure{"half-hour", "The share of games over within half an hour under each set of rules, as in the table.", c.halfHourPlot},
		figure{"median", "The median length under each set of rules, as in the table.", c.medianPlot})
}

func (c compareReport) finishedPlot() plots.Figure {
	f := plots.Figure{Title: "When is a game of War over?", Empty: "no game ended",
		X:      plots.Axis{Label: fmt.Sprintf("minutes at the table, at %g s a card", c.SecondsPerCard), Log: true},
		Y:      plots.Axis{Label: "share of games over", Percent: true, Min: 0, Max: 1.02},
		Guides: []plots.Guide{{Label: "half an hour", At: halfHour / 60, Vertical: true}}}
	minutes := func(cards uint64) float64 { return float64(cards) * c.SecondsPerCard / 60 }
	first, last := halfHour/60/1.5, halfHour/60*1.5
	for _, row := range c.rows {
		if row.cards.Count > 0 {
			first, last = min(first, minutes(row.cards.Min)), max(last, minutes(row.cards.Quantile(0.9995)))
		}
	}
	f.X.Min, f.X.Max = first, last
	notes := "A loop is never over."
	shown := min(len(c.rows), mostCurves)
	if shown < len(c.rows) {
		notes += fmt.Sprintf(" Shown: %d sets, evenly picked.", shown)
	}
	f.Caption = c.caption(notes)
	for i := range shown {
		row := c.rows[i*(len(c.rows)-1)/max(shown-1, 1)]
		s := plots.Series{Name: row.Label, Points: []plots.Point{{X: first}}}
		var over float64
		for _, pair := range row.cards.Histogram {
			if x := minutes(pair[0]); x <= last {
				before := plots.Point{X: x, Y: over}
				over += float64(pair[1]) / float64(c.games)
				s.Points = append(s.Points, before, plots.Point{X: x, Y: over})
			}
		}
		s.Points = append(s.Points, plots.Point{X: last, Y: over})
		f.Series = append(f.Series, s)
	}
	return f
}

// A measure is one estimate for each variant.
type measure struct {
	name   string
	colour plots.Colour
	of     func(compareRow) (estimate analysis.Estimate, label string)
}

func (c compareReport) outcomesPlot() plots.Figure {
	if _, numeric := c.places(); !numeric && len(c.rows) <= mostRows {
		return c.stackedPlot()
	}
	var measures []measure
	for outcome := war.P1; outcome <= war.Unfinished; outcome++ {
		if outcome <= war.P2 || c.seen(outcome) {
			measures = append(measures, measure{outcomeLabels[outcome], plots.Colour(outcome + 1),
				func(row compareRow) (analysis.Estimate, string) { return row.Outcomes[outcome].Estimate(), "" }})
		}
	}
	return c.byVariant("How games of War turn out", plots.Axis{Label: "share of all games", Percent: true, Chance: true, Zero: true}, "", measures...)
}

// stackedPlot gives each variant a bar that its outcomes fill.
func (c compareReport) stackedPlot() plots.Figure {
	f := plots.Figure{Title: "How games of War turn out", X: plots.Axis{Label: "share of all games", Percent: true, Min: 0, Max: 1}}
	var margin float64
	for _, row := range c.rows {
		f.Y.Names = append(f.Y.Names, row.Label)
		for _, s := range row.Outcomes {
			margin = max(margin, s.High-s.P, s.P-s.Low)
		}
	}
	filled := make([]float64, len(c.rows))
	for outcome := war.P1; outcome <= war.Unfinished; outcome++ {
		s := plots.Series{Name: outcomeLabels[outcome], Style: plots.Parts, Colour: plots.Colour(outcome + 1)}
		for i, row := range c.rows {
			p := row.Outcomes[outcome].P
			s.Points = append(s.Points, plots.Point{X: filled[i], Y: float64(i), Low: filled[i], High: filled[i] + p,
				Label: number.Percent(p, min(number.Decimals(100*margin, 1), 1))})
			filled[i] += p
		}
		if c.seen(outcome) {
			f.Series = append(f.Series, s)
		}
	}
	f.Caption = c.caption("No 95% interval is wider than ±" + number.Percent(margin, 0) + ".")
	return f
}

func (c compareReport) halfHourPlot() plots.Figure {
	return c.byVariant("Games of War over within half an hour", plots.Axis{Label: "share of all games", Percent: true, Min: 0, Max: 1},
		fmt.Sprintf("At %g s a card. ", c.SecondsPerCard), measure{colour: plots.Blue, of: func(row compareRow) (analysis.Estimate, string) {
			return row.HalfHour.Estimate(), compactText(row.HalfHour) + "%"
		}})
}

func (c compareReport) medianPlot() plots.Figure {
	return c.byVariant("The median game of War", plots.Axis{Label: "median length (tricks)", Whole: true, Zero: true},
		"Loops and unfinished games count as endless. ", measure{colour: plots.Blue, of: func(row compareRow) (analysis.Estimate, string) {
			return analysis.Estimate(row.MedianTricks), row.MedianTricks.String()
		}})
}

// byVariant draws measures against a number that is varied alone, and otherwise a row for each variant.
func (c compareReport) byVariant(title string, axis plots.Axis, notes string, measures ...measure) plots.Figure {
	f := plots.Figure{Title: title, Caption: c.caption(notes + "Whiskers give 95% intervals."),
		X: plots.Axis{Label: strings.Join(c.Varied, ", "), Whole: true}, Y: axis}
	places, numeric := c.places()
	inRows := !numeric && len(c.rows) <= mostRows
	switch {
	case inRows:
		f.X, f.Y = axis, plots.Axis{}
		for _, row := range c.rows {
			f.Y.Names = append(f.Y.Names, row.Label)
		}
	case !numeric:
		f.X.Label = "row of the table"
	}
	for _, m := range measures {
		line, dots := plots.Series{Colour: m.colour}, plots.Series{Name: m.name, Style: plots.Dots, Colour: m.colour}
		for i, row := range c.rows {
			e, label := m.of(row)
			p := plots.At(places[i], e)
			if inRows {
				p.X, p.Y, p.Label = e.Value, float64(i), label
			}
			if inRows || !math.IsInf(e.Value, 0) {
				line.Points, dots.Points = append(line.Points, plots.Point{X: p.X, Y: p.Y}), append(dots.Points, p)
			}
		}
		if numeric && len(line.Points) == len(c.rows) {
			f.Series = append(f.Series, line)
		}
		f.Series = append(f.Series, dots)
	}
	f.Empty = "endless under every set of rules"
	return f
}

// places returns the values of a number that is varied alone and upwards, or else the rows' numbers.
func (c compareReport) places() (places []float64, numeric bool) {
	numeric = len(c.Varied) == 1 && len(c.rows) > 3
	for i := 0; numeric && i < len(c.rows); i++ {
		value, err := strconv.ParseFloat(c.rows[i].Values[0], 64)
		numeric = err == nil && (i == 0 || value > places[i-1])
		places = append(places, value)
	}
	if !numeric {
		places = nil
		for i := range c.rows {
			places = append(places, float64(i+1))
		}
	}
	return places, numeric
}
