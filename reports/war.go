package reports

import (
	"fmt"

	"example.com/warsim/analysis"
	"example.com/warsim/internal/cmdline"
	"example.com/warsim/internal/number"
	"example.com/warsim/sim"
	"example.com/warsim/sim/war"
)

// A WarRun is games of War that have been played and counted.
type WarRun struct {
	Rules war.Rules
	Seed  uint64
	Tally *war.Tally
	// Ranges is the game numbers in the tally, ascending. It may be left out
	// if they start at 0 and have no gap.
	Ranges []sim.Range
	// Exact is set if the games are a deck's distinct deals, not a seed's random ones.
	Exact *Enumeration
	// Command repeats the run. The default is right for all the games of a run.
	Command string
}

// An Enumeration numbers the distinct deals of a deck.
type Enumeration struct {
	// Deals is how many there are. A tally of fewer is reported as a part.
	Deals uint64
	// Deal returns the deal with a number.
	Deal func(game uint64) war.Deal
}

// War reports on a run of random deals, or on every deal of a deck.
func War(run WarRun) *Report {
	t := run.Tally
	w := warReport{WarRun: run, Report: &Report{subtitle: rulesText(run.Rules)}, counts: t.Outcomes(),
		tricks: analysis.NewSpread(&t.Tricks[war.P1], &t.Tricks[war.P2], &t.Tricks[war.Tie]),
		cards:  analysis.NewSpread(&t.Cards), wars: analysis.NewSpread(&t.Wars), period: analysis.NewSpread(&t.Period)}
	w.games = w.counts.Total()
	w.shares, w.aces = w.sharesOf(w.counts), w.byAces()
	if w.Ranges = joined(run.Ranges); len(w.Ranges) == 1 && w.Ranges[0].From == 0 {
		w.Ranges = nil
	}
	w.title, w.answer, w.summary = w.titleText(), w.answerText(), w.document()
	if w.games == 0 {
		return w.Report
	}
	w.addWarnings()
	w.addOutcomes()
	w.addLengths()
	w.addLoops()
	w.addAces()
	w.addCommands()
	return w.Report
}

// A warReport is a [War] report being put together.
type warReport struct {
	WarRun
	*Report
	games                       uint64
	counts                      war.Counts
	shares                      outcomeShares
	aces                        []acesRow
	tricks, cards, wars, period analysis.Spread
}

var outcomeLabels = []string{"player 1 wins", "player 2 wins", "tie", "loop", "unfinished"}

func (w warReport) sharesOf(counts war.Counts) (shares outcomeShares) {
	for outcome, count := range counts {
		if w.Exact != nil {
			shares[outcome] = analysis.ExactShare(count, counts.Total())
		} else {
			shares[outcome] = analysis.NewShare(count, counts.Total())
		}
	}
	return shares
}

// partial reports whether an enumeration has deals still to be played.
func (w warReport) partial() bool { return w.Exact != nil && w.games < w.Exact.Deals }

// joined merges the ranges that touch.
func joined(ranges []sim.Range) (out []sim.Range) {
	for _, r := range ranges {
		switch {
		case r.Len() == 0:
		case len(out) > 0 && out[len(out)-1].To == r.From:
			out[len(out)-1].To = r.To
		default:
			out = append(out, r)
		}
	}
	return out
}

func (w warReport) titleText() string {
	switch {
	case w.partial():
		return fmt.Sprintf("War: %s of the %s", number.Count(w.games), number.Of(w.Exact.Deals, "distinct deal"))
	case w.Exact != nil && w.games == 1:
		return "War: the only distinct deal"
	case w.Exact != nil:
		return "War: all " + number.Of(w.games, "distinct deal")
	}
	return fmt.Sprintf("War: %s, seed %d", number.Of(w.games, "random deal"), w.Seed)
}

// chance words an outcome's share, which the rules may settle without a sample.
func (w warReport) chance(outcome war.Outcome) string {
	if impossible(w.Rules, outcome) {
		return "impossible"
	}
	if w.counts[outcome] == 0 && w.Exact != nil && (w.partial() || w.counts[war.Unfinished] > 0) {
		return "none found"
	}
	return chanceText(w.shares[outcome])
}

