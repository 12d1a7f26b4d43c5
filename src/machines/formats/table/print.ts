import { itemAt } from "../../../engine/lists.ts";
import { textWidth } from "../../../text/graphemes.ts";
import { padEnd } from "../../../text/layout.ts";
import { isEpsilon, spellsEpsilon } from "../../names.ts";
import {
  type Cell,
  isAutomaton,
  isDeterministic,
  outputKind,
  statesIn,
  type Table,
  withStaysWritten,
} from "../../table.ts";
import { entity } from "../entities.ts";
import {
  eventHeading,
  finalHeading,
  leadingMark,
  nextHeading,
  nowhere,
  outputHeading,
  outputLetter,
  startHeading,
} from "./notation.ts";

function escaped(name: string): string {
  return name.replace(/&(?=#)/g, entity).replace(/[\\|*`<[]/g, "\\$&");
}

/** With its first character as an entity, so that the reader takes it for no word of its own. */
function disguised(name: string): string {
  const [first = "", ...rest] = name;
  return entity(first) + escaped(rest.join(""));
}

function stateText(name: string, isPlain: boolean): string {
  const isSign = nowhere.test(name) || (!isPlain && /^[{[]/.test(name));
  const opensWithMark = leadingMark.test(name);
  const text = (isSign || opensWithMark ? disguised(name) : escaped(name)).replace(
    /\\\*$/,
    entity("*"),
  );
  return isPlain ? text : text.replace(/[,/]/g, entity);
}

function outputText(output: string): string {
  return output === "-" || spellsEpsilon(output) ? disguised(output) : escaped(output);
}

function eventText(event: string, { events, rows }: Table, isTextbook: boolean): string {
  const isNumbered = () => rows.some(({ name }) => name === "0" || name === "1");
  const isWord =
    (isTextbook ? spellsEpsilon(event) : isEpsilon(event)) ||
    outputHeading.test(event) ||
    (finalHeading.test(event) && (isTextbook || isNumbered())) ||
    ((startHeading.test(event) || outputLetter.test(event)) && isNumbered()) ||
    /^next[ _]?state/i.test(event) ||
    (nextHeading.test(event) && events.length <= 3 && events.some((one) => eventHeading.test(one)));
  return isWord ? disguised(event) : escaped(event);
}

function cellsOf(original: Table): string[][] {
  const kind = outputKind(original);
  const isSimple = isDeterministic(original);
  // A start arrow says that a missing transition rejects, and a set says so too.
  const isTextbook =
    original.missing === "reject" ||
    isAutomaton(original) ||
    kind === "moore" ||
    original.events.length === 0;
  const { events, rows } = isTextbook ? withStaysWritten(original) : original;
  const names = rows.map(({ name }) => stateText(name, isSimple && kind !== "mealy"));
  const hasEpsilon = events.length === 0 || rows.some(({ epsilon }) => epsilon);

  function cellText(cell: Cell, output?: string): string {
    const members = statesIn(cell).map((state) => itemAt(names, state));
    if (members.length === 0) return isTextbook ? "-" : "";
    const target = members.length > 1 ? `{${members.join(",")}}` : members.join("");
    return output === undefined ? target : `${target} / ${outputText(output)}`;
  }

  const header = [
    "State",
    ...events.map((event) => eventText(event, original, isTextbook)),
    ...(hasEpsilon ? ["ε"] : []),
    ...(kind === "moore" ? ["Output"] : []),
  ];
  const body = rows.map(({ final, targets, epsilon, outputs, output = "" }, state) => [
    `${isTextbook && state === 0 ? "→" : ""}${names[state]}${final ? "*" : ""}`,
    ...events.map((_, event) => cellText(targets[event], outputs?.[event])),
    ...(hasEpsilon ? [cellText(epsilon)] : []),
    ...(kind === "moore" ? [outputText(output)] : []),
  ]);
  return [header, ...body];
}

/** A Markdown table in the form in which it is also read. */
export function* tableLines(table: Table): Generator<string> {
  const [header = [], ...body] = cellsOf(table);
  const widths = header.map(() => 3);
  for (const cells of [header, ...body]) {
    for (const [column, cell] of cells.entries()) {
      widths[column] = Math.max(itemAt(widths, column), textWidth(cell));
    }
  }
  for (const cells of [header, widths.map((width) => "-".repeat(width)), ...body]) {
    yield `| ${widths.map((width, column) => padEnd(cells[column] ?? "", width)).join(" | ")} |`;
  }
}
