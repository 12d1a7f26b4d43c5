// The forms in which a machine leaves the workbench.
import { InputError } from "../../engine/input-error.ts";
import { Subsets } from "../../machines/analysis/subsets.ts";
import { nextStateInC, type SwitchLine } from "../../machines/code/c.ts";
import { planOf } from "../../machines/code/plan.ts";
import { type Language, programLines } from "../../machines/code/program.ts";
import { dotLines } from "../../machines/formats/dot/print.ts";
import { jflapLines } from "../../machines/formats/jflap/print.ts";
import { mermaidLines } from "../../machines/formats/mermaid/print.ts";
import { svgLines } from "../../machines/formats/svg.ts";
import { tableLines } from "../../machines/formats/table/print.ts";
import { tikzLines } from "../../machines/formats/tikz.ts";
import { isDeterministic, type Table } from "../../machines/table.ts";
import { toFileName } from "../../text/file-names.ts";
import { grouped } from "../../text/phrases.ts";
import { tableIn } from "./opening.ts";
import { attempt, type Outcome } from "./outcome.ts";
import type { Worksheet } from "./worksheet.ts";

export interface Form {
  readonly label: string;
  readonly ending: string;
  readonly note: string;
  /** A PNG is this text, an SVG, once the page has drawn it. */
  text(sheet: Worksheet): string;
}

const mostCasesShown = 2000;
const mostCasesWritten = 50_000;

/** A program is written from the deterministic form, which may be vast. */
function checkCases(table: Table, most: number): Table {
  const mostSets = Math.floor(most / Math.max(1, table.events.length));
  const fits = isDeterministic(table)
    ? table.rows.length <= mostSets
    : attempt(() => new Subsets(table, mostSets).explore()).fault === undefined;
  if (fits) return table;
  throw new InputError(`Its switch would have more than the limit of ${grouped(most)} cases.`);
}

export function switchOf(table: Table): Outcome<SwitchLine[]> {
  return attempt(() => nextStateInC(planOf(checkCases(table, mostCasesShown)), "  "));
}

function form(
  label: string,
  ending: string,
  note: string,
  print: (table: Table) => Iterable<string>,
): Form {
  return { label, ending, note, text: (sheet) => `${[...print(tableIn(sheet))].join("\n")}\n` };
}

function program(label: string, ending: string, language: Language): Form {
  const note = "A program that reads an event on each line, and prints each state.";
  return form(label, ending, note, (table) =>
    programLines(checkCases(table, mostCasesWritten), language),
  );
}

export const forms: readonly [Form, ...Form[]] = [
  form("JFLAP", ".jff", "Opens in JFLAP, with the states where you put them.", jflapLines),
  form("PNG", ".png", "A picture for a document or a slide.", svgLines),
  form("SVG", ".svg", "A picture that stays sharp at any size.", svgLines),
  form("TikZ", ".tex", "For LaTeX, with its automata library.", tikzLines),
  form("Table", ".md", "A transition table in Markdown.", tableLines),
  form("Mermaid", ".mmd", "A diagram's text, which GitHub draws.", mermaidLines),
  form("DOT", ".dot", "A diagram's text for Graphviz.", dotLines),
  program("C", ".c", "c"),
  program("Python", ".py", "python"),
  program("Java", ".java", "java"),
  program("TypeScript", ".ts", "typescript"),
];

export function fileNameOf({ name }: Worksheet, { ending }: Form): string {
  return toFileName(name) + ending;
}
