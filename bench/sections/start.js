import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { report, reportRatio } from "../report.js";
import { againstNode, earlierCommand, firstFrame, newHome, Probe } from "../support.js";

export const games = readdirSync("src/games").filter((name) => !name.includes("."));

const withCommonFlags = [
  ["typing", "--time", "30"],
  ["typing", "--count", "25", "--punctuation"],
  ["typing", "--learn"],
  ["typing", "--drill"],
  ["typing", "--code"],
  ["hangman", "--category", "animals"],
  ["hangman", "--difficulty", "easy"],
  ["hangman", "--daily"],
  ["memory", "--players", "You,cpu:normal"],
  ["chase", "--seed", "otter"],
  ["chase", "--daily"],
  ["maze", "--speed", "slow"],
];

/** A copy of the program without its bytecode, as under another Node than the one that packed it. */
async function underAnotherNode(args) {
  const folder = newHome();
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.includes(process.version) });
  const launch = () => new Probe(process.execPath, [join(folder, "coinop.cjs"), ...args]);
  const first = launch();
  await first.firstFrame();
  first.child.write("\x11");
  await first.ended;
  const later = async () => {
    const probe = launch();
    const milliseconds = await probe.firstFrame();
    await probe.stop();
    return { milliseconds };
  };
  const [result] = await againstNode(81, [later]);
  reportRatio(`${args.join(" ")}, without the built bytecode`, result, 2.5);
}

export default async function start() {
  const usual = [[], ...games.map((name) => [name])];
  const commands = [...usual, ...withCommonFlags];
  const programs = earlierCommand ? [undefined, earlierCommand] : [undefined];
  const results = await againstNode(
    81,
    commands.flatMap((args) => programs.map((each) => () => firstFrame(args, undefined, each))),
  );
  for (const args of commands) {
    const [ours, earlier] = results.splice(0, programs.length);
    reportRatio(`first frame: ${args.join(" ") || "the menu"}`, ours, 1.5);
    if (!earlier) continue;
    const lag = ours.milliseconds - earlier.milliseconds;
    report("  slower than the earlier build by", lag, " ms", { most: 7 });
  }
  await underAnotherNode(["typing"]);
}
