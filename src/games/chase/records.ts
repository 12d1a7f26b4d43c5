import type { Records } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import { ladderDigest } from "./progress.ts";
import type { Chase } from "./rules/rules.ts";
import { type ChaseOptions, isStandard } from "./rules/starting-places.ts";
import { outcomeOf } from "./rules/turn.ts";

function modeOf(options: ChaseOptions): string {
  if (options.rung !== undefined) return `rung ${options.rung}`;
  return isStandard(options) ? "standard" : "random";
}

export const records: Records<Chase> = {
  summarise(options, state) {
    const { moves, par } = state;
    const outcome = outcomeOf(state);
    const mode = modeOf(options);
    const place: Record<string, number> = options.rung === undefined ? {} : { rung: options.rung };
    if (par === null) return { mode, outcome, figures: { moves }, unranked: "the par is unknown" };
    const againstPar: Record<string, number> = outcome === "won" ? { overPar: moves - par } : {};
    return { mode, outcome, figures: { moves, par, ...againstPar, ...place } };
  },
  // Moves alone would only reward a short layout.
  ranking: { figure: "overPar", unit: "over par", better: "lower" },
  digest: ladderDigest,
  modeLabel: (mode) => (mode === "standard" || mode === "random" ? `${mode} layout` : mode),
  statistics: async (results) => (await import("./statistics.ts")).statistics(results),
  share({ outcome, figures: { moves = 0, overPar } }) {
    if (outcome !== "won") return `caught after ${count(moves, "move")}`;
    const won = `won in ${count(moves, "move")}`;
    if (overPar === undefined) return won;
    return `${won}, ${overPar === 0 ? "on par" : `${overPar} over par`}`;
  },
};
