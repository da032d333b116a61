package progress

import (
	"fmt"
	"strings"
	"time"

	"example.com/warsim/internal/number"
)

func (g Goal) share(added uint64, took time.Duration) float64 {
	if g.Time > 0 {
		return min(took.Seconds()/g.Time.Seconds(), 1)
	}
	return float64(g.Done+added) / float64(max(g.Total, 1))
}

// status is the text beside the bar.
func (g Goal) status(added uint64, took time.Duration) string {
	text := fmt.Sprintf("%2d%%", int(100*g.share(added, took)))
	rate := float64(added) / took.Seconds()
	if added > 0 {
		text += fmt.Sprintf("  %s %s/s", short(rate), g.Unit)
	}
	switch {
	case g.Time > 0:
		text += "  " + span(max(g.Time-took, 0).Seconds()) + " left"
	case added > 0:
		text += "  " + span(g.secondsLeft(added, took)) + " left"
	default:
		text += fmt.Sprintf("  the first %s have taken %s so far", g.Unit, span(took.Seconds()))
	}
	return text
}

func (g Goal) secondsLeft(added uint64, took time.Duration) float64 {
	left := g.Total - min(g.Done+added, g.Total)
	return took.Seconds() * float64(left) / float64(added)
}

// forecast is the line for a log, or nothing if the job will soon be over.
func (g Goal) forecast(added uint64, took time.Duration) string {
	left := g.secondsLeft(added, took)
	if left < time.Minute.Seconds() {
		return ""
	}
	return fmt.Sprintf("At this speed, the rest of the run will take about %s.\n", span(left))
}

func describe(n uint64, unit string, took time.Duration) string {
	seconds := max(took, time.Microsecond).Seconds()
	elapsed := span(seconds)
	if seconds < 10 {
		elapsed = fmt.Sprintf("%.2f s", seconds)
	}
	text := fmt.Sprintf("%s in %s", Count(n, unit), elapsed)
	if rate := float64(n) / seconds; rate >= 1 {
		text += fmt.Sprintf(", %s a second", short(rate))
	}
	return text
}

// Count writes "1 game" or "1,000 games", given the plural.
func Count(n uint64, unit string) string { return number.Of(n, strings.TrimSuffix(unit, "s")) }

// short writes a rate to three figures.
func short(x float64) string {
	suffixes := []string{"", "k", "M", "G", "T"}
	for x >= 999.5 && len(suffixes) > 1 {
		x, suffixes = x/1000, suffixes[1:]
	}
	return fmt.Sprintf("%.3g%s", x, suffixes[0])
}

// span takes seconds, since the time left may be more than a Duration holds.
func span(seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86400, 365.25 * 86400
	whole := int64(min(seconds+0.5, year))
	switch {
	case whole < minute:
		return fmt.Sprintf("%d s", whole)
	case whole < hour:
		return fmt.Sprintf("%d min %d s", whole/minute, whole%minute)
	case whole < 2*day:
		return fmt.Sprintf("%d h %d min", whole/hour, whole%hour/minute)
	case seconds < 2*year:
		return fmt.Sprintf("%.0f days", seconds/day)
	}
	return short(seconds/year) + " years"
}
