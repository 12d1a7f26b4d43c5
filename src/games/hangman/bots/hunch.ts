import type { Thinking } from "../../../engine/bot.ts";
import { sum } from "../../../engine/numbers.ts";
import { alphabetOf } from "../rules/alphabets.ts";
import { letterOf, scriptOf } from "../rules/letters.ts";
import type { Clue } from "./clue.ts";
import type { Lexicon } from "./lexicon.ts";

const mostWordsSampled = 2000;
const fewestWordsTrusted = 30;
const lastLetter = 0x3ffff;

/** How much a known neighbour in common multiplies a letter's vote. */
const neighbourWeight = 30;

/** What a secret's neighbouring place holds: a letter, "" for an edge, or undefined if hidden. */
function neighbour({ cells, spelling }: Clue, place: number): string | undefined {
  if (place < 0 || place >= cells.length) return "";
  const cell = cells[place];
  return cell === undefined ? undefined : (letterOf(cell, spelling) ?? "");
}

/** For one hidden place, each letter's votes from wherever the list has it between like letters. */
function* votesFor(lexicon: Lexicon, clue: Clue, place: number): Thinking<Map<string, number>> {
  const [before, after] = [neighbour(clue, place - 1), neighbour(clue, place + 1)];
  const votes = new Map<string, number>();
  const { length, words } = lexicon;
  const stride = Math.ceil((words.length * Math.max(1, length / 10)) / mostWordsSampled);
  for (let word = 0; word < words.length; word += stride) {
    const at = (index: number) =>
      index < 0 || index >= length ? "" : lexicon.letterAt(word, index);
    for (let index = 0; index < length; index++) {
      const alike = Number(at(index - 1) === before) + Number(at(index + 1) === after);
      votes.set(at(index), (votes.get(at(index)) ?? 0) + neighbourWeight ** alike);
    }
  }
  for (const letter of ["", ...clue.guessed]) votes.delete(letter);
  yield;
  return votes;
}

/** The first letter in Unicode that is still worth guessing, for scripts without an alphabet here. */
function* anyLetter({ scripts, guessed, spelling }: Clue): Thinking<string> {
  for (let point = 0; point <= lastLetter; point++) {
    const character = String.fromCodePoint(point);
    const possible = /\p{L}/u.test(character) && scripts.includes(scriptOf(character));
    if (possible && letterOf(character, spelling) === character && !guessed.includes(character)) {
      return character;
    }
    if (point % 1000 === 0) yield;
  }
  throw new Error("a hidden letter belongs to no script of its secret");
}

/** A likely letter for a secret that is not in the list, going by how the list spells. */
export function* hunch(lexicon: Lexicon, clue: Clue): Thinking<string> {
  const chances = new Map<string, number>();
  for (const [place, cell] of clue.cells.entries()) {
    if (cell !== undefined) continue;
    const votes = yield* votesFor(lexicon, clue, place);
    const total = sum([...votes.values()]);
    for (const [letter, each] of votes) {
      chances.set(letter, (chances.get(letter) ?? 0) + each / total);
    }
  }
  const [likeliest] = [...chances].sort(([, one], [, other]) => other - one);
  const alphabet = [...clue.scripts.flatMap(alphabetOf), ...(clue.spelling.ownLetters ?? "")];
  const usual = alphabet.find((letter) => !clue.guessed.includes(letter));
  // A handful of words says less about spelling than the usual order of letters does.
  const trusted = lexicon.words.length >= fewestWordsTrusted || usual === undefined;
  return (trusted ? likeliest?.[0] : undefined) ?? usual ?? (yield* anyLetter(clue));
}
