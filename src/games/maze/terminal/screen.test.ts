import { describe, expect, test } from "vitest";
import { matchOn } from "../../../../test/support/maze.ts";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { game } from "../game.ts";
import { initialsIn } from "../initials.ts";
import { replayDelay } from "../pace.ts";
import { baseTuning } from "../rules/tuning.ts";

const beat = baseTuning.tickMilliseconds;
const ring = ["##########", "#P.......#", "#.######.#", "#........#", "##########"];
const ambush = ["########", "#.P.  E#", "########"];

/** A screen on the test host, which notes when each tick is played. */
function cabinet(match, settings) {
  const hosted = hostScreen("maze", game, match, settings);
  const played = [];
  const play = hosted.host.play.bind(hosted.host);
  hosted.host.play = (move) => {
    played.push({ move, at: hosted.clock.elapsed });
    return play(move);
  };
  return { ...hosted, played };
}

function past(score, mode = "arcade") {
  return { mode, figures: { score, level: 1 } };
}

describe("the tick", () => {
  test("waits for the first key, with no timer", () => {
    const { screen, press } = cabinet(matchOn(ring));
    press("x");
    expect(screen.wakeAt()).toBeUndefined();
    press("right");
    expect(screen.wakeAt()).toBe(beat);
  });

  test("does not drift when every timer is late", () => {
    const { press, pass, played } = cabinet(matchOn(ring));
    press("right");
    pass(1000 * beat + 30, 30);
    expect(played).toHaveLength(1000);
    expect(played.at(-1).at).toBe(1000 * beat + 30);
  });

  test("keeps its pace under a held key, and no moves queue up", () => {
    const { press, pass, played } = cabinet(matchOn(ring));
    for (let repeat = 0; repeat < 30; repeat++) {
      press("right");
      pass(beat / 10);
    }
    pass(2 * beat);
    expect(played).toEqual(
      ["right", "right", "right", "wait", "wait"].map((move, index) => ({
        move,
        at: (index + 1) * beat,
      })),
    );
  });

  test("takes the latest of several keys", () => {
    const { press, pass, played } = cabinet(matchOn(ring));
    for (const key of ["right", "w", "S"]) press(key);
    pass(2 * beat);
    expect(played.map(({ move }) => move)).toEqual(["down", "wait"]);
  });

  test("does not hurry after a stall", () => {
    const { screen, press, pass, played } = cabinet(matchOn(ring));
    press("right");
    pass(20.5 * beat, 19.5 * beat);
    expect(played).toHaveLength(1);
    expect(screen.wakeAt()).toBe(22 * beat);
  });

  test("is one a key with --steps", () => {
    const { screen, press, played } = cabinet(matchOn(ring, { steps: true }));
    for (const key of ["right", "x", "space", "p", "p", "left"]) press(key);
    expect(played.map(({ move }) => move)).toEqual(["right", "wait", "left"]);
    expect(screen.wakeAt()).toBeUndefined();
  });
});

test("p stops the clock and saves, and p goes on", () => {
  const { press, pass, played, store, text } = cabinet(matchOn(ring));
  press("right");
  pass(2 * beat);
  press("p");
  pass(50 * beat);
  expect([played.length, store.saves().length]).toEqual([2, 1]);
  expect(text()).toContain("Paused");
  press("p");
  pass(beat);
  expect(played).toHaveLength(3);
});

test("a key pressed as a life is lost does not steer the next", () => {
  const match = matchOn(ambush);
  const { press, pass, text } = cabinet(match);
  press("right");
  pass(3 * beat);
  expect(text()).toMatch(/Caught by Hound +2 lives left/);
  press("left");
  pass(11 * beat);
  expect(text()).toContain("Starting in 3");
  pass(9 * beat);
  expect(match.view).toMatchObject({ phase: "playing", player: { x: 2, heading: null } });
});