// fewGames is the least sample whose shares lead a report, where they stand without intervals.
const fewGames = 30

func (w warReport) answerText() string {
	if w.games == 0 {
		return "No game was played."
	}
	if w.Exact == nil && w.games < fewGames {
		return "So few deals can't speak for all games: go by the intervals."
	}
	clause := func(outcome war.Outcome, some, none string) string {
		switch chance := w.chance(outcome); chance {
		case "impossible", "never":
			return none
		case "none found":
			return "none was found to " + some
		default:
			return chance + " " + some
		}
	}
	games := "all games under these rules"
	if w.partial() {
		games = "these deals"
	}
	wins := func(player war.Outcome) string {
		if w.shares[player].High == 0 {
			return "none"
		}
		return w.chance(player)
	}
	winners := fmt.Sprintf("Player 1 wins %s and player 2 wins %s", wins(war.P1), wins(war.P2))
	if w.counts[war.Unfinished] == 0 {
		return fmt.Sprintf("Of %s, %s and %s. %s.", games,
			clause(war.Loop, "loop for ever", "none can loop"), clause(war.Tie, "tie", "none can tie"), winners)
	}
	// An unfinished game may yet do anything, so each share holds only within the cap.
	return fmt.Sprintf("Of %s, %s reach the cap unfinished, %s and %s. %s within it.", games, w.chance(war.Unfinished),
		clause(war.Loop, "loop within it", "none can loop"), clause(war.Tie, "tie within it", "none can tie"), winners)
}

func (w warReport) addWarnings() {
	if w.partial() {
		w.add(warning("only part of the deals has been played. They are no random sample, " +
			"so these shares say nothing of the whole deck."))
	}
	unfinished := w.counts[war.Unfinished]
	limit := number.Of(w.Rules.MaxTricks, "trick")
	switch {
	case unfinished > 0 && w.Exact != nil:
		w.add(warning(fmt.Sprintf("THESE COUNTS ARE ONLY LOWER BOUNDS. The cap of %s left %s unfinished, "+
			"so each other outcome may have up to that many more. Raise -max-tricks for exact counts.", limit, number.Of(unfinished, "deal"))))
	case unfinished > 0:
		fate := "end later, or loop"
		if w.Rules.Pickup.Random() {
			fate = "end later"
		}
		w.add(warning(fmt.Sprintf("the cap of %s (-max-tricks) left %s unfinished. Such games may %s, "+
			"so the other shares and the lengths may be too low.", limit, number.Of(unfinished, "game"), fate)))
	}
	if w.Ranges != nil && w.Exact == nil {
		w.add(partOfRun(w.Ranges))
	}
}

// partOfRun says which games a shard, or a merge of some, holds.
func partOfRun(ranges []sim.Range) paragraph {
	first, last := ranges[0], ranges[len(ranges)-1]
	gaps := ""
	if len(ranges) > 1 {
		gaps = ", with gaps"
	}
	return paragraph(fmt.Sprintf("This is part of a run: games %s to %s%s.", number.Count(first.From), number.Count(last.To-1), gaps))
}

func (w warReport) addOutcomes() {
	t := shareTable(outcomeLabels, w.shares[:])
	if w.Exact != nil {
		t.header = []string{"outcome", "deals", "chance", "fraction"}
	}
	for i, row := range t.rows {
		outcome := war.Outcome(i)
		row[2] = w.chance(outcome)
		if w.Exact != nil {
			row[3] = fractionText(w.counts[outcome], w.games)
		} else if impossible(w.Rules, outcome) {
			row[3] = ""
		}
	}
	w.addToPage(heading("Outcomes"))
	w.add(t, paragraph(causesText(w.Rules, w.counts[war.Loop] > 0)))
	w.add(figure{"outcomes", "The share of each outcome. " + w.answer, w.outcomesPlot})
	if w.Exact == nil {
		w.add(figure{"convergence", "Each player's share of wins as the games add up, in a narrowing 95% band.", w.convergencePlot})
	}
	w.addSheet("outcomes", "outcome,count,p,low,high", func(row func(...any)) {
		for outcome, s := range w.shares {
			row(war.Outcome(outcome), s.Count, s.P, s.Low, s.High)
		}
	})
}

