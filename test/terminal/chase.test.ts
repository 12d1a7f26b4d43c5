import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, run, runJson } from "../support/run.ts";
import { keys, open, red } from "../support/terminal.ts";

const shortestWin = [..."iii", ..."l".repeat(9), ..."kkkk", ..."j".repeat(11)];
/** The moves of that win up to the drinking of the potion. */
const toPotion = shortestWin.slice(0, 20);
const toDeath = [..."j".repeat(9), "l"];

function history(home) {
  return jsonLines(readFileSync(join(home, "history.jsonl"), "utf8"));
}

describe("the JSON face", () => {
  test("starts with the standard layout and ends with the result", () => {
    const lines = runJson(["chase"], [...shortestWin, "up"]);
    expect(lines).toHaveLength(28);
    expect(lines[0].view).toEqual({
      player: { x: 20, y: 10, state: "vulnerable" },
      enemy: { x: 1, y: 1, state: "chasing" },
      potion: { x: 29, y: 11, state: "available" },
      potionTurns: 0,
      moves: 0,
      par: 27,
    });
    expect(lines[27].result).toEqual({ outcome: "won", moves: 27, par: 27 });
  });

  test("x takes no turn, and the l after it moves", () => {
    const [start, refused, moved] = runJson(["chase"], ["x", "l"]);
    expect(refused).toMatchObject({ view: start.view, events: [], error: expect.any(String) });
    expect(moved.events).toEqual([{ type: "moved", direction: "right", x: 22, y: 10 }]);
  });

  test("undo takes a move back, and is refused at the start", () => {
    const [start, , undone, refused] = runJson(["chase"], ["w", "undo", "undo"]);
    expect(undone.view).toEqual(start.view);
    expect(refused.error).toBe("There is no move to undo.");
  });

  test("a seed gives one layout everywhere, and --layout overrules it", () => {
    expect(runJson(["chase", "--seed", "otter"])[0].view).toMatchObject({
      player: { x: 24, y: 1 },
      enemy: { x: 16, y: 10 },
      potion: { x: 32, y: 9 },
      par: 14,
    });
    expect(runJson(["chase", "--seed", "otter", "--layout", "standard"])[0].view.par).toBe(27);
  });

  test("the daily layout can be won in the par that it shows", () => {
    const [start, hinted] = runJson(["chase", "--daily"], ["?"]);
    expect(hinted.note).toBe(`A win in ${start.view.par} moves.`);
  });
});

describe("the plain face", () => {
  test("tells a win, with its transitions under --inspect, and records it", () => {
    const { stdout, status, home } = run(["chase", "--inspect"], { input: shortestWin });
    expect(status).toBe(0);
    expect(stdout).toContain("[chase.enemy] chasing --player reaches potion--> running");
    expect(stdout).toContain("Potion: in use, 9 turns left.");
    expect(stdout).toContain("You won!\n27 moves: par, a perfect chase.");
    expect(history(home)).toMatchObject([
      { mode: "standard", outcome: "won", figures: { moves: 27, par: 27, overPar: 0 } },
    ]);
  });

  test("the ladder goes on from the history, in this run and the next", () => {
    const { stdout, home } = run(["chase", "--layout", "ladder"], { input: [..."llll", "y"] });
    expect(stdout).toMatch(/Rung 1 of 12[\s\S]*You won![\s\S]*Rung 2 of 12/);
    expect(run(["chase", "--layout", "ladder"], { home }).stdout).toContain("Rung 2 of 12");
    expect(run(["chase"], { home }).stdout).toContain("Par is 27 moves.");
  });

  test("an undo marks the game as helped", () => {
    const { stdout, home } = run(["chase"], { input: ["k", "undo", ...shortestWin] });
    expect(stdout).toContain("Move undone.");
    expect(stdout).toContain("No record: played with help.");
    expect(history(home)).toMatchObject([{ helped: true, figures: { moves: 27 } }]);
  });

  test("tells a loss", () => {
    const { stdout, home } = run(["chase"], { input: toDeath });
    expect(stdout).toContain("You lose!\nCaught after 10 moves.");
    expect(history(home)[0].figures).toEqual({ moves: 10, par: 27 });
  });
});

