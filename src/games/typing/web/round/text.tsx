import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { itemAt } from "../../../../engine/lists.ts";
import { classes } from "../../../../ui/web/button.tsx";
import { useSize } from "../../../../ui/web/size.ts";
import { lastTyped } from "../../rules/entries.ts";
import { landingCaret } from "../../rules/next-due.ts";
import { type Spot, spotAt } from "../../rules/spots.ts";
import type { Entry, State } from "../../rules/state.ts";
import { caretX, squeeze } from "./caret.ts";
import { type Line, Lines, type Piece } from "./lines.ts";
import { directionOf, looksOf, type PieceProps, PieceView } from "./piece.tsx";

interface TextProps {
  readonly round: State;
  readonly over: boolean;
  readonly ghost: number | undefined;
  /** What an input method has yet to turn into text. */
  readonly pending: string;
  /** The id of an element that holds the lines in sight, for screen readers. */
  readonly id: string;
  readonly children: ComponentChildren;
}

interface Shown {
  readonly number: number;
  readonly line: Line;
}

/** The text's lines in an element's font and width, and how many its style sheet has room for. */
function useLines(element: HTMLElement | null, width: number, height: number, text: unknown) {
  const [fonts, setFonts] = useState(0);
  useEffect(() => {
    const loaded = () => setFonts((count) => count + 1);
    document.fonts.addEventListener("loadingdone", loaded);
    document.fonts.ready.then(loaded);
    return () => document.fonts.removeEventListener("loadingdone", loaded);
  }, []);
  return useMemo(() => {
    const pen = document.createElement("canvas").getContext("2d");
    if (!element || !pen || width === 0) return undefined;
    const style = getComputedStyle(element);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const lines = new Lines(width, (some) => pen.measureText(some).width);
    return { lines, rows: Number(style.getPropertyValue("--rows")) };
  }, [width, height, fonts, text]);
}

/** One line that is done stays in sight, and the text stops scrolling once its end shows. */
function linesAround(lines: Lines, caret: Spot, rows: number): Shown[] {
  let top = Math.max(0, lines.numberOf(caret) - (rows > 2 ? 1 : 0));
  while (top > 0 && !lines.at(top + rows - 1)) top--;
  return Array.from({ length: rows }, (_, row) => top + row).flatMap((number) => {
    const line = lines.at(number);
    return line ? [{ number, line }] : [];
  });
}

/** The last entry of each word from one on. */
function finalsFrom(input: Entry | undefined, first: number): Map<number, Entry> {
  const finals = new Map<number, Entry>();
  for (let entry = input; entry && entry.word >= first; entry = entry.wordBefore)
    finals.set(entry.word, entry);
  return finals;
}

function spoken({ words }: State, { pieces }: Line): string {
  const texts = pieces.map(({ word, position, until }) => {
    const { characters, separator } = itemAt(words, word);
    return characters.slice(position, until).join("") + (until === Infinity ? separator : "");
  });
  return texts.join("");
}

/** The lines in sight and no others, so that a key costs the same anywhere in any text. */
export function TextView({ round, over, ghost, pending, id, children }: TextProps) {
  const { words, input, strokes, options, interrupted } = round;
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  const sheet = useRef<HTMLDivElement>(null);
  const carets = { own: useRef<HTMLDivElement>(null), ghost: useRef<HTMLDivElement>(null) };
  const laid = useLines(frame.current, width, height, words[0]);
  const direction = useMemo(() => directionOf(round.text.slice(0, 200)) ?? "ltr", [words[0]]);
  const caret = landingCaret(round);
  laid?.lines.follow(words);
  const shown = laid ? linesAround(laid.lines, caret, laid.rows) : [];
  const [first] = shown;
  const finals = finalsFrom(input, first?.line.start.word ?? Infinity);
  const latest = lastTyped(input);
  const heard = useMemo(() => shown.map(({ line }) => spoken(round, line)).join(""), [first?.line]);

  function propsOf(piece: Piece): PieceProps {
    const word = itemAt(words, piece.word);
    const runsOn = word.separator === "" && piece.word < words.length - 1;
    const final = finals.get(piece.word);
    return {
      piece,
      word,
      runsOn,
      final,
      latest: latest?.word === piece.word ? latest : undefined,
      over,
    };
  }

  function place(element: HTMLElement | null, spot: Spot | undefined): void {
    if (!element || !spot || !sheet.current) return;
    const holds = ({ word, position, until }: Piece) =>
      word === spot.word && position <= spot.position && spot.position < until;
    const row = shown.findIndex(({ line }) => line.pieces.some(holds));
    const [at, drawn] = [shown[row], sheet.current.children[row]];
    element.hidden = !at;
    if (!at || !drawn) return;
    const index = at.line.pieces.findIndex(holds);
    const [piece, word] = [itemAt(at.line.pieces, index), drawn.children[index]];
    const looks = looksOf(propsOf(piece));
    const passed = spot.position - piece.position;
    // The typist's caret follows their copy, whose letters may be wider or narrower than the text's.
    const copy = spot === caret && looks[passed - 1]?.typed && word?.querySelector(".copy");
    const cells = looks.map(({ due, typed }) => (copy ? typed : due || typed));
    const x = word && caretX(copy || word, cells, passed, direction);
    const left = sheet.current.getBoundingClientRect().left;
    element.style.translate = `${(x ?? left) - left}px calc(${at.number} * var(--pitch))`;
  }

  useLayoutEffect(() => {
    for (const line of sheet.current?.querySelectorAll<HTMLElement>(".line") ?? [])
      squeeze(line, width);
    place(carets.own.current, caret);
    place(carets.ghost.current, ghost === undefined ? undefined : spotAt(words, ghost));
  });

  const heldBack =
    options.stopOnError && strokes?.right === false && !strokes.unfinished && !interrupted;
  return (
    <div
      ref={frame}
      class={classes("text", over ? "over" : "beneath", options.code && "code")}
      lang={options.language}
      style={first && { "--shown": shown.length }}
    >
      <p id={id} class="unseen">
        {heard}
      </p>
      <div class="window" aria-hidden="true">
        <div
          ref={sheet}
          class="sheet"
          dir={direction}
          style={{ translate: `0 calc(${-(first?.number ?? 0)} * var(--pitch))` }}
        >
          {shown.map(({ number, line }) => (
            <div
              key={number}
              class="line"
              style={{
                top: `calc(${number} * var(--pitch))`,
                paddingInlineStart: `${line.indent}ch`,
              }}
            >
              {line.pieces.map((piece) => (
                <PieceView key={piece.word} {...propsOf(piece)} />
              ))}
            </div>
          ))}
          {first && ghost !== undefined && (
            <div key="ghost" ref={carets.ghost} class="caret ghost" />
          )}
          {first && (
            <div key="caret" ref={carets.own} class={classes("caret own", heldBack && "held-back")}>
              {pending && <span class="pending">{pending}</span>}
            </div>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}
