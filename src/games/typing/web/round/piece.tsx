import { useMemo } from "preact/hooks";
import { classes } from "../../../../ui/web/button.tsx";
import {
  characterLooks,
  enterGlyph,
  entriesFrom,
  type Looks,
  separatorLooks,
} from "../../controls/looks.ts";
import { isOptional } from "../../rules/characters.ts";
import type { Entry } from "../../rules/state.ts";
import type { Word } from "../../rules/words.ts";
import type { Piece } from "./lines.ts";

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** By its first letter. Undefined if it has none. */
export function directionOf(text: string): "ltr" | "rtl" | undefined {
  const [letter] = /\p{L}/u.exec(text) ?? [];
  if (letter === undefined) return undefined;
  return rightToLeft.test(letter) ? "rtl" : "ltr";
}

export interface PieceProps {
  readonly piece: Piece;
  readonly word: Word;
  /** Whether the next word follows with nothing between, as in Chinese. */
  readonly runsOn: boolean;
  /** The word's last entry, and the round's if it is in this word. */
  readonly final: Entry | undefined;
  readonly latest: Entry | undefined;
  readonly over: boolean;
}

/** What each position of a piece shows. */
export function looksOf({ piece, word, runsOn, final, latest }: PieceProps): Looks[] {
  const { position: from, until } = piece;
  const entries = entriesFrom(piece, final);
  const typedLength = final ? final.position + (final.ends ? 0 : 1) : 0;
  const length = Math.min(until, Math.max(word.characters.length, typedLength)) - from;
  const looks = Array.from({ length }, (_, index) =>
    characterLooks(word.characters[from + index], entries[index], final, latest),
  );
  return until === Infinity && !runsOn ? [...looks, separatorLooks(word, final)] : looks;
}

/** Neighbours that look alike share an element, so that joined letters are shaped together. */
function runsOf(cells: readonly (readonly [text: string, look: string | undefined])[]) {
  const runs: { text: string; look: string | undefined }[] = [];
  for (const [text, look] of cells) {
    const last = runs.at(-1);
    if (last && last.look === look) last.text += text;
    else runs.push({ text, look });
  }
  return runs.map(({ text, look }, index) => (
    <span key={index} class={look}>
      {text}
    </span>
  ));
}

function textLook({ due, verdict }: Looks, over: boolean): string | undefined {
  if (over && verdict) return verdict;
  // The text makes room for what is typed beyond the end of a word.
  if (due === "") return "room";
  return verdict || due === enterGlyph || isOptional(due) ? "passed" : undefined;
}

function drawPiece(props: PieceProps) {
  const { word, final, over } = props;
  const looks = looksOf(props);
  return (
    <span class={classes("word", word.heading && "heading")}>
      {runsOf(looks.map((each) => [each.due || each.typed, textLook(each, over)]))}
      {final && !over && (
        <span class="copy" dir={directionOf(looks[0]?.due ?? "")}>
          {runsOf(looks.map(({ typed, verdict }) => [typed, verdict]))}
        </span>
      )}
    </span>
  );
}

/** It is drawn again only when a key has changed its word. */
export function PieceView(props: PieceProps) {
  const { piece, final, latest, over } = props;
  return useMemo(() => drawPiece(props), [piece, final, latest, over]);
}
