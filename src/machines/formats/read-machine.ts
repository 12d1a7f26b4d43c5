import { faultOf } from "../../engine/input-error.ts";
import { grouped } from "../../text/phrases.ts";
import { longestDrawing, refuseMachine } from "../limits.ts";
import { stemOf } from "../names.ts";
import { isAutomaton, type Missing, type Table } from "../table.ts";
import type { Unnamed } from "./builder.ts";
import { readDot } from "./dot/read.ts";
import { readJflap } from "./jflap/read.ts";
import { readMermaid } from "./mermaid/read.ts";
import { readRegexLines } from "./regex.ts";
import { readTable } from "./table/read-table.ts";

type Reader = (text: string, source: string) => Unnamed;

export interface ReadOptions {
  /** What a missing transition means, whatever the text says. */
  readonly missing?: Missing | undefined;
  /** What it means unless the text says otherwise, as an answer follows its key. */
  readonly assumed?: Missing | undefined;
}

const searched = 20_000;
/** Comments, and Mermaid's front matter and directives. */
const preamble =
  /^(?:\s+|(?:%%(?!\{)|\/\/|#).*|%%\{[\s\S]*?\}%%|\/\*[\s\S]*?\*\/|---\n[\s\S]*?\n---)*/;
const fenced =
  /^[ \t]*(?:```|~~~)[ \t]*(?:mermaid|dot|graphviz)\b.*(\n[\s\S]*?)^[ \t]*(?:```|~~~)/gm;

function refuseDiagram(_text: string, source: string): never {
  return refuseMachine(source, "of Mermaid's diagrams, only a stateDiagram is supported.");
}

const openings: readonly (readonly [RegExp, Reader])[] = [
  [/^<(\?xml|structure\b|!DOCTYPE structure|!--[\s\S]*<structure\b)/, readJflap],
  [/^(strict\s+)?(di)?graph\b\s*("[^\n]*"|[^\s{,;|]*)\s*(\/\/.*\s*)?\{/i, readDot],
  [/^stateDiagram(-v2)?\b/, readMermaid],
  [/^((flowchart|graph) +(TB|TD|BT|LR|RL)\b|(sequence|class|er)Diagram\b)/, refuseDiagram],
];

function preambleLength(text: string): number {
  return preamble.exec(text.slice(0, searched))?.[0].length ?? 0;
}

function drawingReader(text: string): Reader | undefined {
  const opening = text.slice(preambleLength(text), searched);
  return openings.find(([pattern]) => pattern.test(opening))?.[1];
}

/** The first diagram in a Markdown page, on the lines that it has there. */
function fencedDrawing(text: string): string | undefined {
  const blocks = [...text.matchAll(fenced)].filter(([, body = ""]) => drawingReader(body));
  const block = blocks.find(([, body = ""]) => drawingReader(body) !== refuseDiagram) ?? blocks[0];
  return block && text.slice(0, block.index).replace(/[^\n]+/g, "") + block[1];
}

function read(text: string, source: string): Unnamed {
  const reader = drawingReader(text);
  if (reader && text.length > longestDrawing) {
    refuseMachine(source, `it is longer than the limit of ${grouped(longestDrawing)} characters.`);
  }
  if (reader) return reader(text, source);
  const body = text.slice(preambleLength(text), longestDrawing).trimEnd();
  const [, expression] = /^regex ?:(.*)$/is.exec(body) ?? [];
  if (expression !== undefined) return readRegexLines(expression, source);
  if (/\.(jff|jflap)$/i.test(source) && faultOf(() => readTable(text, source))) {
    refuseMachine(source, "this is not a JFLAP file, which would be XML.");
  }
  // A page that has both a table and a diagram means its table.
  const drawing = fencedDrawing(text);
  if (drawing && faultOf(() => readTable(text, source))) return read(drawing, source);
  return readTable(text, source);
}

/** The machine in a text of a known form. */
export function readAs(
  form: Reader,
  text: string,
  source = "machine",
  options: ReadOptions = {},
): Table {
  const plain = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const { statesMissing, ...machine } = form(plain, source);
  const usual = options.assumed ?? (isAutomaton(machine) ? "reject" : machine.missing);
  const missing = options.missing ?? (statesMissing ? machine.missing : usual);
  return { ...machine, name: stemOf(source), missing };
}

/**
 * The machine in a text: a table, a JFLAP file, a Mermaid state diagram, a DOT graph or
 * `regex:EXPRESSION`. `source` is the file's name, which names the machine and begins any refusal.
 */
export function readMachine(text: string, source?: string, options?: ReadOptions): Table {
  return readAs(read, text, source, options);
}
