import type { Encounter } from "../../contract/task.ts";
import { alignColumns } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { GameTask, Round } from "./game-task.ts";

export interface Hard {
  readonly text: string;
  /** For a word, the pupils who missed it and who met it. For a key, the strokes. */
  readonly missed: number;
  readonly met: number;
  /** What was most often written in its place. */
  readonly instead: readonly string[];
}

interface Tally {
  met: number;
  missed: number;
  /** The last pupil who met it, and who missed it. Each counts once for a word. */
  metBy: unknown;
  missedBy: unknown;
  readonly instead: Map<string, number>;
}

const mostShown = 10;
const mostInstead = 3;
/** Keeps a key that was struck once, and missed, from heading the list. */
const doubtingEncounters = { word: 1, key: 10 };

/** The words and keys that a class found hardest. */
export class Hardest {
  readonly #tallies = { word: new Map<string, Tally>(), key: new Map<string, Tally>() };

  /** A pupil's tries must all come before the next pupil's. */
  add(task: GameTask, rounds: readonly Round[], pupil: unknown): void {
    for (const round of rounds) {
      if (!task.verdictOn(round)) continue;
      for (const met of task.parts.rules.encounters?.(round.match) ?? []) this.#note(met, pupil);
    }
  }

  list(kind: Encounter["kind"]): Hard[] {
    const share = ({ missed, met }: Hard) => missed / (met + doubtingEncounters[kind]);
    return [...this.#tallies[kind]]
      .filter(([, { missed }]) => missed > 0)
      .map(([text, { met, missed, instead }]) => ({
        text,
        met,
        missed,
        instead: [...instead]
          .sort(([, one], [, other]) => other - one)
          .slice(0, mostInstead)
          .map(([written]) => written),
      }))
      .sort((one, other) => share(other) - share(one))
      .slice(0, mostShown);
  }

  #note({ kind, text, missed, instead }: Encounter, pupil: unknown): void {
    const tallies = this.#tallies[kind];
    let tally = tallies.get(text);
    if (!tally) {
      tally = { met: 0, missed: 0, metBy: undefined, missedBy: undefined, instead: new Map() };
      tallies.set(text, tally);
    }
    if (kind === "key" || tally.metBy !== pupil) tally.met += 1;
    tally.metBy = pupil;
    if (!missed) return;
    if (kind === "key" || tally.missedBy !== pupil) tally.missed += 1;
    tally.missedBy = pupil;
    if (!instead?.trim() || instead === text) return;
    tally.instead.set(instead, (tally.instead.get(instead) ?? 0) + 1);
  }
}

/** A table for the words and one for the keys, each after an empty line. */
export function hardestLines(hardest: Hardest): string[] {
  return (["word", "key"] as const).flatMap((kind) => {
    const rows = hardest.list(kind).map(({ text, missed, met, instead }) => {
      const share = `${missed} of ${count(met, kind === "word" ? "pupil" : "stroke")}`;
      return [text, share, instead.join(", ")].map(printable);
    });
    if (rows.length === 0) return [];
    return ["", ...alignColumns([[`Hardest ${kind}s`, "Missed", "Written as"], ...rows])];
  });
}
