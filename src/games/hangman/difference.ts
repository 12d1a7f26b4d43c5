import { diffArrays } from "diff";
import { graphemes } from "../../text/graphemes.ts";
import { isSameCharacter } from "./rules/spelling-test.ts";

export interface Marked {
  readonly text: string;
  /** Whether the other spelling lacks it, or has another in its place. */
  readonly differs: boolean;
}

/** What a pupil wrote and the word itself, character by character. */
export interface Difference {
  readonly written: readonly Marked[];
  readonly right: readonly Marked[];
}

export function differenceOf(answer: string, word: string): Difference {
  const [written, right] = [graphemes(answer), graphemes(word)];
  const marked = (texts: string[], marks: boolean[]) =>
    texts.map((text, place) => ({ text, differs: marks[place] === true }));

  // Two letters that have changed places are both marked, where the shortest edit would mark one.
  const inPlace = right.map((text, place) => !isSameCharacter(text, written[place] ?? " "));
  if (written.length === right.length && inPlace.filter(Boolean).length <= 2) {
    return { written: marked(written, inPlace), right: marked(right, inPlace) };
  }
  const changes = diffArrays(written, right, { comparator: isSameCharacter });
  const marksWithout = (kind: "added" | "removed") =>
    changes
      .filter((change) => !change[kind])
      .flatMap(({ value, added, removed }) => value.map(() => added || removed));
  return {
    written: marked(written, marksWithout("added")),
    right: marked(right, marksWithout("removed")),
  };
}

/** The runs of characters that differ and that do not. */
export function runsOf(characters: readonly Marked[]): Marked[] {
  const runs: Marked[] = [];
  for (const { text, differs } of characters) {
    const before = runs.at(-1)?.differs === differs ? runs.pop()?.text : "";
    runs.push({ text: before + text, differs });
  }
  return runs;
}