test("a replay waits as long before each move as the game did, and the end stops the timer", () => {
  const match = matchOn(ambush);
  const { screen, press, pass, played, text } = cabinet(match);
  press("right");
  pass(200 * beat);
  expect(text()).toMatch(/Game over[\s\S]*Score +10/);
  expect(screen.wakeAt()).toBeUndefined();
  for (const [index, { move, at }] of played.slice(1).entries()) {
    expect(replayDelay(move, played[index].move, match.options)).toBe(at - played[index].at);
  }
});

test("a potion counts down, and warns in words and shapes", () => {
  const { press, pass, text } = cabinet(matchOn(["########", "#.Po#E##", "########"]));
  press("right");
  pass(beat);
  expect(text()).toMatch(/Potion +█+ 6\.0 s/);
  expect(text()).toContain("~h~");
  pass(30 * beat);
  expect(text()).toMatch(/Fading! █+░+ 1\.8 s/);
  expect(text()).toContain("!h!");
});

test("a slow enemy glides a column a tick", () => {
  const match = matchOn(["############", "#.P       E#", "############"], { level: { speed: 50 } });
  const { press, pass, text } = cabinet(match);
  press("space");
  pass(2 * beat);
  const columns = Array.from({ length: 5 }, () => {
    pass(beat);
    return /o_o +\[H\]/.exec(text())[0].length;
  });
  expect(columns.map((column) => columns[0] - column)).toEqual([0, 1, 2, 3, 4]);
});

test("the score to beat is shown until it is beaten", () => {
  const { press, pass, text } = cabinet(matchOn(ring), { results: [past(20)] });
  press("right");
  pass(2 * beat);
  expect(text()).toMatch(/Best +20/);
  pass(beat);
  expect(text()).toContain("New best!");
});

test("a cleared level names its bonus, and its confetti neither hurries a tick nor lingers", () => {
  const match = matchOn(["####", "#P.#", "####"], { level: { bonusPoints: 500 }, steps: true });
  const { screen, press, pass, played, text } = cabinet(match, { animated: true });
  press("right");
  expect(screen.wakeAt()).toBeDefined();
  pass(5000);
  expect(text()).toMatch(/Level 1 cleared +Bonus 500/);
  expect([played.length, screen.wakeAt()]).toEqual([1, undefined]);
});

test("Tab offers the speeds only while no game would be lost", () => {
  const { press, pass, requests } = cabinet(matchOn(ring));
  press("tab");
  requests[0].args[1]("slow");
  expect(requests[1]).toEqual({ kind: "next", args: [{ speed: "slow" }] });
  press("right");
  pass(beat);
  press("tab");
  expect(requests).toHaveLength(2);
});

describe("the top ten", () => {
  function finished(results) {
    const hosted = cabinet(matchOn(ambush, { steps: true }), { results });
    hosted.press("right");
    while (!hosted.match.over) hosted.press("space");
    return { ...hosted, kept: () => [...initialsIn(hosted.host.records.learned()).values()] };
  }
  const scores = (...all) => all.map((score) => past(score, "arcade, steps"));

  test("takes initials for a new entry, but not from a hand that is still steering", () => {
    const { press, pass, text, kept } = finished([...scores(50, 10, 5), past(999)]);
    press("w up");
    expect(kept()).toEqual([]);
    pass(1000);
    press("é x backspace v a z");
    expect(kept()).toEqual(["ÉVA"]);
    expect(text()).toMatch(/1\. +--- +50[\s\S]*2\. +--- +10[\s\S]*3\. +ÉVA +10[\s\S]*4\. +--- +5/);
    expect(text()).not.toContain("999");
  });

  test("takes them from the arrows alone", () => {
    const { press, pass, kept } = finished([]);
    pass(1000);
    press("up up right down");
    expect(kept()).toEqual(["BZ"]);
  });

  test("asks for none from a game that is not in it", () => {
    const { press, pass, text, kept } = finished(scores(...Array(10).fill(20)));
    pass(1000);
    press("a");
    expect(kept()).toEqual([]);
    expect(text({ width: 44, height: 20 })).toMatch(/10\. +--- +20/);
    expect(text()).not.toContain("initials");
  });
});
