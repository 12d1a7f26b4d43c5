import { type TaskRules, verdictOnGame, winWithoutHelp } from "../../contract/task.ts";
import { InputError } from "../../engine/input-error.ts";
import { outcomeOf } from "./records.ts";
import { withDefaults } from "./rules/options.ts";
import { levelOf } from "./rules/players.ts";
import type { Memory } from "./rules/rules.ts";

export const task: TaskRules<Memory> = {
  describe(options) {
    const { columns, rows, players } = withDefaults(options);
    const levels = players.flatMap((player) => levelOf(player) ?? []);
    if (players.length - levels.length !== 1) {
      throw new InputError("Its players must be one person, with or without computers.");
    }
    const title = `Memory with ${columns * rows} cards`;
    if (levels.length === 0) return { title, goal: "Find every pair without a hint." };
    return {
      title: `${title}, against the ${levels.join(" and ")} computer`,
      goal: winWithoutHelp,
    };
  },
  judge: (match, result) =>
    verdictOnGame(match, outcomeOf(match.options, result), { turns: result.turns }),
};
