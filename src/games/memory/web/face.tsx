import { Picture } from "../../../ui/web/picture.tsx";
import pictures from "../../../ui/web/things.pictures.json";
import { deckFor } from "../decks.ts";
import type { DeckName } from "../rules/choices.ts";

const shapesByName: Readonly<Record<string, string>> = pictures;
const inks = ["--teal", "--green", "--orange", "--pink", "--blue"];

/** What one of a deck's cards shows. */
export function Face({ deck, image }: { deck: DeckName; image: number }) {
  const { art, name } = deckFor(deck).picture(image);
  const shapes = deck === "pictures" || deck === "emoji" ? shapesByName[name] : undefined;
  if (shapes) return <Picture class="memory-face" shapes={shapes} />;
  const size = art.length > 2 ? 13 : 20;
  return (
    <svg class="memory-face" viewBox="0 0 32 32" aria-hidden="true">
      <text x="16" y="16" font-size={size} style={{ fill: `var(${inks[image % inks.length]})` }}>
        {art}
      </text>
    </svg>
  );
}
