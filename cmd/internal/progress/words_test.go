package progress

import (
	"testing"
	"time"
)

func TestWords(t *testing.T) {
	for want, got := range map[string]string{
		"75%  2.5M games/s  10 s left":               Goal{Unit: "games", Done: 50e6, Total: 100e6}.status(25e6, 10*time.Second),
		" 0%  the first games have taken 1 s so far": Goal{Unit: "games", Total: 100}.status(0, time.Second),
		" 0%  1 games/s  31.7M years left":           Goal{Unit: "games", Total: 1e15}.status(1, time.Second),
		"25%  1k deals/s  1 h 30 min left":           Goal{Unit: "deals", Time: 2 * time.Hour}.status(1_799_999, 30*time.Minute),
		"":                                           Goal{Total: 100}.forecast(10, time.Second),
		"At this speed, the rest of the run will take about 1 min 39 s.\n": Goal{Total: 100}.forecast(1, time.Second),
		"1 game in 0.50 s, 2 a second":                                     describe(1, "games", time.Second/2),
		"1 deck in 21 s":                                                   describe(1, "decks", 21*time.Second),
		"9,000 games in 1 min 30 s, 100 a second":                          describe(9000, "games", 90*time.Second),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
