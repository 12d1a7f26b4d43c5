import { type TaskRules, verdictOnGame, winWithoutHelp } from "../../contract/task.ts";
import type { Chase } from "./rules/rules.ts";

export const task: TaskRules<Chase> = {
  describe: ({ rung }) => ({ title: rung ? `Chase, rung ${rung}` : "Chase", goal: winWithoutHelp }),
  judge: (match, { outcome }) => verdictOnGame(match, outcome, { moves: match.state.moves }),
};
