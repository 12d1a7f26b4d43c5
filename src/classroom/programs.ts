// What a program is sent for each event, and whether what it printed is right.
import { InputError } from "../engine/input-error.ts";
import { itemAt } from "../engine/lists.ts";
import { Simulation } from "../machines/analysis/simulation.ts";
import { type Trial, trialsOf } from "../machines/analysis/trials.ts";
import { nameFinder, unknownEvent } from "../machines/names.ts";
import type { Table } from "../machines/table.ts";
import { quoted } from "../text/phrases.ts";

export const programEndings: readonly string[] = [".c", ".cpp", ".py", ".java", ".js", ".ts"];

/** Reads `push=p,coin=c` as the line to send for each of those events. */
export function sentLines(text: string, events: readonly string[]): Map<string, string> {
  const find = nameFinder(events);
  const lines = new Map<string, string>();
  // A line may itself hold a comma.
  for (const pair of text.split(/,(?=[^,=]+=)/)) {
    const [, name, line] = /^(.[^=]*)=(.*)$/.exec(pair) ?? [];
    if (name === undefined || line === undefined) {
      throw new InputError(`--send takes pairs such as push=p,coin=c, and not ${quoted(pair)}.`);
    }
    const event = events[find(name) ?? -1];
    if (event === undefined) throw new InputError(`--send: ${unknownEvent(events, name)}`);
    if (lines.has(event)) throw new InputError(`--send names ${quoted(event)} twice.`);
    lines.set(event, line.trim());
  }
  const sent = events.map((event) => lines.get(event) ?? event);
  const twice = sent.find((line, at) => sent.indexOf(line) < at);
  if (twice !== undefined) throw new InputError(`--send gives ${quoted(twice)} to two events.`);
  return lines;
}

export interface ProgramRules {
  readonly send: ReadonlyMap<string, string>;
  /** Whether only the last state that the program names is judged. */
  readonly loose: boolean;
}

export interface Printed {
  readonly output: string;
  /** How the program ended, if not well: `exited with status 1`. */
  readonly failure: string | undefined;
  /** Whether it had to be stopped. */
  readonly stopped: boolean;
}

export function printedLines({ output }: Pick<Printed, "output">): string[] {
  const text = output.trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}

const stateIn = (line: string) => itemAt(line.split("\t"), 0);
const withoutRepeats = (names: readonly string[]) =>
  names.filter((name, at) => name !== names[at - 1]);

/** The sequences on which programs are tried against one machine, and the verdict on each run. */
export class ProgramCheck {
  readonly trials: readonly Trial[];
  readonly loose: boolean;
  readonly #send: ReadonlyMap<string, string>;
  readonly #simulation: Simulation;
  readonly #start: string;
  readonly #states: readonly string[];
  readonly #anyState: RegExp;

  constructor(table: Table, { send, loose }: ProgramRules) {
    this.trials = trialsOf(table);
    this.loose = loose;
    this.#send = send;
    this.#simulation = new Simulation(table);
    this.#start = this.#simulation.label(this.#simulation.start);
    const reached = this.trials.flatMap(({ lines }) => lines.slice(-1).map(stateIn));
    this.#states = [...new Set([this.#start, ...reached, ...table.rows.map(({ name }) => name)])];
    const longestFirst = this.#states
      .toSorted((one, other) => other.length - one.length)
      .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    const letter = String.raw`[\p{L}\p{N}_]`;
    this.#anyState = new RegExp(`(?<!${letter})(?:${longestFirst.join("|")})(?!${letter})`, "giu");
  }

  input({ events }: Trial): string {
    return events.map((event) => `${this.#send.get(event) ?? event}\n`).join("");
  }

  /** The state that a trial ends in. */
  endOf({ lines }: Trial): string {
    return stateIn(lines.at(-1) ?? this.#start);
  }

  statesNamed(output: string): string[] {
    const find = nameFinder(this.#states);
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour's code may touch a name
    const plain = output.replace(/\x1b\[[\d;]*[A-Za-z]/g, " ");
    return (plain.match(this.#anyState) ?? []).map(
      (name) => this.#states[find(name) ?? -1] ?? name,
    );
  }

  passes(trial: Trial, printed: Printed): boolean {
    if (!this.loose) {
      return (
        printed.failure === undefined && printedLines(printed).join("\n") === trial.lines.join("\n")
      );
    }
    const named = this.statesNamed(printed.output);
    const end = this.endOf(trial);
    if (!printed.stopped) return (named.at(-1) ?? this.#start) === end;
    // Where it was stopped must not decide, so the state has to have settled.
    const last = named.slice(Math.max(trial.events.length * 4, named.length >> 1));
    const hasSettled = (named.at(-1) ?? this.#start) === end && last.every((name) => name === end);
    return hasSettled || this.#repeatsLastEvent(trial, named);
  }

  /** When `scanf` meets the end of the input, its variable keeps the last event, for ever. */
  #repeatsLastEvent({ events }: Trial, named: readonly string[]): boolean {
    const simulation = this.#simulation;
    const numbers = events.map((event) => simulation.table.events.indexOf(event));
    if (numbers.length === 0 || named.length <= numbers.length) return false;
    let live = simulation.start;
    const run = [this.#start];
    for (let step = 0; step < named.length; step++) {
      live = simulation.next(live, itemAt(numbers, Math.min(step, numbers.length - 1)));
      run.push(simulation.label(live));
    }
    const expected = withoutRepeats(run);
    const seen = withoutRepeats([this.#start, ...named]);
    const isEndless = run.at(-1) !== run.at(-2);
    const isWhole =
      seen.length === expected.length || (isEndless && seen.length > events.length + 1);
    return isWhole && seen.every((name, at) => name === expected[at]);
  }

  /** What was wrong with a run, in a few words. */
  explanation(trial: Trial, printed: Printed): string {
    const { events, lines } = trial;
    const when = events.length > 0 ? `after ${events.join(" ")}` : "before the first event";
    const ending = printed.failure === undefined ? "" : `; it ${printed.failure}`;
    if (this.loose) {
      const end = this.endOf(trial);
      const named = this.statesNamed(printed.output);
      const other = named.findLast((name) => name !== end);
      if (other === undefined) return `${when} it does not name ${end}${ending}`;
      return `${when} it names ${other}, but should be in ${end}`;
    }
    const given = printedLines(printed);
    const at = [...lines, undefined].findIndex((line, number) => line !== given[number]);
    if (at < 0) return `${when} it ${printed.failure}`;
    const shown = (line: string | undefined) => (line === undefined ? "nothing" : quoted(line));
    return `${when} it prints ${shown(given[at])}, but should print ${shown(lines[at])}${ending}`;
  }
}

/** The line of a compiler's output that names its first error. */
export function firstError(output: string): string | undefined {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const line = lines.find((one) => /error\b|undefined reference/i.test(one)) ?? lines[0];
  return line?.trim().slice(0, 300);
}

/** A file's name with nothing in it that a shell, or a command as an option, would act on. */
export function harmlessName(name: string): string {
  return name
    .replace(/[^\p{L}\p{N}_.-]|^[-.]/gu, "_")
    .slice(-60)
    .replace(/^[-.]/, "_");
}
