import type { Records } from "../../contract/records.ts";
import type { Chase } from "./rules/rules.ts";
import { isStandard } from "./rules/starting-places.ts";
import { outcomeOf } from "./rules/turn.ts";

export const records: Records<Chase> = {
  summarise(options, state) {
    const { moves, par } = state;
    const outcome = outcomeOf(state);
    const mode = isStandard(options) ? "standard" : "random";
    if (par === null) return { mode, outcome, figures: { moves }, unranked: "the par is unknown" };
    const againstPar: Record<string, number> = outcome === "won" ? { overPar: moves - par } : {};
    return { mode, outcome, figures: { moves, par, ...againstPar } };
  },
  // Moves alone would only reward a short layout.
  ranking: { figure: "overPar", unit: "over par", better: "lower" },
};
