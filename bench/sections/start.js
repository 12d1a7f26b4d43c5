import { readdirSync } from "node:fs";
import { reportRatio } from "../report.js";
import { againstNode, firstFrame } from "../support.js";

export const games = readdirSync("src/games").filter((name) => !name.includes("."));

export default async function start() {
  const usual = [[], ...games.map((name) => [name])];
  const others = [
    ["memory", "--players", "You,cpu:normal"],
    ["typing", "--time", "30"],
    ["chase", "--seed", "otter"],
  ];
  const commands = [...usual, ...others];
  const results = await againstNode(
    81,
    commands.map((args) => () => firstFrame(args)),
  );
  for (const [index, args] of commands.entries()) {
    const most = usual.includes(args) ? 1.5 : undefined;
    reportRatio(`first frame: ${args.join(" ") || "the menu"}`, results[index], most);
  }
}
