import { describe, expect, test } from "vitest";
import { deal } from "../../../../test/support/games.ts";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { simulatedTypist } from "../../../../test/support/simulated-typist.ts";
import { backgroundOf } from "../../../ui/terminal/style.ts";
import { manifestNamed } from "../../catalogue.ts";
import { learnSkill, readSkill } from "../coach/skill.ts";

const typing = manifestNamed("typing");
const large = { width: 200, height: 48 };

async function open(flags, { results, ...round } = {}) {
  const { game, match } = await deal(typing, flags, { face: "screen", ...round });
  const hosted = hostScreen("typing", game, match, { flags, results });
  function type(text, milliseconds = 200) {
    for (const key of text) {
      hosted.clock.elapsed += milliseconds;
      hosted.press(key === " " ? "space" : key);
    }
  }
  return { ...hosted, type, lastRequest: () => hosted.requests.at(-1).args[0] };
}

describe("the on-screen keyboard", () => {
  test("lights the next key and the opposite Shift, names the finger and marks a slip", async () => {
    const round = await open({ text: "Fun day", "show-keyboard": true });
    expect(round.text()).toContain("F  left index finger with the right Shift");
    expect(round.text()).toMatch(/\[F\].*\n +Shift .*\[Shift\]/);
    round.type("Fi");
    expect(round.text()).toMatch(/Backspace {2}right little finger\n.*\[Back\]\n.*×i×/);
    round.press("backspace");
    expect(round.text()).toContain("[u]");
    expect(round.text()).not.toContain("×");
  });

  test("tells the fingers apart by colour, and by lines where there is none", async () => {
    const round = await open({ text: "x", "show-keyboard": true });
    const { cells } = round.frame();
    const y = cells.rows().findIndex((row) => /a +s +d +f +g/.test(row));
    const styleOf = (key) => cells.styles[y * cells.width + cells.rows()[y].indexOf(key)];
    expect(new Set([..."asdg"].map((key) => backgroundOf(styleOf(key)))).size).toBe(4);
    expect(styleOf("a")).toBe(styleOf(";"));
    const colourless = round.frame(undefined, false, false).cells.rows().join("\n");
    expect(colourless).toContain("a │ s │ d │ f   g │ h");
  });

  test("is switched in any mode, and that is remembered over a flag", async () => {
    const round = await open({ time: 30 });
    expect(round.text()).not.toContain("Space");
    round.press("ctrl+k");
    expect(round.text()).toContain("Space");
    const profile = round.host.records.learned();
    expect((await open({ count: 5 }, { profile })).text()).toContain("Space");
    expect((await open({ count: 5, "hide-keyboard": true }, { profile })).text()).not.toContain(
      "Space",
    );
  });

  test.each(["qwerty", "azerty", "czech"])(
    "of %s fits 80×22 with every lesson's whole introduction",
    async (keyboard) => {
      const { of } = (await open({ learn: true, keyboard })).host.options.lesson;
      for (let lesson = 1; lesson <= of; lesson++) {
        const round = await open({ lesson, keyboard });
        const shown = round.text({ width: 80, height: 20 }).replace(/\s+/g, " ");
        const {
          text,
          lesson: { intro },
        } = round.host.options;
        for (const part of [intro, text.split(" ")[0], "Goal", "Space", "learn"])
          expect(shown).toContain(part);
      }
    },
  );

  test("leaves the caret in sight at every size", async () => {
    const round = await open({ lesson: 22 });
    for (let height = 4; height < 50; height++) {
      for (const width of [32, 44, 54, 80, 200])
        expect(round.frame({ width, height }).cells.cursor).toBeDefined();
    }
  });
});

test("under emulation QWERTY's keys type the layout's letters, and keep bests of their own", async () => {
  const round = await open({ text: "tend", keyboard: "colemak", emulate: true });
  round.type("fkjg");
  expect(round.host.result.accuracy).toBe(100);
  expect(round.host.options.mode).toBe("passage short on colemak");
});

test.each(["colemak", "russian"])(
  "the right keys of %s on a QWERTY system bring advice",
  async (keyboard) => {
    const round = await open({ learn: true, keyboard });
    round.type("fff");
    expect(round.text()).toContain('Turn on "Emulate it"');
    const astray = await open({ learn: true, keyboard });
    astray.type("ggg");
    expect(astray.text()).not.toContain("Emulate");
  },
);

