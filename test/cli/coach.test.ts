import { expect, test } from "vitest";
import { run, runJson, scratchFolder } from "../support/run.ts";
import { keys, open, red } from "../support/terminal.ts";

/** Keys come in one burst, so their times say nothing and only the slips can stand out. */
async function playRound(session, typed) {
  await session.press(typed, "Net accuracy");
}

async function quit(session) {
  session.send(keys.ctrl("q"));
  await session.exited();
}

function openDrill(home, seed) {
  const session = open(["typing", "--drill", "--seed", seed], { home });
  return session.until("0/25").then(() => session);
}

/** The words of a drill, which stand between the progress bar and the note. */
function wordsOn({ rows }) {
  const below = rows.slice(rows.findIndex((row) => row.includes("0/25")) + 1);
  return below.flatMap((row) => (/^[a-z ]+$/.test(row) ? row.trim().split(" ") : []));
}

test("the results sort the slips, mark them on the chart, and offer the missed words", async () => {
  const session = open(["typing", "--text", "the quick brown fox jumps over it"]);
  await session.until("the quick");
  await session.type("the qiuck brwn foox jumpz over it", 40);
  await session.until("Slowest pairs");
  expect(session.text).toMatch(/Slips +1 wrong key +1 omitted +1 inserted +1 swapped/);
  expect(session.text).toMatch(/Missed words +quick +brown +fox +jumps\n/);
  const cross = session.find("×");
  expect(session.rows[cross.y]).toContain("╰");
  expect(session.cell(cross.x, cross.y).colour).toBe(red);

  await session.press(keys.ctrl("p"), ({ text }) => !text.includes("Slips") && /fox/.test(text));
  expect(session.text).not.toMatch(/\b(the|over)\b/);
});

test("three keys missed in five rounds are named, drawn hot, and drilled", async () => {
  const home = scratchFolder();
  const text = "a big wave broke over my quiet dock and the lazy fox jumped back up the wall";
  const clumsy = text.replace(/[bwk]/g, (key) => `#${keys.backspace}${key}`);
  for (let round = 0; round < 5; round++) {
    const session = open(["typing", "--text", text], { home });
    await session.until("a big wave");
    await playRound(session, clumsy);
    await quit(session);
  }

  const [{ weakestKeys }] = runJson(["stats", "typing"], [], { home });
  expect(weakestKeys.slice(0, 3).sort()).toEqual(["b", "k", "w"]);
  const { stdout } = run(["stats", "typing"], { home });
  for (const key of "bwk") expect(stdout).toContain(`│█${key}█│`);

  const drill = await openDrill(home, "1");
  expect(/Drilling your weakest: (\w \w \w)/.exec(drill.text)[1].split(" ").sort()).toEqual([
    "b",
    "k",
    "w",
  ]);
  const drilled = wordsOn(drill).join(" ");
  const shareOf = (key) => (drilled.split(key).length - 1) / drilled.length;
  const inProse = { b: 0.012, w: 0.019, k: 0.007 };
  for (const key of "bwk") expect(shareOf(key)).toBeGreaterThan(3 * inProse[key]);
});

test("a beginner's drill has six letters, and a seventh after a good round", async () => {
  const first = await openDrill(scratchFolder(), "1");
  const words = wordsOn(first);
  expect(first.text).toMatch(/Learning (\w ){5}\w$/m);
  expect(words).toHaveLength(25);
  expect(new Set(words.join("")).size).toBe(6);

  await first.type(words.join(" "), 10);
  await first.until("Net accuracy");
  await first.press(keys.ctrl("n"), "is new");
  expect(new Set(wordsOn(first).join("")).size).toBe(7);
});

test("a passed lesson leads to the next, in this run and the next one, and the map shows it", async () => {
  const home = scratchFolder();
  const flags = ["typing", "--learn", "--target", "1", "--seed", "1"];
  const [{ view }] = runJson(flags, [], { home });
  const session = open(flags, { home });
  await session.until("Lesson 1 of 31");
  await session.type(view.text, 20);
  await session.until("Lesson 1 of 31 passed");
  await session.press(keys.ctrl("n"), "Lesson 2 of 31");
  await quit(session);

  const later = open(["typing", "--learn"], { home });
  await later.until("Lesson 2 of 31");
  await later.press(keys.ctrl("u"), "1 of 31 passed");
  await later.press(`${keys.down}${keys.enter}`, "Lesson 3 of 31");
  await later.press(keys.right, ({ text }) => text.includes("passage") && !text.includes("Lesson"));

  expect(runJson(["stats", "typing", "--mode", "learn"], [], { home })[0].games).toBe(1);
  expect(runJson(["stats", "typing", "--mode", "time 30"], [], { home })[0].games).toBe(0);
});
