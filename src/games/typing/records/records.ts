import type { Records } from "../../../contract/records.ts";
import type { Typing } from "../rules/rules.ts";
import { whyUnranked } from "./honesty.ts";
import { learn } from "./profile.ts";

export const records: Records<Typing> = {
  summarise({ mode = "passage", source, line }, state) {
    const figures: Record<string, number> = { ...state.result };
    // One line has no per-second speeds, and a 0 would pull the averages down.
    if (line) delete figures.consistency;
    const details = source === undefined ? undefined : { source };
    return { mode, figures, details, unranked: whyUnranked(state) };
  },
  ranking: { figure: "wpm", unit: "wpm", better: "higher" },
  timed: true,
  learn,
  async statistics(results, profile, flags) {
    return (await import("../statistics/statistics.ts")).statistics(results, profile, flags);
  },
  importer: async () => (await import("../monkeytype/importer.ts")).importer,
};
