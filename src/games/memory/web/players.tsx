import { itemAt } from "../../../engine/lists.ts";
import { count } from "../../../text/phrases.ts";
import { Picture } from "../../../ui/web/picture.tsx";
import pictures from "../../../ui/web/things.pictures.json";
import type { Model } from "../controller.ts";
import { winsOf } from "../family/rivalries.ts";
import { colourOf } from "../shown-cards.ts";
import { Face } from "./face.tsx";
import { friendlyName, robotOf } from "./robots.ts";

export function Badge({ name }: { name: string }) {
  return (
    <span class="memory-badge" aria-hidden="true">
      {robotOf(name) ? <Picture shapes={pictures.robot} /> : [...name][0]?.toUpperCase()}
    </span>
  );
}

/** Each player with their score and pile. While the game lasts, the one to move is marked. */
export function Players({ model }: { model: Model }) {
  const { view, deck, piles, rivalry, result } = model;
  const isContest = view.players.length > 1;
  const seats = [...view.players.entries()];
  if (result) seats.sort(([, one], [, other]) => other.score - one.score);
  return (
    <ul class="memory-players" aria-label="Players">
      {seats.map(([seat, { name, score }]) => (
        <li
          key={name}
          class="memory-player"
          data-colour={colourOf(view.players, seat)}
          aria-current={!result && seat === view.turn}
        >
          <Badge name={name} />
          <span class="memory-name">
            <bdi>{friendlyName(name)}</bdi>
            <small>
              {isContest
                ? (rivalry && `${count(winsOf(rivalry, name), "game")} won`) || robotOf(name)?.about
                : count(view.turns, "turn")}
            </small>
          </span>
          <b class="memory-score">
            {score}
            <span class="unseen">{score === 1 ? " pair" : " pairs"}</span>
          </b>
          <span class="memory-pile">
            {itemAt(piles, seat).map((image) => (
              <span key={image}>
                <Face deck={deck} image={image} />
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
