import { useContext } from "preact/hooks";
import { itemAt } from "../../../engine/lists.ts";
import { count } from "../../../text/phrases.ts";
import { HouseholdContext } from "../../../ui/web/avatar.tsx";
import { Picture } from "../../../ui/web/picture.tsx";
import pictures from "../../../ui/web/things.pictures.json";
import type { Model } from "../controller.ts";
import { sameName, winsOf } from "../family/rivalries.ts";
import { Face } from "./face.tsx";
import { friendlyName, robotOf } from "./robots.ts";
import { useSeatColours } from "./seat-colours.ts";

const shapesByName: Readonly<Record<string, string>> = pictures;

export function Badge({ name }: { name: string }) {
  const player = useContext(HouseholdContext).find((each) => sameName(each.name, name));
  const shapes = shapesByName[robotOf(name) ? "robot" : (player?.picture ?? "")];
  return (
    <span class="memory-badge" aria-hidden="true">
      {shapes ? <Picture shapes={shapes} /> : [...name][0]?.toUpperCase()}
    </span>
  );
}

/** Each player with their score and pile. While the game lasts, the one to move is marked. */
export function Players({ model }: { model: Model }) {
  const { view, deck, piles, rivalry, result } = model;
  const colours = useSeatColours(view.players);
  const isContest = view.players.length > 1;
  const seats = [...view.players.entries()];
  if (result) seats.sort(([, one], [, other]) => other.score - one.score);
  return (
    <ul class="memory-players" aria-label="Players">
      {seats.map(([seat, { name, score }]) => (
        <li
          key={name}
          class="memory-player"
          style={colours[seat]}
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
