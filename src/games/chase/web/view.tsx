import { OptionBar, Select } from "../../../ui/web/fields.tsx";
import type { OptionsProps, WebView } from "../../../ui/web/game-view.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import { allRungs } from "../rules/ladder.ts";
import type { ChaseStatistics } from "../statistics.ts";
import { Board } from "./board.tsx";
import { Ladder } from "./ladder.tsx";

const layouts = [
  { value: "ladder", label: "Ladder" },
  { value: "standard", label: "Standard" },
  { value: "random", label: "Random" },
];

const rungs = [
  { value: undefined, label: "Where I left off" },
  ...allRungs().map(({ rung, par }) => ({ value: rung, label: `Rung ${rung}, par ${par}` })),
];

function Options({ flags, change }: OptionsProps) {
  const layout = flags.rung === undefined ? (flags.layout ?? "standard") : "ladder";
  return (
    <>
      <OptionBar
        label="Layout"
        note="The ladder is twelve layouts that start very easy."
        options={layouts}
        value={layout}
        onChange={(chosen) => change({ layout: chosen })}
      />
      {layout === "ladder" && (
        <Select
          label="Start at"
          options={rungs}
          value={flags.rung}
          onChange={(rung) => change(rung === undefined ? { layout: "ladder" } : { rung })}
        />
      )}
    </>
  );
}

function Statistics({ found: { ladder } }: { found: ChaseStatistics }) {
  if (!ladder) return null;
  return (
    <section class="card stack">
      <h2>The ladder</h2>
      <p>{ladder.summary}</p>
      <Ladder stars={ladder.stars} />
    </section>
  );
}

export const view: WebView<Model, Intent, ChaseStatistics> = {
  Board,
  Options,
  Statistics,
  help: [
    "You are the mouse, and hop from dot to dot. Swipe, use the arrows on the screen, or choose a ring beside you. The fox moves half as far, but diagonally too. The shaded patch is its reach: land there and you are caught.",
    "Step on the potion, and the fox runs for nine turns. Land in its patch to win. If time runs out, the potion reappears elsewhere, so let the fox come close before you drink.",
    "Par is the shortest win there is. Moving into the hedge takes a turn. A game with a hint or an undo sets no record.",
    "The ladder is twelve layouts that start very easy. A win in par earns three stars.",
  ],
  keys: [
    ["← ↑ ↓ →", "move (also W A S D, or I J K L)"],
    ["?", "a hint"],
    ["U", "undo a move (Backspace too)"],
    ["R", "retry this layout, once the game is over"],
  ],
  place: ({ rung }) => (rung === undefined ? {} : { rung }),
};
