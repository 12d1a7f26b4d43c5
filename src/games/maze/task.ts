import { type TaskRules, verdictOnGame } from "../../contract/task.ts";
import type { Maze } from "./rules/types.ts";

export const task: TaskRules<Maze> = {
  refused: { demo: "The computer would play it." },
  // The arcade's game has no end but the last life, so a task is its first level.
  prepare: (options) => ({ ...options, lastLevel: options.level ?? 1 }),
  describe: ({ level = 1 }) => ({ title: `Maze, level ${level}`, goal: "Eat every dot." }),
  judge(match, { outcome, score }) {
    const verdict = verdictOnGame(match, outcome, { score });
    return match.options.steps ? { ...verdict, said: `${verdict.said}, step by step` } : verdict;
  },
};
