import { existsSync, readFileSync } from "node:fs";
import { remark, report, reportRatio } from "../report.js";
import { againstNode, runToEnd, scratchFile } from "../support.js";

const dictionary = "/usr/share/dict/american-english";

function arena(...args) {
  const run = runToEnd(["arena", ...args, "--json"]);
  const { wins, games } = JSON.parse(run.stdout);
  return { ...run, seconds: run.milliseconds / 1000, games, won: (100 * wins) / games };
}

function wholeDictionary() {
  if (!existsSync(dictionary)) {
    return remark("wamerican is not installed (apt-get install wamerican): no big list.");
  }
  const words = readFileSync(dictionary, "utf8").match(/^[a-z]{4,}$/gm);
  const list = scratchFile("words.txt", words.join("\n"));
  const { seconds, memory, games, won } = arena(
    "hangman",
    "--words",
    list,
    "--bot",
    "best",
    "--all",
  );
  report(`hangman's best on ${games} words`, seconds, " s", { most: 30 });
  report("  its peak memory", memory, " MB", { most: 500 });
  report("  games won", won, "%", { least: 94.4 });
}

/** A search is longest before the first guess, and depends then only on the secret's length. */
async function slowestHint() {
  const hints = [4, 5, 6, 7, 8, 9, 10].map(
    (length) => () => runToEnd(["hangman", "--length", String(length), "--json"], { input: "?\n" }),
  );
  const [slowest] = (await againstNode(5, hints)).sort((one, other) => other.ratio - one.ratio);
  reportRatio("hangman's slowest first hint, with the start", slowest, 10);
}

/** Every pair of eight copies of an example bot, on one core and on all of them. */
function tournament() {
  const rows = [..."ABCDEFGH"].map((name) => `${name},node examples/bots/memory-child.js`);
  const entrants = scratchFile("class.csv", ["name,command", ...rows].join("\n"));
  const args = ["tournament", "memory", "--entrants", entrants, "--games", "20", "--json"];
  report(
    "560 games between outside bots, --jobs 1",
    runToEnd([...args, "--jobs", "1"]).milliseconds / 1000,
    " s",
  );
  report("  on every core", runToEnd(args).milliseconds / 1000, " s");
}

export default async function bots() {
  wholeDictionary();
  await slowestHint();
  tournament();
  const memory = arena("memory", "--bot", "perfect", "--games", "20000");
  report("20,000 games of memory", memory.seconds, " s", { most: 15 });
  report("first levels that the maze's bot clears", arena("maze", "--bot", "best").won, "%", {
    least: 80,
  });
}
