import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { freshPage, page } from "../../scripts/diagrams.js";
import { run, scratchFile } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

const vending = "examples/machines/vending.csv";
const nfa = "examples/machines/ends-in-abb.txt";

function machine(args, input = "") {
  return run(["machine", ...args], { input });
}

/** Event n leads n + 1 states on. */
function ring(states, events) {
  const steps = Array.from({ length: events }, (_, event) => event + 1);
  const row = (state) => [0, ...steps].map((step) => `s${(state + step) % states}`);
  const rows = Array.from({ length: states }, (_, state) => row(state));
  return scratchFile("ring.csv", [["State", ...steps.map((n) => `add ${n}`)], ...rows].join("\n"));
}

test("the built-in diagrams are those of the tables: if not, npm run diagrams", () => {
  expect(readFileSync(page, "utf8")).toBe(freshPage());
});

describe("through pipes", () => {
  test("lists the built-in machines", () => {
    const { stdout } = machine([]);
    expect(stdout).toMatch(/^chase\.player +vulnerable, invincible, dead\*$/m);
    for (const name of ["turnstile", "parity", "memory.card", "hangman", "typing", "maze"]) {
      expect(stdout).toMatch(new RegExp(`^${name}`, "m"));
    }
  });

  test("--run prints a state for every line, whether or not it is an event", () => {
    const { stdout, stderr } = machine(["Turnstile", "--run"], " COIN \r\nkick\n\npush");
    expect([stdout, stderr]).toEqual([
      "unlocked\nunlocked\nunlocked\nlocked\n",
      'coinop: "kick" is not an event. Choose push or coin.\n',
    ]);
    expect(machine(["parity", "--run"], [..."1072"]).stdout).toBe("odd\neven\nodd\neven\n");
  });

  test("--table prints what a pipe can give back", () => {
    const { stdout } = machine(["turnstile", "--table"]);
    expect(stdout.split("\n")).toEqual([
      "| State    | push   | coin     |",
      "| -------- | ------ | -------- |",
      "| locked   | locked | unlocked |",
      "| unlocked | locked | unlocked |",
      "",
    ]);
    expect(machine(["-", "--dot"], stdout).stdout).toContain('"locked" -> "unlocked"');
  });

  test("--check names the faults and exits 1", () => {
    expect(machine(["-", "--check"], "State,go\na,b\nb,b\nc,a\n")).toMatchObject({
      status: 1,
      stdout: "unreachable: c\nno way out: b\n2 faults in 3 states and 1 event.\n",
    });
  });

  test("--check only notes a trap, and states that never lead to a final one", () => {
    const table = "State,a,b,c\ns,end,trap,x\nend*\ntrap,trap\nx,y\ny,x\n";
    expect(machine(["-", "--check"], table)).toMatchObject({
      status: 0,
      stdout: [
        "note: trap is a trap state, which has no way out",
        "note: no final state can be reached from x or y",
        "No faults in 5 states and 3 events.\n",
      ].join("\n"),
    });
  });

  test("--run prints sets of live states, and outputs after a tab", () => {
    expect(machine([nfa, "--run"], [..."abb"]).stdout).toBe("{q0,q1}\n{q0,q2}\n{q0,q3}\n");
    expect(machine(["regex:a", "--run"], [..."aa"]).stdout).toBe("q1\n∅\n");
    const rung = machine(["examples/machines/doorbell.mmd", "--run"], ["press", "release"]);
    expect(rung.stdout).toBe("pressed\tding\nidle\tdong\n");
  });

  test("--accepts judges each line, as --missing says", () => {
    const table = scratchFile("t.csv", "State,a,b\np,q,\nq*,,");
    const lines = ["a", "", "b a", "ac"];
    const lenient = machine([table, "--accepts", "--missing", "stay"], lines);
    expect(lenient.stdout).toBe("accept\nreject\naccept\nreject\n");
    const strict = machine([table, "--accepts"], lines);
    expect(strict.stdout).toBe("accept\nreject\nreject\nreject\n");
  });

  test("--equals gives a shortest counterexample, and --minimal goes with it", () => {
    const small = machine([nfa, "--minimal", "--jff"]).stdout;
    expect(small.match(/<state /g)).toHaveLength(4);
    expect(machine(["-", "--equals", "regex:(a|b)*abb"], small).status).toBe(0);
    expect(machine([nfa, "--equals", "regex:(a+b)*bb", "--json"])).toMatchObject({
      status: 1,
      stdout: '{"equal":false,"counterexample":"bb"}\n',
    });
    expect(machine(["regex:a*", "--equals", "regex:aa*"]).stdout).toBe(
      "They differ on: ε\nregex:a* accepts, but regex:aa* rejects.\n",
    );
  });

  test("--dfa names states by their sets, and --steps prints the working", () => {
    expect(machine([nfa, "--dfa", "--run"], [..."ba"]).stdout).toBe("{q0}\n{q0,q1}\n");
    const { stdout } = machine([nfa, "--dfa", "--minimal", "--steps"]);
    expect(stdout).toContain("On b, {q0,q2} leads to {q0,q3}, which is new.");
    expect(stdout).toContain("On b, [{q0}, {q0,q1}] splits:");
    expect(stdout).toMatch(/^\| \{q0,q3\}\* +\| \{q0,q1\} +\| \{q0\} +\|\n$/m);
    expect(machine([nfa, "--dfa", "--steps", "--dot"])).toMatchObject({
      stdout: expect.stringMatching(/^digraph/),
      stderr: expect.stringContaining("which is new"),
    });
  });

  test("--regex, --svg and --tikz print the machine", () => {
    expect(machine([nfa, "--regex"]).stdout).toBe("(a+b)*abb\n");
    expect(machine([nfa, "--svg"]).stdout).toMatch(/^<svg .*>q3<\/text>.*<\/svg>\n$/s);
    expect(machine([nfa, "--tikz"]).stdout).toMatch(
      /\\node\[state, accepting\] \(s3\) at .* \{\$q_\{3\}\$\};/,
    );
  });

  test("a turnstile that stays unlocked is not the turnstile", () => {
    const wrong = "State,push,coin\nlocked,,unlocked\nunlocked,,";
    expect(machine(["-", "--equals", "turnstile"], wrong)).toMatchObject({
      status: 1,
      stdout:
        "They differ on: coin push\nThe piped machine is in unlocked, but turnstile is in locked.\n",
    });
  });

  test("on the command line, # is a symbol", () => {
    expect(machine(["regex:a # b", "--accepts"], ["a#b", "a"]).stdout).toBe("accept\nreject\n");
  });

  test("--input steps through a string", () => {
    expect(machine([nfa, "--input", "abb"]).stdout).toMatch(/read b\n.*\(final\)\naccepted\n$/);
  });

  test("--check follows a chain of 10,000 states", () => {
    expect(machine([ring(10_000, 1), "--check"])).toMatchObject({
      status: 0,
      stdout: "No faults in 10,000 states and 1 event.\n",
    });
  });

  test.each(readdirSync("examples/machines"))("the example %s is a machine", (name) => {
    expect(machine([`examples/machines/${name}`, "--mermaid"]).stdout).toContain("[*] --> ");
  });

  test("a spreadsheet's UTF-16 gives the same machine", () => {
    const saved = `\ufeffPrices\r\n${readFileSync(vending, "utf8").replaceAll("\n", "\r\n")}`;
    const file = scratchFile("vending.txt", Buffer.from(saved.replaceAll(",", "\t"), "utf16le"));
    expect(machine([file, "--run"], ["dime", "dime"]).stdout).toBe("ten\npaid\n");
  });

  test("with no flag it asks for events", () => {
    const { stdout, status } = machine(["chase.enemy"], ["player reaches potion", "jump"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/current state: running\nEvent: \n"jump" is not an event. Choose/);
  });

  test.each([
    [["parrity"], 'There is no machine or file called "parrity". Did you mean parity?'],
    [["chase"], "Choose chase.player, chase.enemy or chase.potion."],
    [["./parity"], "Cannot read ./parity"],
    [["package.json"], "package.json has no table"],
    [["--dot"], "--dot needs a machine or a file."],
    [["parity", "--run", "--table"], "Give --table or --run, not both."],
    [["parity", "--steps"], "--steps goes only with --dfa or --minimal."],
    [["parity", "--json"], "--json goes only with --equals."],
    [["regex:a(", "--table"], '"regex:a(": something is missing'],
    [["-", "--run"], "A piped table leaves no input for the events."],
  ])("%j is refused", (args, message) => {
    const { status, stderr } = machine(args);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});

describe("full screen", () => {
  function looks(session, text) {
    const { x, y } = session.find(text);
    return session.cell(x, y);
  }

  test("a key fires an event and lights the new state; undo, Tab and restart", async () => {
    const stepper = open(["machine", vending]);
    await stepper.until("Esc quit");
    expect(looks(stepper, "[empty]").inverse).toBe(true);
    await stepper.press("nxD", "empty ─nickel► five ─dime► fifteen");
    expect(looks(stepper, "[fifteen]").inverse).toBe(true);
    expect(looks(stepper, "empty").inverse).toBe(false);
    await stepper.press(keys.backspace, "[five]");
    await stepper.press(keys.tab, /\[five\] +│ ten +fifteen +empty/);
    await stepper.press(keys.ctrl("r"), "[empty]");
    stepper.send(keys.escape);
    expect(await stepper.exited()).toBe(0);
  });

  test("every event of a machine with long names is shown with its key, in ASCII", async () => {
    const stepper = open(["machine", "chase.player", "--ascii"], { env: { NO_COLOR: "1" } });
    await stepper.until("Esc quit");
    expect(stepper.text).toContain("4 potion expires");
    await stepper.press("1", "current state: dead (final)");
    expect(stepper.text).toMatch(/^[\n -~]*$/);
  });

  test("a large table follows the state, and an event without a key can be fired", async () => {
    const stepper = open(["machine", ring(10_000, 40)]);
    await stepper.until("[s0]");
    await stepper.press(keys.left + keys.enter, /\[s40\].*s80/);
    await stepper.press("\x1b[F", "s9999");
    await stepper.press("1", "[s41]");
  });

  test("a string from the command line is read to its verdict", async () => {
    const stepper = open(["machine", nfa, "--input", "abb"]);
    await stepper.until("Space step");
    await stepper.press("   ", "accepted");
  });

  test("the menu leads to a machine and back, and to a file of one's own", async () => {
    const menu = open([], { cwd: resolve("examples/machines") });
    await menu.until("machines");
    await menu.press(keys.up + keys.up + keys.enter, "chase.potion");
    await menu.press(`${keys.enter}7`, "[odd]");
    await menu.press(keys.escape, "chase.potion");
    await menu.press(keys.up + keys.enter, "doorbell.mmd");
    await menu.press(`door${keys.enter}`, "Nobody is at the door.");
  });
});
