import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { reportRatio } from "../report.js";
import { againstNode, firstFrame, newHome, Probe } from "../support.js";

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
  const results = await againstNode(
    81,
    commands.map((args) => () => firstFrame(args)),
  );
  for (const [index, args] of commands.entries()) {
    reportRatio(`first frame: ${args.join(" ") || "the menu"}`, results[index], 1.5);
  }
  await underAnotherNode(["typing"]);
}
