import { Footprints, Gamepad2, Pause, Play } from "lucide-preact";
import { arcadeKeys, parseDirection } from "../../../engine/grid.ts";
import { capitalised, count, grouped } from "../../../text/phrases.ts";
import { Button, CommandButtons, classes } from "../../../ui/web/button.tsx";
import { Confetti } from "../../../ui/web/confetti.tsx";
import { Cabinet, Gauge, Legend } from "../../../ui/web/field/cabinet.tsx";
import { Coin, Mouse, Potion } from "../../../ui/web/field/characters.tsx";
import type { Sight } from "../../../ui/web/field/field.tsx";
import { keyName, type Steer } from "../../../ui/web/field/steering.tsx";
import type { BoardProps } from "../../../ui/web/game-view.ts";
import { useKeys } from "../../../ui/web/keys.tsx";
import { Results } from "../../../ui/web/results.tsx";
import { useRound } from "../../../ui/web/round.ts";
import type { Banner } from "../banner.ts";
import type { Intent } from "../controller.ts";
import { type Model, remarkOn } from "../model.ts";
import { speeds } from "../rules/limits.ts";
import { EnemyPicture, MazeField } from "./field.tsx";
import { useNews } from "./news.ts";
import { heightOfSign } from "./places.ts";
import { InitialsField, TopTen } from "./top-ten.tsx";

type Props = BoardProps<Model, Intent>;

const mostLifeMarks = 4;
/** These stop the game, and so may lie over the maze. */
const signs: readonly Banner["kind"][] = ["start", "pause", "ready", "cleared", "caught"];

function intentOf(key: string): Intent | undefined {
  if (key === "p") return { type: "pause" };
  if (key === "space" || key === "enter") return { type: "steer" };
  const direction = parseDirection(key, arcadeKeys);
  return direction && { type: "steer", direction };
}

function Gauges({ view: { score, level, lives }, best }: Model) {
  const marks = Array.from({ length: lives > mostLifeMarks ? 0 : lives }, (_, at) => (
    <Mouse key={at} />
  ));
  return (
    <>
      <Gauge label={best !== undefined && score > best ? "New best" : "Score"}>
        {grouped(score)}
      </Gauge>
      <Gauge label="Level">{level}</Gauge>
      <Gauge label="Lives">
        {marks}
        <span class={classes(marks.length > 0 && "unseen")}>{lives}</span>
      </Gauge>
    </>
  );
}

function Sign({ banner, view, sight }: Model & { banner: Banner; sight: Sight }) {
  const { kind, headline, detail } = banner;
  const height = heightOfSign([view.player, ...view.enemies].map((place) => sight(place).y));
  const aim = kind === "start" ? "to start" : "to go on";
  return (
    <p class="maze-sign" style={{ top: `${100 * height}%` }}>
      <b>{headline}</b>{" "}
      {detail || (
        <>
          <span class="with-touch">Swipe or tap an arrow {aim}</span>
          <span class="with-keyboard">Press an arrow key {aim}</span>
        </>
      )}
    </p>
  );
}

function Caption({ banner, view, mapName, best }: Model) {
  if (banner && !signs.includes(banner.kind)) {
    return (
      <p>
        {banner.headline} <span class="quiet">{banner.detail}</span>
      </p>
    );
  }
  return (
    <p class="quiet">
      <bdi>{mapName}</bdi>: {count(view.dotsLeft, "dot")} left
      {best !== undefined && <span class="maze-best small">Best {grouped(best)}</span>}
    </p>
  );
}

function Cast(model: Model) {
  const { view, coinPoints } = model;
  const enemies = view.enemies.map((enemy) => ({
    picture: <EnemyPicture enemy={{ ...enemy, heading: null }} model={model} />,
    name: enemy.name,
    remark: remarkOn(enemy, view),
  }));
  const food = [
    { picture: <Potion />, name: "Potion", remark: "makes them run" },
    { picture: <Coin />, name: "Coin", remark: count(coinPoints, "point") },
  ];
  return <Legend entries={[...enemies, ...food]} />;
}

/** The commonest choices, offered until the first move. */
function Paces({ model: { options, offersSpeeds }, send }: Props) {
  const round = useRound();
  const { speed: current = "normal", steps = false } = options;
  if (round?.set) return null;
  return (
    <>
      {offersSpeeds && (
        <fieldset class="maze-speeds" aria-label="Speed">
          {speeds.map((speed) => (
            <Button
              key={speed}
              aria-pressed={speed === current}
              onClick={() => send({ type: "speed", speed })}
            >
              {capitalised(speed)}
            </Button>
          ))}
        </fieldset>
      )}
      <Button
        icon={Footprints}
        aria-pressed={steps}
        onClick={() => round?.startAnother({ steps: !steps })}
      >
        Step by step
      </Button>
    </>
  );
}

export function Board(props: Props) {
  const { model, commands, send, now, watched } = props;
  const { view, options, hold, banner, ending } = model;
  const isPlayed = !watched && !ending;
  const steer: Steer = (direction, cause) => send({ type: "steer", direction }, cause);
  useNews(model);
  useKeys((key, event) => {
    const intent = isPlayed ? intentOf(keyName(key)) : undefined;
    if (intent) send(intent, event);
    return intent !== undefined;
  });

  const icons = { pause: hold ? Play : Pause, steer: Footprints };
  const iconOf = ({ type }: Intent) =>
    type === "pause" || type === "steer" ? icons[type] : Gamepad2;
  const buttons = <CommandButtons commands={commands} send={send} iconOf={iconOf} />;
  const results = ending && (
    <Results title={ending.title} actions={buttons}>
      <p>
        <b class="maze-score">{count(ending.score, "point")}</b>
        <span class="quiet">
          Level {ending.level}, {ending.taken}
        </span>
      </p>
      {ending.own && (
        <InitialsField
          own={ending.own}
          isSettled={() => now() >= ending.settledAt}
          sign={(text) => send({ type: "initials", text })}
        />
      )}
    </Results>
  );
  const hasTopTen = ending !== undefined && ending.topTen.length > 0;
  const sign = (sight: Sight) =>
    !hasTopTen &&
    banner &&
    signs.includes(banner.kind) && <Sign {...model} {...{ banner, sight }} />;
  return (
    <Cabinet
      steer={isPlayed && !options.demo ? steer : undefined}
      realTime={!options.steps}
      continuous={!options.steps}
      gauges={<Gauges {...model} />}
      caption={<Caption {...model} />}
      legend={<Cast {...model} />}
      buttons={
        <>
          {hold === "start" && <Paces {...props} />}
          {buttons}
        </>
      }
      ending={results}
    >
      <MazeField model={model} overlay={sign} />
      {hasTopTen && (
        <div class="maze-scores">
          <TopTen scores={ending.topTen} own={ending.own?.place} />
        </div>
      )}
      {view.phase === "cleared" && !watched && <Confetti />}
    </Cabinet>
  );
}
