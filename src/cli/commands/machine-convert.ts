import type { FlagValues } from "../../contract/flags.ts";
import { minimise } from "../../machines/analysis/minimise.ts";
import { minimalWorking } from "../../machines/convert/minimal.ts";
import { determinise, keepsItsStates, subsetWorking } from "../../machines/convert/subsets.ts";
import { finish, type Work, type Working } from "../../machines/convert/working.ts";
import { isBare, isDeterministic, type Table } from "../../machines/table.ts";

function section(title: string, work: Work<Working>): string[] {
  return [title, ...finish(work).steps.map(({ text }) => `  ${text}`), ""];
}

function subsetSection(table: Table): string[] {
  if (keepsItsStates(table)) return ["The machine is deterministic already.", ""];
  return section("The subset construction", subsetWorking(table));
}

/** The machine after `--dfa` and `--minimal`, and the lines that `--steps` prints. */
export function converted(table: Table, { dfa, minimal, steps }: FlagValues) {
  const needsSets = dfa || !(isDeterministic(table) || isBare(table));
  // The working comes first, since its limits are the lower.
  const working = steps && needsSets ? subsetSection(table) : [];
  const sets = dfa ? determinise(table) : table;
  // An automaton whose final states cannot be reached loses them here, but is still minimised as one.
  const source = minimal && isBare(sets) && !isBare(table) ? table : sets;
  if (steps && minimal) working.push(...section("Minimising", minimalWorking(source)));
  return { table: minimal ? minimise(source) : source, working };
}
