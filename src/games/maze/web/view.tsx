import type { WebView } from "../../../ui/web/game-view.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import type { MazeStatistics } from "../statistics.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { TopTen } from "./top-ten.tsx";

function Statistics({ found }: { found: MazeStatistics }) {
  return found.tables.map(({ title, scores }) => (
    <section key={title} class="card stack">
      <h2>{title}</h2>
      <TopTen scores={scores} dated />
    </section>
  ));
}

export const view: WebView<Model, Intent, MazeStatistics> = {
  Board,
  Options,
  Statistics,
  keys: [
    ["← ↑ ↓ →", "steer (also W A S D, or I J K L)"],
    ["P", "pause"],
    ["Space", "step by step, carry on the same way"],
  ],
};
