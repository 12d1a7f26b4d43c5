import { FastForward, Grid3x3, Lightbulb, Users } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { directions } from "../../../engine/grid.ts";
import { Button, CommandButtons } from "../../../ui/web/button.tsx";
import { Confetti } from "../../../ui/web/confetti.tsx";
import type { BoardProps } from "../../../ui/web/game-view.ts";
import { useKeys } from "../../../ui/web/keys.tsx";
import { useAnnouncement } from "../../../ui/web/live-region.tsx";
import { Picture } from "../../../ui/web/picture.tsx";
import { Results } from "../../../ui/web/results.tsx";
import { useRound } from "../../../ui/web/round.ts";
import { playSound } from "../../../ui/web/sound.ts";
import pictures from "../../../ui/web/things.pictures.json";
import { commentary } from "../commentary.ts";
import type { Intent, Model } from "../controller.ts";
import { deckFor } from "../decks.ts";
import { gamesWon } from "../family/rivalries.ts";
import { isComputer } from "../rules/players.ts";
import type { Result } from "../rules/rules.ts";
import { endingOf } from "../wording.ts";
import { Cards } from "./cards.tsx";
import { Players } from "./players.tsx";
import { friendlyName } from "./robots.ts";

type Props = BoardProps<Model, Intent>;

function iconOf({ type }: Intent) {
  if (type === "hint") return Lightbulb;
  return type === "skip" ? FastForward : Users;
}

function intentOf(key: string): Intent | undefined {
  const direction = directions.find((each) => key.toLowerCase() === `arrow${each}`);
  if (direction) return { type: "move", direction };
  if (key === "?") return { type: "hint" };
  if (key === "Enter" || key === " ") return { type: "turn" };
  return /^[a-z\d]$/i.test(key) ? { type: "spell", character: key } : undefined;
}

function Ending({ model, commands, send, result }: Props & { result: Result }) {
  const winners = result.winners.map(friendlyName);
  const [headline, ...sentences] = endingOf(model.view, { ...result, winners });
  const isLost = result.winners.every(isComputer);
  useEffect(() => playSound(isLost ? "lose" : "win"), []);
  return (
    <>
      <Results
        class="memory-results"
        title={headline}
        picture={
          <Picture class="memory-trophy" shapes={isLost ? pictures.robot : pictures.trophy} />
        }
        actions={<CommandButtons {...{ commands, send, iconOf }} />}
      >
        <p>{sentences.join(" ")}</p>
        <Players model={model} />
        {model.rivalry && <b>{gamesWon(model.rivalry, friendlyName)}</b>}
      </Results>
      {model.wonAt !== undefined && <Confetti />}
    </>
  );
}

/** What a screen reader cannot see: the card that was turned last. */
function lastCardOf({ view, cards, deck }: Model): string {
  const card = cards.find(({ place, side }) => place === view.picked.at(-1) && side !== "gone");
  return card?.image ? `${card.place}: ${deckFor(deck).picture(card.image).name}. ` : "";
}

function Playing({ model, commands, send, watched }: Props) {
  const { view, turning, lingering } = model;
  const round = useRound();
  const element = useRef<HTMLDivElement>(null);
  const { kind, text } = commentary(model, deckFor(model.deck), friendlyName);
  const isUnbegun = view.picked.length === 0;

  useAnnouncement(lingering && !model.remark ? lastCardOf(model) + text : text);
  useEffect(() => {
    if (kind === "pair") playSound("good");
    else if (turning.places.length > 0) playSound("tap");
  }, [turning]);
  useKeys((key, event) => {
    const intent = watched ? undefined : intentOf(key);
    if (!intent) return false;
    element.current?.querySelector<HTMLElement>(".memory-card[tabindex='0']")?.focus();
    send(intent, event);
    return true;
  });

  return (
    <div ref={element} class="memory" style={{ "--columns": view.columns, "--rows": view.rows }}>
      <Players model={model} />
      <Cards {...{ model, watched, send }} />
      <div class="memory-foot">
        <p class={`memory-comment ${kind}`}>{text}</p>
        <div class="row">
          {round && !round.set && isUnbegun && (
            <Button icon={Grid3x3} onClick={round.showOptions}>
              {view.cards.length} cards
            </Button>
          )}
          <CommandButtons {...{ commands, send, iconOf }} />
        </div>
      </div>
    </div>
  );
}

export function Board(props: Props) {
  const { result } = props.model;
  return result ? <Ending {...props} result={result} /> : <Playing {...props} />;
}
