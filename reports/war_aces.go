package reports

import (
	"example.com/warsim/analysis/plots"
	"example.com/warsim/internal/number"
	"example.com/warsim/sim/war"
)

// An acesRow is the games in which player 1 was dealt so many cards of the top rank.
type acesRow struct {
	Aces     int           `json:"aces"`
	Games    uint64        `json:"games"`
	Outcomes outcomeShares `json:"outcomes"`
}

func (w warReport) byAces() []acesRow {
	rows := []acesRow{}
	for aces, counts := range w.Tally.ByAces {
		if counts.Total() > 0 {
			rows = append(rows, acesRow{aces, counts.Total(), w.sharesOf(counts)})
		}
	}
	return rows
}

// acesName is what the cards of the top rank are called.
func (w warReport) acesName() string {
	if w.Rules.Ranks == 13 {
		return "aces"
	}
	return "top-rank cards"
}

func (w warReport) addAces() {
	name := w.acesName()
	t := table{header: []string{name + " dealt to player 1", "games", "player 1 wins", "95% interval"}}
	for _, row := range w.aces {
		s := row.Outcomes[war.P1]
		t.rows = append(t.rows, []string{number.Count(row.Aces), number.Count(row.Games), chanceText(s), intervalText(s)})
		if w.Exact != nil {
			t.header[3], t.rows[len(t.rows)-1][3] = "fraction", fractionText(s.Count, row.Games)
		}
	}
	w.addToPage(heading("What "+name+" are worth"), t)
	if len(w.aces) > 1 {
		w.add(terminalOnly{w.acesStrip()})
	}
	w.add(figure{"aces", "Each player's chance to win, by the " + name + " dealt to player 1.", w.acesPlot})
	w.addSheet("aces", "aces,games,outcome,count,p,low,high", func(row func(...any)) {
		for _, r := range w.aces {
			for outcome, s := range r.Outcomes {
				row(r.Aces, r.Games, war.Outcome(outcome), s.Count, s.P, s.Low, s.High)
			}
		}
	})
}

// acesStrip lays the win rates side by side: five of them, evenly picked, if there are more.
func (w warReport) acesStrip() table {
	t := table{header: []string{w.acesName() + " dealt"}, rows: [][]string{{"player 1 wins"}}}
	shown := min(len(w.aces), 5)
	for i := range shown {
		row := w.aces[i*(len(w.aces)-1)/(shown-1)]
		cell := compactText(row.Outcomes[war.P1]) + "%"
		t.header, t.rows[0] = append(t.header, number.Count(row.Aces)), append(t.rows[0], cell)
	}
	return t
}

func (w warReport) acesPlot() plots.Figure {
	name := w.acesName()
	f := plots.Figure{Title: "What " + name + " are worth", Caption: w.caption(w.whiskersText()),
		X: plots.Axis{Label: name + " dealt to player 1", Whole: true},
		Y: plots.Axis{Label: "share of such games", Percent: true, Chance: true, Zero: true}}
	for outcome, total := range w.counts {
		if war.Outcome(outcome) > war.P2 && total <= w.games/1000 {
			continue
		}
		colour := plots.Colour(outcome + 1)
		line := plots.Series{Colour: colour}
		dots := plots.Series{Name: outcomeLabels[outcome], Style: plots.Dots, Colour: colour}
		for _, row := range w.aces {
			p := plots.At(float64(row.Aces), row.Outcomes[outcome].Estimate())
			line.Points, dots.Points = append(line.Points, plots.Point{X: p.X, Y: p.Y}), append(dots.Points, p)
		}
		f.Series = append(f.Series, line, dots)
	}
	if n := len(w.aces); n > 0 {
		f.X.Min, f.X.Max = float64(w.aces[0].Aces)-0.3, float64(w.aces[n-1].Aces)+0.3
	}
	return f
}

func (w warReport) whiskersText() string {
	if w.Exact != nil {
		return ""
	}
	return "Whiskers give 95% intervals."
}
