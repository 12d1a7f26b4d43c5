import { useEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../../ui/web/button.tsx";
import type { Intent, Model } from "../controller.ts";
import { deckFor } from "../decks.ts";
import { placeOf } from "../rules/board.ts";
import type { DeckName } from "../rules/choices.ts";
import type { ShownCard } from "../shown-cards.ts";
import { Face } from "./face.tsx";
import { useSeatColours } from "./seat-colours.ts";

interface CardsProps {
  readonly model: Model;
  readonly watched: boolean;
  send(intent: Intent, cause?: Event): void;
}

function labelOf({ place, side, image }: ShownCard, deck: DeckName): string {
  if (side === "gone") return `${place}, taken`;
  return side === "back" || !image ? place : `${place}, ${deckFor(deck).picture(image).name}`;
}

/** A card keeps the picture that it has shown, so that it is still there while it turns back. */
function Sides({ card: { image }, deck }: { card: ShownCard; deck: DeckName }) {
  const lastImage = useRef(image);
  lastImage.current = image ?? lastImage.current;
  const shown = lastImage.current;
  return useMemo(
    () => (
      <span class="memory-sides">
        <span class="memory-back" />
        <span class="memory-front">{shown && <Face deck={deck} image={shown} />}</span>
      </span>
    ),
    [shown, deck],
  );
}

/** The cards, of which one at a time is in the order of Tab. The focus follows the cursor. */
export function Cards({ model, watched, send }: CardsProps) {
  const { view, deck, cards, cursor, remark } = model;
  const colours = useSeatColours(view.players);
  const grid = useRef<HTMLFieldSetElement>(null);
  const lastPlace = useRef("a1");
  if (cursor) lastPlace.current = placeOf(cursor);
  const current = lastPlace.current;

  useEffect(() => {
    const cardsElement = grid.current;
    if (!cardsElement?.contains(document.activeElement)) return;
    cardsElement.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [current]);

  function turn(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    send({ type: "turn" }, event);
  }

  return (
    <div class="memory-table">
      <fieldset
        ref={grid}
        class={classes("memory-cards", !cursor && "waiting")}
        aria-label="Cards"
        disabled={watched}
        onKeyDown={turn}
      >
        {cards.map((card) => (
          <button
            key={card.place}
            type="button"
            class={classes(
              "memory-card",
              card.side,
              remark?.kind === "hint" && card.place === current && "hinted",
            )}
            style={colours[card.taker ?? view.turn]}
            aria-label={labelOf(card, deck)}
            tabIndex={card.place === current ? 0 : -1}
            onFocus={() => card.place !== current && send({ type: "point", place: card.place })}
            onKeyUp={(event) => event.key === " " && event.preventDefault()}
            onClick={(event) => send({ type: "pick", place: card.place }, event)}
          >
            <Sides card={card} deck={deck} />
          </button>
        ))}
      </fieldset>
    </div>
  );
}
