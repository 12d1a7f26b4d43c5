import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** The last start finds settings, and so needs the code that reads them. */
function* startsIn(home) {
  const games = readdirSync("src/games").filter((name) => !name.includes("."));
  yield* [...games.map((name) => [name]), ...otherStarts];
  // A start adds its bytecode only if its flags are new.
  const [epub, plainText] = writeSampleBooks(home);
  yield ["typing", epub, "--chapter", "2"];
  yield ["typing", plainText, "--from", "10"];
  writeFileSync(join(home, "config.toml"), 'theme = "dark"\n');
  yield ["--ascii"];
}

/** Marks the cache as the build's own, to which no later start adds. Its first line keeps its length. */
function seal(path) {
  const bytes = readFileSync(path);
  const length = bytes.indexOf("\n");
  const header = JSON.parse(bytes.toString("utf8", 0, length));
  bytes.fill(" ", 0, length).write(JSON.stringify({ ...header, starts: "all" }));
  writeFileSync(path, bytes);
}

/** Takes the program as far as some first frames, and keeps the bytecode that this needed. */
export function keepBytecode() {
  const home = mkdtempSync(join(tmpdir(), "coinop-"));
  // V8 refuses bytecode that was made under other flags than the user's.
  const env = { ...process.env, NODE_OPTIONS: "", TERM: "xterm-256color", COINOP_HOME: home };
  // So that no cache of the user's own is found, and added to instead.
  for (const name of ["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"]) env[name] = home;
  for (const args of startsIn(home)) {
    // The program runs without bytecode too, so a failure here is shown but stops no install.
    spawnSync(process.execPath, ["scripts/build/warm-up.js", ...args], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
      timeout: 60_000,
    });
  }
  rmSync(home, { recursive: true });
  for (const name of readdirSync("dist/program").filter((each) => each.endsWith(".cache"))) {
    seal(join("dist/program", name));
  }
}
