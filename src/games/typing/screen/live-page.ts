import { truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import type { Plan } from "../mode.ts";
import type { State } from "../rules/state.ts";
import { drawGauges, type Gauges } from "./gauges.ts";
import { drawModeBar } from "./mode-bar.ts";
import { margin } from "./row.ts";
import { TextArea } from "./text-area.ts";

export interface Live {
  readonly state: State;
  readonly gauges: Gauges;
  /** How many characters the pace caret has passed. */
  readonly ghost: number | undefined;
  /** The mode, while it may be changed. */
  readonly plan: Plan | undefined;
  readonly notice: string | undefined;
}

const widest = { prose: 70, code: 100 };

/** The lines above and below the text, in a window that has room for them and in one that has not. */
const roomy = { gauges: 3, text: 5, below: 3, border: 1, least: 18 };
const tight = { gauges: 0, text: 1, below: 1, border: 0 };
const tallest = 22;

/** The page of a round that is being typed. */
export class LivePage {
  readonly #over: boolean;
  #laid: { readonly width: number; readonly height: number; readonly area: TextArea } | undefined;

  constructor(over: boolean) {
    this.#over = over;
  }

  draw(frame: Frame, { state, gauges, ghost, plan, notice }: Live): void {
    const { code, source } = state.options;
    const lines = frame.height >= roomy.least ? roomy : tight;
    const width = Math.min(code ? widest.code : widest.prose, frame.width - margin - 1);
    // The top is the same for every text, so that the modes stay put while they are gone through.
    const most = Math.min(tallest, frame.height - 2 * lines.border);
    const page = frame.centred({ width: frame.width, height: most });
    const area = this.#areaFor(state, width + margin, most - lines.text - lines.below);
    const height = lines.text + area.height + lines.below;
    const x = Math.max(1, Math.min((frame.width - width) >> 1, frame.width - width - margin));

    if (plan && lines === roomy) drawModeBar(page, plan);
    drawGauges(page.region({ x, y: lines.gauges, width, height: 1 }), gauges);
    const room = page.region({ x, y: lines.text, width: width + margin, height: area.height });
    area.draw(room, state, ghost);
    if (source !== undefined && (lines === roomy || notice === undefined)) {
      const y = height - (lines === roomy ? 2 : 1);
      const beneath = page.region({ x, y, width, height: 1 });
      beneath.writeRight(0, truncate(`— ${source}`, width), Style.muted);
    }
    if (notice !== undefined) {
      page.writeCentred(height - 1, truncate(notice, page.width), Style.warning | Style.bold);
    }
  }

  #areaFor(state: State, width: number, height: number): TextArea {
    if (this.#laid?.width !== width || this.#laid.height !== height) {
      this.#laid = { width, height, area: new TextArea(state, width, height, this.#over) };
    }
    return this.#laid.area;
  }
}
