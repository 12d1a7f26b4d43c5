import type { Game, MachineStatus } from "../../contract/game.ts";
import { TypingController } from "./controller.ts";
import { help } from "./help.ts";
import { lines, spoken } from "./lines.ts";
import type { Values } from "./manifest.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/check-options.ts";
import { roundMachine, wordMachine } from "./rules/machines.ts";
import { rules, type Typing } from "./rules/rules.ts";
import { caretAfter } from "./rules/state.ts";
import { setUp } from "./setup.ts";

/** How long a replay shows the text before the first key. */
const leadIn = 700;
const longestDelay = 60_000;

export const game: Game<Typing, Values> = {
  rules,
  setUp,
  checkOptions,
  controller: (host) => new TypingController(host),
  help,
  lines,
  spoken,
  machines: [roundMachine, wordMachine],
  inspect({ round: { phase, wordState, input, strokes } }): MachineStatus[] {
    const { word, slips } = caretAfter(input);
    return [
      { machine: roundMachine, state: phase, counters: { keystrokes: strokes?.count ?? 0 } },
      { machine: wordMachine, state: wordState, counters: { word: word + 1, slips } },
    ];
  },
  records,
  replayDelay: (move, previous) =>
    previous ? Math.min(longestDelay, move.at - previous.at) : leadIn,
};