// mean writes a spread's mean, with an interval if it is a sample's.
func (w warReport) mean(s analysis.Spread) string {
	if w.Exact != nil {
		return number.Rounded(s.Mean, 6)
	}
	return meanText(s)
}

func (w warReport) addLengths() {
	w.addToPage(heading("How long a game lasts"))
	lengths := "No game ended, so there are no lengths."
	if s := w.tricks; s.Count > 0 {
		lengths = fmt.Sprintf("Length in tricks, of only the games that ended: mean %s, %s.", w.mean(s), quantilesText(s))
		w.add(paragraph(lengths), barChart{s})
	} else {
		w.add(paragraph(lengths))
	}
	w.add(figure{"length", "Histogram of game length. " + lengths, w.lengthPlot},
		figure{"length-tail", "The share of games that last at least a given number of tricks, on a log axis.", w.lengthTailPlot})
	t := table{header: []string{"in a game that ended", "mean", "sd", "least", "median", "most"}}
	for i, s := range []analysis.Spread{w.tricks, w.cards, w.wars} {
		if name := []string{"tricks", "cards laid by a player", "wars"}[i]; s.Count > 1 {
			t.rows = append(t.rows, []string{name, w.mean(s), number.Rounded(s.SD, 3), number.Count(s.Min), number.Count(s.Median), number.Count(s.Max)})
		}
	}
	if t.rows != nil {
		w.addToPage(t)
	}
	w.add(figure{"wars", "Histogram of the wars in a game.", w.warsPlot})
	w.addHistogramSheet("tricks", w.tricks)
	w.addHistogramSheet("cards", w.cards)
	w.addHistogramSheet("wars", w.wars)
}

func (w warReport) addLoops() {
	w.addToPage(heading("Loops"))
	periods := "No loop was found."
	if s := w.period; s.Count > 0 {
		periods = fmt.Sprintf("A loop's period in tricks: mean %s, from %s to %s.", w.mean(s), number.Count(s.Min), number.Count(s.Max))
		w.add(paragraph(periods))
	}
	w.add(figure{"periods", "How often each period occurs. " + periods, w.periodsPlot})
	w.addHistogramSheet("period", w.period)
}

func (w warReport) addCommands() {
	var examples commands
	show := func(label string, game uint64) {
		args := []string{"-seed", cmdline.Uint(w.Seed), "-game", cmdline.Uint(game)}
		rules := w.Rules
		if w.Exact != nil {
			args, rules.Hand = []string{w.Exact.Deal(game).String()}, nil
		}
		examples = append(examples, command{label, cmdline.War("replay", rules, args...)})
	}
	if len(w.Tally.Loops) > 0 {
		show("a loop", w.Tally.Loops[0])
	}
	if w.Tally.Longest != nil {
		show("the longest", w.Tally.Longest.Game)
	}
	if len(w.Tally.Ties) > 0 {
		show("a tie", w.Tally.Ties[0])
	}
	if examples != nil {
		w.addToPage(heading("Games to replay"))
		w.add(examples)
	}
	w.addToPage(heading("To reproduce this"), w.again())
}

// again returns the command that repeats the run.
func (w warReport) again() commands {
	label, line := "the same counts on any machine", w.Command
	switch {
	case line != "":
	case w.partial():
		label, line = "every deal", cmdline.War("exact", w.Rules)
	case w.Exact != nil:
		line = cmdline.War("exact", w.Rules)
	case w.Ranges != nil:
		label = "these games and all before them"
		line = cmdline.War("", w.Rules, "-n", cmdline.Uint(w.Ranges[len(w.Ranges)-1].To), "-seed", cmdline.Uint(w.Seed))
	default:
		line = cmdline.War("", w.Rules, "-n", cmdline.Uint(w.games), "-seed", cmdline.Uint(w.Seed))
	}
	return commands{{label, line}}
}
