// Plain text has no markup for headings, so they are known by their words and their surroundings.
import { itemAt } from "../../../../engine/lists.ts";
import type { Block } from "./block.ts";
import { isSectionName, numberingOf } from "./titles.ts";

export const longestHeading = 160;
const longestUnnumbered = 70;

const levels = { part: 1, chapter: 2, other: 2, named: 2, bare: 3, capitals: 4 };

function isInCapitals(text: string): boolean {
  return text === text.toUpperCase() && /^\p{Lu}.*\p{Lu}/u.test(text);
}

function isInTitleCase(text: string): boolean {
  return / \p{Lu}/u.test(text) && !/ \p{Ll}{5}/u.test(text);
}

/** The level of a line that names itself a chapter, a part or the like. */
export function namedLevel(line: string): number | undefined {
  if (line.length > longestHeading) return undefined;
  const numbering = numberingOf(line);
  if (numbering && numbering.kind !== "bare") return levels[numbering.kind];
  return isSectionName(line) ? levels.named : undefined;
}

/** The level of a paragraph that is a heading. `setApart` is whether extra blank lines precede it. */
export function headingLevel(text: string, setApart: boolean): number | undefined {
  const named = namedLevel(text);
  if (named !== undefined || text.length > longestUnnumbered) return named;
  const numbering = numberingOf(text);
  // A line such as "One." is more often speech, and "1. Stir well" an item of a list.
  if (numbering && /^(?:\d+|[CLXVI]+)\b/.test(text)) {
    const standsOut = setApart || /^\D/.test(text) || isInTitleCase(numbering.rest);
    const isTitled = isInCapitals(numbering.rest) || (standsOut && looksLikeTitle(numbering.rest));
    if (numbering.rest === "") return levels.bare;
    if (isTitled) return levels.chapter;
  }
  const endsAsHeading = setApart ? /[^,;!"”]$/ : /[\p{L}\d]$/u;
  return endsAsHeading.test(text) && isInCapitals(text) ? levels.capitals : undefined;
}

export function looksLikeTitle(text: string): boolean {
  if (text.length > longestUnnumbered || !/^["“‘']?\p{Lu}/u.test(text)) return false;
  return isInCapitals(text) || !/[.,;:!?—-]["”’']?$/.test(text);
}

/** Whether a paragraph is the title of a chapter whose heading, just above, is only its number. */
export function isTitleUnder(heading: Block | undefined, text: string): boolean {
  if (heading?.level === undefined || heading.level === levels.part) return false;
  return numberingOf(heading.text)?.rest === "" && looksLikeTitle(text) && !numberingOf(text);
}

/** A number alone gets a full stop, so that it is not read as the title's first word. */
export function withTitle({ text, level }: Block, title: string): Block {
  return { text: `${text}${/^\w+$/.test(text) ? "." : ""} ${title}`, level };
}

/** Whether some lines list chapters. */
export function isContents(lines: readonly string[]): boolean {
  const listed = lines.filter((line) => namedLevel(line.trim()) !== undefined);
  return (
    listed.length >= 3 && listed.length >= lines.length - 1 && listed.length * 3 > lines.length * 2
  );
}

function follows(one: Block, other: Block): boolean {
  const [before, after] = [numberingOf(one.text), numberingOf(other.text)];
  return before?.kind === after?.kind && after?.number === (before?.number ?? Number.NaN) + 1;
}

/** What a heading shares with its line in the contents. */
function labelOf({ text }: Block): string {
  return String(numberingOf(text)?.number ?? text.toLowerCase());
}

/**
 * A list reads as headings with consecutive numbers and nothing between them. It is the contents, and
 * is left out, if it is before the chapters and its numbers come again. Any other list is part of the text.
 */
export function withoutListedHeadings(blocks: readonly Block[]): Block[] {
  const isPair = (one: Block | undefined, other: Block | undefined) =>
    one?.level !== undefined && other?.level !== undefined && follows(one, other);
  const isListed = (index: number) =>
    isPair(blocks[index - 1], blocks[index]) || isPair(blocks[index], blocks[index + 1]);
  const lastIndexes = new Map<string, number>();
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (block?.level !== undefined && !isListed(index)) lastIndexes.set(labelOf(block), index);
  }
  const kept: Block[] = [];
  let hasBegun = false;
  for (let index = 0; index < blocks.length; index++) {
    const block = itemAt(blocks, index);
    if (block.level === undefined) {
      kept.push(block);
      continue;
    }
    const comesAgain = (lastIndexes.get(labelOf(block)) ?? 0) > index;
    // The list may close with an epilogue, which has no number.
    const inList =
      isListed(index) || (isListed(index - 1) && isSectionName(block.text) && comesAgain);
    hasBegun ||= !inList && labelOf(block) === "1" && block.level !== levels.part;
    if (!inList) kept.push(block);
    else if (!comesAgain || hasBegun) kept.push({ text: block.text });
  }
  return kept;
}