describe("full screen", () => {
  async function started(args = [], options = {}) {
    // At this width a cell is one character, and the panel fits.
    const game = open(["chase", ...args], { columns: 60, ...options });
    await game.until("Esc menu");
    const corner = game.find(options.corner ?? "╭");
    return { game, at: (x, y) => game.cell(corner.x + x, corner.y + y) };
  }

  test("plays a win, counting the potion down", async () => {
    const { game, at } = await started();
    expect(at(20, 10).text).toBe("h");
    expect(at(1, 1)).toMatchObject({ text: "@", colour: red, inverse: false });
    expect([at(29, 11), at(30, 11), at(29, 12), at(30, 12)].map(({ text }) => text)).toEqual([
      ..."/\\\\/",
    ]);
    await game.press(toPotion.join(""), "9 turns");
    await game.until(() => at(30, 12).text === "H" && at(21, 12).text === "@");
    expect(at(21, 12).inverse).toBe(true);
    expect(game.text).not.toContain("/\\");
    await game.press(keys.left, "8 turns");
    await game.press("a".repeat(6), "You won!");
    await game.until(() => at(15, 12).text === "X");
  });

  test("the menu opens the ladder", async () => {
    const menu = open([]);
    await menu.until("chase");
    await menu.press("4", /rung 1 +moves 0 +par 4/);
  });

  test("x is ignored, l moves, and u takes it back", async () => {
    const { game, at } = await started();
    await game.press("xl", () => at(22, 10).text === "h");
    expect(game.text).toContain("moves 1 ");
    await game.press("u", () => at(20, 10).text === "h");
    await game.press("u", "There is no move to undo.");
  });

  test("following the hints wins in 27 moves, and sets no record", async () => {
    const { game } = await started();
    for (let left = 27; left > 0; left--) {
      await game.press("?", `A win in ${left} move`);
      game.send(keys[/Hint: (\w+)/.exec(game.text)[1]]);
    }
    await game.until("27 moves: par");
    expect(game.text).toContain("No record: played with help");
  });

  test("a loss stays up under more keys; then the layout is retried, or a new one dealt", async () => {
    const { game, at } = await started();
    await game.press(`${toDeath.join("")}jjl`, "Caught after 10 moves.");
    await game.until(":(");
    await game.press(keys.ctrl("r"), () => at(20, 10).text === "h");
    await game.press(keys.ctrl("n"), /par (?!27)\d\d/);
  });

  test("is saved after every move", async () => {
    const { game } = await started();
    await game.press("il", "moves 2 ");
    game.kill();
    await game.exited();
    const [, ...moves] = jsonLines(readFileSync(join(game.home, "saves/chase.jsonl"), "utf8"));
    expect(moves).toEqual(["up", "right"]);
  });

  test("the inspector fits beside the field and counts the potion's turns", async () => {
    const { game } = await started(["--inspect"], { columns: 80 });
    await game.press(toPotion.join(""), "vulnerable → invincible");
    for (const text of ["[invincible]", "[running]", "[using]", "turns left: 9", "9 turns"]) {
      expect(game.text).toContain(text);
    }
  });

  test("without colour a running enemy still differs, and a narrow window keeps the count", async () => {
    const options = { columns: 42, corner: "+", env: { NO_COLOR: "1" } };
    const { game, at } = await started(["--ascii"], options);
    await game.press(toPotion.join(""), () => at(21, 12).text === "@");
    expect(at(21, 12)).toMatchObject({ inverse: true, colour: undefined });
    expect(game.rows[0]).toContain("potion 9");
  });
});
