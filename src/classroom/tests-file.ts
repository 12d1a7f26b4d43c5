import { InputError } from "../engine/input-error.ts";
import { refuseMachine } from "../machines/limits.ts";
import { isEpsilon, tidyName } from "../machines/names.ts";
import { numberedLines } from "../text/numbered-lines.ts";
import { quoted } from "../text/phrases.ts";

export interface TestCase {
  readonly string: string;
  readonly accepted: boolean;
}

const verdicts = new Map([
  ...["1", "accept", "accepted", "true", "yes"].map((word) => [word, true] as const),
  ...["0", "reject", "rejected", "false", "no"].map((word) => [word, false] as const),
]);

/** A title such as `Question 1`, or a header such as `string,accept`, only looks like a pair. */
const titleWord =
  /^(#|\/\/|(question|homework|exercise|problem|test|task|sheet|assignment|part|lab|quiz|week|string|input|word)s?\b)/i;

const separators = " \t\u00a0,;";

function withoutEndingSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && separators.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

function unquoted(text: string): string {
  return /^"(.*)"$/.exec(text)?.[1]?.replaceAll('""', '"').trim() ?? text;
}

function pairIn(line: string, isFirst: boolean): TestCase | undefined {
  const text = withoutEndingSeparators(line).replace(/ +"$/, '"');
  const cut = Math.max(...[...separators].map((separator) => text.lastIndexOf(separator)));
  const accepted = verdicts.get(unquoted(text.slice(cut + 1)).toLowerCase());
  if (cut < 0 || accepted === undefined) return undefined;
  const before = withoutEndingSeparators(text.slice(0, cut));
  const string = unquoted(tidyName(before.replace(/^[\s,;]+/, "")));
  // An empty cell is the empty string, but a lone number after spaces may be a title.
  const isTitle = titleWord.test(string) || (before === "" && !/[\t,;]/.test(text));
  if (isFirst && isTitle) return undefined;
  return { string: isEpsilon(string) ? "" : string, accepted };
}

/** A string and a verdict on each line, under any title. */
export function readTests(text: string, source: string): TestCase[] {
  const cases: TestCase[] = [];
  for (const { line, content } of numberedLines(text)) {
    const pair = pairIn(content, cases.length === 0);
    if (pair) cases.push(pair);
    else if (cases.length > 0 && !/^[\s,;"]*$|^\s*(#|\/\/|```)/.test(content)) {
      const cause = `${quoted(content.trim())} is not a string and a verdict, such as "ab accept".`;
      refuseMachine(source, `${cause} Write ε for the empty string.`, line);
    }
  }
  if (cases.length > 0) return cases;
  throw new InputError(
    `${source} has no tests: no line has a string and a verdict, such as "ab accept".`,
  );
}