describe("a lesson", () => {
  test("shows how far off the goal is and the key to work on, and so do its results", async () => {
    const round = await open({ learn: true, target: 40 });
    const { text } = round.host.options;
    const typeSlowly = (part) => [...part].map((key) => round.type(key, key === "j" ? 900 : 300));
    typeSlowly(text.slice(0, 30));
    expect(round.text()).toMatch(/Goal 40 wpm, 90% right · 1\d wpm to go · work on j/);
    typeSlowly(text.slice(30));
    expect(round.text()).toMatch(/Not yet: \d+ wpm to go\..*\n.*The key j held you back most\./);
    expect(round.screen.fellShort()).toBe(true);
  });

  test("that is passed says so, and counts toward the day's goal", async () => {
    const round = await open({ learn: true, goal: 5 });
    round.type(round.host.options.text);
    expect(round.text()).toMatch(/Lesson 1 of 31 passed\. +Today ░+ 0 of 5 min/);
    expect(round.screen.fellShort()).toBe(false);
  });

  test("is opened from the map, by keys or a click", async () => {
    const round = await open({ map: true });
    const rows = round.text().split("\n");
    expect(rows.join("\n")).toMatch(/0 of 31 passed[\s\S]*31 {2}everything/);
    round.press("down right enter");
    expect(round.lastRequest()).toEqual({ lesson: 14 });
    const y = rows.findIndex((row) => row.includes("7  e i"));
    round.click(rows[y].indexOf("7  e i"), y);
    expect(round.lastRequest()).toEqual({ lesson: 7 });
  });
});

test("a first run points to the course, and a later one does not", async () => {
  const round = await open({}, { seeded: false });
  expect(round.text()).toContain("Ctrl+U starts the course");
  round.press("ctrl+u");
  expect(round.lastRequest()).toEqual({ mode: "learn" });
  expect((await open({}, { seeded: false, profile: {} })).text()).not.toContain("course");
});

test("the results compare with the recent average, and one key drills the weak keys", async () => {
  const results = [10, ...Array(10).fill(50)].map((wpm) => ({
    mode: "passage short",
    figures: { wpm },
  }));
  const round = await open({ text: "a short text" }, { results });
  const pangrams = "the quick brown fox jumps over the lazy dog ".repeat(30);
  const skill = learnSkill(
    readSkill(undefined),
    simulatedTypist("1", { slow: ["b"], slipRate: 0 })(pangrams),
  );
  round.host.records.remember(() => ({ skill }));
  round.type("a short text");
  expect(round.text()).toContain("15.45 above the 50.00 wpm of your last 10 rounds");
  expect(round.text()).toMatch(/Weak keys +b +Ctrl\+D starts a drill/);
  round.press("ctrl+d");
  expect(round.lastRequest()).toEqual({ mode: "drill 25" });
});

test("the live speed can be hidden", async () => {
  const round = await open({ text: "a longer text than this", "hide-speed": true });
  round.type("a longer text");
  expect(round.text()).toContain("100% right");
  expect(round.text()).not.toContain("wpm");
});

test("a tall window shows more lines", async () => {
  const round = await open({ time: 30 });
  const linesIn = (size) => round.text(size).match(/^[a-z I]{60,}$/gm).length;
  expect(linesIn(large)).toBeGreaterThanOrEqual(2 * linesIn({ width: 80, height: 22 }));
});

test.each([{ text: "short" }, { time: 30 }, { learn: true }, { map: true }])(
  "%j uses 70% of the height of a 200×50 window",
  async (flags) => {
    const used = (await open(flags)).text(large).trim().split("\n").length;
    expect(used).toBeGreaterThanOrEqual(35);
  },
);

test("in a room no key leads away from the shared round, and the results offer no drill", async () => {
  const round = await open({ count: 3 }, { seeded: false });
  round.host.room = { toMove: true };
  expect(round.text()).not.toMatch(/passage|Ctrl\+/);
  expect(round.screen.keys()).toEqual([]);
  const leading = "left up ctrl+u ctrl+f ctrl+o ctrl+r ctrl+p ctrl+d";
  round.press(leading);
  round.press("ctrl+k");
  expect(round.text()).toContain("Space");
  round.type(round.host.view.text);
  expect(round.text()).toMatch(/Accuracy +100\.00%/);
  expect(round.text()).not.toMatch(/Today|Ctrl\+/);
  round.press(`${leading} tab`);
  expect(round.requests).toEqual([]);
});
