import { ArrowRight, LayoutGrid, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { arcadeKeys, parseDirection } from "../../../engine/grid.ts";
import { capitalised } from "../../../text/phrases.ts";
import { Button, CommandButtons } from "../../../ui/web/button.tsx";
import { Confetti } from "../../../ui/web/confetti.tsx";
import { Cabinet, Gauge, Legend } from "../../../ui/web/field/cabinet.tsx";
import { Hunter, Mouse, Potion } from "../../../ui/web/field/characters.tsx";
import { keyName, type Steer } from "../../../ui/web/field/steering.tsx";
import type { BoardProps } from "../../../ui/web/game-view.ts";
import { KeyHints, useKeys } from "../../../ui/web/keys.tsx";
import { announce, useAnnouncement } from "../../../ui/web/live-region.tsx";
import { Results } from "../../../ui/web/results.tsx";
import { useRound } from "../../../ui/web/round.ts";
import { playSound, type Sound } from "../../../ui/web/sound.ts";
import type { Intent } from "../controller.ts";
import { newsOf } from "../lines.ts";
import type { Model } from "../model.ts";
import { potionLasts } from "../rules/turn.ts";
import { surroundings } from "../spoken.ts";
import { ChaseField } from "./field.tsx";
import { askLayout, Stars } from "./ladder.tsx";

const icons = {
  hint: Lightbulb,
  undo: Undo2,
  retry: RotateCcw,
  layout: LayoutGrid,
  move: undefined,
};

/** By the state that something has entered. */
const sounds: Readonly<Record<string, Sound>> = {
  using: "good",
  available: "bad",
  done: "win",
  dead: "lose",
};

const cast = [
  { picture: <Mouse />, name: "You", remark: "hop two cells" },
  { picture: <Hunter name="Fox" />, name: "Fox", remark: "creeps one" },
  { picture: <Potion />, name: "Potion", remark: `lasts ${potionLasts} turns` },
];

function intentOf(key: string, isOver: boolean): Intent | undefined {
  // In mid-game R is too near W, A, S and D to be allowed to throw the game away.
  if (isOver) return key === "r" ? { type: "retry" } : undefined;
  if (key === "?") return { type: "hint" };
  if (key === "u" || key === "backspace") return { type: "undo" };
  const direction = parseDirection(key, arcadeKeys);
  return direction && { type: "move", direction };
}

function useNews({ view, latest, caption }: Model): void {
  useAnnouncement(caption?.kind === "notice" || caption?.kind === "aim" ? caption.text : undefined);
  useEffect(() => {
    announce([...(latest ? newsOf(latest) : []), ...surroundings(view)].join(" "));
    const sound = latest
      ?.map((event) => event.type === "transition" && sounds[event.to])
      .find(Boolean);
    if (latest) playSound(sound || "tap");
  }, [latest]);
}

export function Board({ model, commands, send, watched }: BoardProps<Model, Intent>) {
  const { view, rung, caption, hinted, ending, latest } = model;
  const round = useRound();
  const steer: Steer = (direction, cause) => send({ type: "move", direction }, cause);
  useNews(model);
  useKeys((key, event) => {
    const intent = watched ? undefined : intentOf(keyName(key), ending !== undefined);
    if (intent) send(intent, event);
    return intent !== undefined;
  });

  async function chooseLayout(): Promise<void> {
    const flags = await askLayout(model.stars, rung);
    if (flags) send({ type: "layout", flags });
  }

  const buttons = !watched && (
    <>
      <CommandButtons commands={commands} send={send} iconOf={({ type }) => icons[type]} />
      {!round?.set && (
        <Button icon={icons.layout} onClick={chooseLayout}>
          Layouts
        </Button>
      )}
    </>
  );
  const results = ending && (
    <Results
      title={ending.outcome === "lost" ? "The fox got you!" : ending.headline}
      again={capitalised(ending.next)}
      againIcon={ending.next === "try again" ? RotateCcw : ArrowRight}
      actions={buttons}
    >
      {ending.stars > 0 && <Stars won={ending.stars} />}
      <p>{ending.detail}</p>
    </Results>
  );
  // A record has the page's own confetti.
  const celebrates = ending?.outcome === "won" && latest && round?.standing?.kind !== "best";
  return (
    <Cabinet
      steer={watched || ending ? undefined : steer}
      lit={hinted}
      gauges={
        <>
          {rung !== undefined && <Gauge label="Rung">{rung}</Gauge>}
          <Gauge label="Moves">{view.moves}</Gauge>
          {view.par !== null && <Gauge label="Par">{view.par}</Gauge>}
        </>
      }
      caption={
        <p class={caption?.kind === "tip" ? "quiet" : undefined}>
          {caption?.kind === "aim" ? "Get the potion, then the fox" : caption?.text}
          {view.moves === 0 && !hinted && !watched && (
            <span class="chase-how with-touch quiet small"> Swipe to move</span>
          )}
        </p>
      }
      legend={
        <>
          <Legend entries={cast} />
          {!watched && (
            <KeyHints
              hints={[
                ["← ↑ ↓ →", "move"],
                ["?", "hint"],
                ["U", "undo"],
              ]}
            />
          )}
        </>
      }
      buttons={buttons}
      ending={results}
    >
      <ChaseField model={model} watched={watched} />
      {celebrates && !watched && <Confetti />}
    </Cabinet>
  );
}
