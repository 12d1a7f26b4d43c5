import { InputError } from "../engine/input-error.ts";
import { longestName } from "../engine/limits.ts";
import { grouped } from "../text/phrases.ts";

/** Of a machine that is read, and of a deterministic form that is worked out. */
export const mostStates = 100_000;
export const mostEvents = 10_000;
/** The transitions that may be followed to make a machine deterministic. */
export const mostWork = 10_000_000;
/** Of brackets in an expression, and of subgraphs in DOT. */
export const deepestBrackets = 500;
export const deepestSubgraphs = 6;
/** In characters: of a JFLAP file, a diagram or an expression. */
export const longestDrawing = 32_000_000;
/** In characters, of an expression that is read or written. */
export const longestExpression = 100_000;
/** Of a machine that is drawn. Arrows that join the same two states count as one. */
export const mostStatesDrawn = 300;
export const mostArrowsDrawn = 1500;
/** Of a conversion whose working is shown: its states, its steps, and an expression's characters. */
export const mostStatesShown = 500;
export const mostStepsShown = 5000;
export const longestShown = 2000;

export const tooManyStates = `the machine is larger than the limit of ${grouped(mostStates)} states.`;
export const tooManyEvents = `there are more events than the limit of ${grouped(mostEvents)}.`;
export const tooLongName = `a name is longer than the limit of ${longestName} characters.`;

export function isTooLong(name: string): boolean {
  // No character takes more than two units, so a huge cell is never spread out.
  return name.length > longestName && [...name.slice(0, longestName * 2 + 1)].length > longestName;
}

/** Refuses a machine, at a line of its source if that is known. */
export function refuseMachine(source: string, cause: string, line?: number): never {
  throw new InputError(`${source}${line === undefined ? "" : `, line ${line}`}: ${cause}`);
}
