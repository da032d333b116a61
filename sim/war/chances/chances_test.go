package chances

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"example.com/warsim/analysis"
	"example.com/warsim/sim"
	"example.com/warsim/sim/war"
)

func changed(t testing.TB, preset, change string) war.Rules {
	t.Helper()
	rules, _ := war.Preset(preset)
	if err := errors.Join(json.Unmarshal([]byte(change), &rules), rules.Validate()); err != nil {
		t.Fatal(err)
	}
	return rules
}

func solved(t testing.TB, rules war.Rules) Values {
	t.Helper()
	v, err := Solve(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// The values come from independent programs. Those of four ranks are among the slow checks.
func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		preset      string
		ranks, down int
		tie, tricks float64
	}{
		{"home", 3, 3, 0.119962127, 4.69729719},
		{"shuffled", 3, 3, 0.120241383, 4.70779472},
		{"shuffled", 3, 1, 0.0443733546, 7.664235014},
		{"shuffled", 3, 0, 0.0106708076, 13.897699357},
		{"home", 4, 3, 0.0743466532, 8.49848259},
		{"shuffled", 4, 3, 0.0743748945, 8.52103800},
	} {
		if c.ranks > mostRanks {
			continue
		}
		rules, _ := war.Preset(c.preset)
		rules.Ranks = c.ranks
		rules.Down = war.Down(c.down)
		v := solved(t, rules)
		if math.Abs(v.Tie-c.tie) > 6e-10 || math.Abs(v.MeanTricks-c.tricks) > 6e-9 || math.Abs(v.P1-v.P2) > 1e-12 {
			t.Errorf("%+v: got %+v", c, v)
		}
	}
}

// With one suit and a random hand, a shuffled game is a fair random walk.
func TestOneSuitIsAFairWalk(t *testing.T) {
	v := solved(t, changed(t, "home", `{"ranks":7,"suits":1,"holds":[2]}`))
	if math.Abs(v.P1-2.0/7) > 1e-11 || math.Abs(v.MeanTricks-2*5) > 1e-9 || v.Tie != 0 {
		t.Errorf("got %+v", v)
	}
}

func TestValuesAgreeWithPlayedGames(t *testing.T) {
	const games = 20_000
	for _, preset := range []string{"home", "shuffled"} {
		for _, change := range []string{
			`{"ranks":3,"suits":3,"down":1}`, `{"ranks":2,"down":0}`, `{"ranks":3,"suits":2,"jokers":2,"down":"rank"}`,
			`{"ranks":3,"suits":3,"two_beats_ace":true,"hand":"1 1 3","down":2}`,
			`{"ranks":2,"suits":5,"hand":"2 2","holds":[4],"down":2}`,
		} {
			for _, short := range war.Shorts() {
				rules := changed(t, preset, change)
				rules.Short = short
				v := solved(t, rules)
				tally, _ := war.Simulate(t.Context(), rules, 1, games)
				for outcome, p := range map[war.Outcome]float64{war.P1: v.P1, war.P2: v.P2, war.Tie: v.Tie} {
					if got := float64(tally.Outcomes()[outcome]) / games; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/games) {
						t.Errorf("%+v: %v has the chance %v, and the share %v", rules, outcome, p, got)
					}
				}
				var lengths sim.Histogram
				for outcome := range tally.Tricks {
					lengths.Add(&tally.Tricks[outcome])
				}
				if got := analysis.NewSpread(&lengths); math.Abs(got.Mean-v.MeanTricks) > 4*got.SD/math.Sqrt(games) {
					t.Errorf("%+v: the mean is %v, and that of the games %v", rules, v.MeanTricks, got.Mean)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for change, reason := range map[string]string{
		`{"ranks":5}`:                              "too many positions",
		`{"ranks":8,"suits":2}`:                    "too many positions",
		`{"ranks":2,"players":3}`:                  "-players 3",
		`{"ranks":2,"stop_after":5}`:               "-stop-after 5",
		`{"ranks":2,"pickup":"shuffle,reshuffle"}`: "both players",
		`{"ranks":2,"holds":[3,3]}`:                "every card",
		`{"ranks":2,"max_tricks":5}`:               "-max-tricks of at least",
	} {
		if _, err := Solve(t.Context(), changed(t, "home", change)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want %q", change, err, reason)
		}
	}
}

func TestSolvingStopsWhenCancelled(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Solve(ctx, changed(t, "shuffled", `{"ranks":4}`)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
