import { classes } from "../../../ui/web/button.tsx";
import { useSize } from "../../../ui/web/size.ts";
import type { View } from "../rules/rules.ts";
import { tileShape, tileWidth } from "./fit.ts";

interface Tile {
  readonly text: string;
  /** Its class in the styles. */
  readonly kind: string;
}

interface TilesProps {
  readonly tiles: readonly Tile[];
  /** What a screen reader says in their place. */
  readonly label: string;
  readonly view: View;
}

export function directionOf({ scripts }: View): "rtl" | "ltr" {
  return scripts.every((script) => script === "Hebrew" || script === "Arabic") ? "rtl" : "ltr";
}

function wordsOf(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === " ") words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

/** A word or a phrase, as large as its box allows. */
export function Tiles({ tiles, label, view }: TilesProps) {
  const [box, size] = useSize<HTMLDivElement>();
  const words = wordsOf(tiles);
  const lengths = words.map(({ length }) => length);
  const width = tileWidth(lengths, size);
  return (
    <div
      ref={box}
      class={classes("hangman-tiles", words.length > 2 && "long")}
      role="img"
      aria-label={label}
      dir={directionOf(view)}
      style={{ "--width": `${width}px`, "--height": `${width * tileShape}px` }}
    >
      {words.map((word, index) => (
        <div key={index}>
          {word.map(({ text, kind }, place) => (
            <span key={place} class={kind} style={{ "--place": String(place) }}>
              {kind === "hidden" ? "" : text}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
