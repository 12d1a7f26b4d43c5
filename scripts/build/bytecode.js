import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeSampleBooks } from "./sample-books.js";

/** Beyond each game by its name alone, the starts whose bytecode is worth its size. */
const otherStarts = [
  [],
  ["typing", "--time", "30", "--punctuation"],
  ["typing", "--drill"],
  ["typing", "--learn"],
  ["typing", "--code"],
  ["typing", "--text", "Ça va, 世界?"],
  ["hangman", "--category", "animals"],
  ["hangman", "--difficulty", "easy"],
  ["memory", "--players", "Ann,cpu:normal"],
  ["chase", "--daily"],
];

/** The last starts find settings and players, and so need the code that reads them. */
function* startsIn(home) {
  const games = readdirSync("src/games").filter((name) => !name.includes("."));
  yield* [...games.map((name) => [name]), ...otherStarts];
  const [epub, plainText] = writeSampleBooks(home);
  yield ["typing", epub, "--chapter", "2"];
  yield ["typing", plainText, "--from", "10"];
  writeFileSync(join(home, "config.toml"), 'theme = "dark"\n');
  yield ["--ascii"];
  const players = ["a", "b"].map((name) => ({ id: name.repeat(16), name }));
  writeFileSync(join(home, "players.json"), JSON.stringify({ format: 1, players }));
  yield* [[], ["typing", "--as", "b"]];
  yield ["mark", "examples/homework/answers/Ann", "--key", "examples/homework/key", "--csv"];
}

/** Takes the program as far as some first frames, and keeps the bytecode that this needed. */
export function keepBytecode() {
  const home = mkdtempSync(join(tmpdir(), "coinop-"));
  // V8 refuses bytecode that was made under other flags than the user's.
  const env = { ...process.env, NODE_OPTIONS: "", TERM: "xterm-256color", COINOP_HOME: home };
  for (const args of startsIn(home)) {
    // The program runs without bytecode too, so a failure here is shown but stops no install.
    spawnSync(process.execPath, ["scripts/build/warm-up.js", ...args], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
      timeout: 60_000,
    });
  }
  rmSync(home, { recursive: true });
}
