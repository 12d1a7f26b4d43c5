import type { Arena } from "../../../contract/arena.ts";
import { outcomeOf } from "../records.ts";
import { you } from "../rules/players.ts";
import type { Memory } from "../rules/rules.ts";

export const arena: Arena<Memory> = {
  outcome: outcomeOf,
  opponents: {
    usual: "greedy",
    prefix: "cpu:",
    self: you,
    between: (options, players) => ({ ...options, players }),
    winner({ scores: [first = 0, second = 0] }) {
      if (first === second) return undefined;
      return first > second ? 0 : 1;
    },
  },
};
