// Functions and blocks, found by indentation alone, so that every language is served alike.
import { itemAt } from "../../../engine/lists.ts";

interface CodeLine {
  /** Without its indent. Blank lines are left out. */
  readonly text: string;
  readonly indent: number;
  /** From 1. */
  readonly number: number;
  readonly at: number;
  readonly end: number;
}

export interface CodeBlock {
  readonly text: string;
  readonly line: number;
  readonly isFunction: boolean;
}

/** In characters that are typed. */
const lengths = { leastBlock: 60, leastPassage: 200, usual: 450, most: 1000 };
const longestLine = 160;

/** Such a line goes on with the block above it, or closes it. */
const continues =
  /^(?:[)\]{}]|<\/|(?:end|fi|done|esac|else|elif|elsif|except|catch|finally|rescue|ensure|where|until)\b)/;
/** Such a line belongs to the one below it. */
const introduces = /^(?:\/\/|\/\*|\*[ /]|\*$|#[ [!]|#$|--|@|;;|template\b)/;
const listsImports = /^(?:import|from|use|using|require|package|export [{*]|#include)\b/;
const controls = /^(?:if|for|while|switch|do|try|with|match|case|else|return)\b/;

function linesOf(text: string, start: number, end: number): CodeLine[] {
  const lines: CodeLine[] = [];
  let at = start;
  for (const [index, line] of text.slice(start, end).split("\n").entries()) {
    const blanks = line.slice(0, line.length - line.trimStart().length);
    const indent = blanks.replaceAll("\t", "    ").length;
    if (blanks !== line)
      lines.push({ text: line.trim(), indent, number: index + 1, at, end: at + line.length });
    at += line.length + 1;
  }
  return lines;
}

/** Code moved to the left as far as its least indented line allows. */
export function dedented(code: string): string {
  const lines = code
    .split("\n")
    .map((line) => line.replace(/^\s+/, (blanks) => blanks.replaceAll("\t", "    ")));
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((one, other) => Math.min(one, other), Infinity);
  return lines.map((line) => line.slice(least)).join("\n");
}

/** The less, the better a place it is to stop between two lines. */
function costOfCut(line: CodeLine, next: CodeLine): number {
  const isJoined =
    continues.test(next.text) || introduces.test(line.text) || next.indent > line.indent;
  const followsBlank = next.number > line.number + 1;
  return (isJoined ? 1000 : 0) + 2 * next.indent + (followsBlank ? 0 : 1);
}

/** Where a passage of code ends best. Undefined if its lines are too long to end at one. */
export function blockEnd(text: string, start: number): number | undefined {
  const farthest = start + 8 * lengths.most;
  const lines = linesOf(text, start, farthest);
  let best: { end: number; cost: number; length: number } | undefined;
  let length = 0;
  for (const [index, line] of lines.entries()) {
    length += line.text.length + 1;
    const next = lines[index + 1];
    if (length > lengths.most) break;
    if (!next) return farthest >= text.length ? text.length : best?.end;
    if (length < lengths.leastPassage) continue;
    const cost = costOfCut(line, next);
    const isBetter =
      !best || cost < best.cost || (cost === best.cost && best.length < lengths.usual);
    if (isBetter) best = { end: line.end, cost, length };
  }
  return best?.end;
}

/** The index after the block that a line opens, if that has a body and is short enough. */
function endOfBlock(lines: readonly CodeLine[], first: number): number | undefined {
  const { indent } = itemAt(lines, first);
  let [length, hasBody, end] = [0, false, first];
  for (let line = lines[end]; line; line = lines[++end]) {
    const goesOn = line.indent > indent || (line.indent === indent && continues.test(line.text));
    if (end > first && !goesOn) break;
    hasBody ||= line.indent > indent;
    length += line.text.length + 1;
    if (length > lengths.most || line.text.length > longestLine) return undefined;
  }
  return hasBody && length >= lengths.leastBlock ? end : undefined;
}

/** For each line, whether it lies inside a comment or a string of several lines. */
function insideRemarks(lines: readonly CodeLine[]): boolean[] {
  let closer: string | undefined;
  return lines.map(({ text }) => {
    const wasInside = closer !== undefined;
    if (closer !== undefined) closer = text.includes(closer) ? undefined : closer;
    else if (text.startsWith("/*") && !text.includes("*/")) closer = "*/";
    else
      closer = ['"""', "`"].find(
        (quotes) => text.split(quotes).length === 2 && !introduces.test(text),
      );
    return wasInside || closer !== undefined;
  });
}

/** A file's outermost blocks that fit in a passage. */
export function blocksIn(code: string): CodeBlock[] {
  const lines = linesOf(code, 0, code.length);
  const remarks = insideRemarks(lines);
  const blocks: CodeBlock[] = [];
  for (let first = 0; first < lines.length; first++) {
    const { text, at, number } = itemAt(lines, first);
    if (remarks[first] || [continues, introduces, listsImports].some((kind) => kind.test(text)))
      continue;
    const end = endOfBlock(lines, first);
    if (end === undefined) continue;
    const isFunction =
      /^(?:def|defp|sub)\s|[\w>] ?\(|=>/.test(text) &&
      !controls.test(text) &&
      !/^\w+ \($/.test(text);
    blocks.push({
      text: dedented(code.slice(at, itemAt(lines, end - 1).end)),
      line: number,
      isFunction,
    });
    first = end - 1;
  }
  return blocks;
}

/** The offset after the comment that opens a file, if that is a licence, or else 0. */
export function afterLicence(code: string): number {
  const [opening = ""] =
    /^\s*(?:\/\*[\s\S]*?\*\/|(?:(?:\/\/|#[ !\n]|--|;;).*\n?)+)/.exec(code.slice(0, 20_000)) ?? [];
  const isLicence =
    /copyright|licen[cs]e/i.test(opening) &&
    /\S/.test(code.slice(opening.length, opening.length + 1000));
  return isLicence ? opening.length : 0;
}
