import { truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import type { Values } from "../manifest.ts";
import type { State } from "../rules/state.ts";
import { drawGauges, type Gauges } from "./gauges.ts";
import { drawModeBar } from "./mode-bar.ts";
import { margin } from "./row.ts";
import { TextArea } from "./text-area.ts";

interface Live {
  readonly state: State;
  readonly gauges: Gauges;
  /** How many characters the pace caret has passed. */
  readonly ghost: number | undefined;
  /** The flags, while the mode may be changed. */
  readonly choosing: Values | undefined;
  readonly notice: string | undefined;
}

const widest = { prose: 70, code: 100 };

/** In lines, for a window that has room and one that has not. The modes come before `above`. */
const roomy = { modes: 3, above: 2, below: 3, border: 1, least: 18 };
const tight = { modes: 0, above: 1, below: 1, border: 0 };
const tallest = 22;

/** The page of a round that is being typed. */
export class LivePage {
  readonly #over: boolean;
  #laid: { readonly width: number; readonly height: number; readonly area: TextArea } | undefined;

  constructor(over: boolean) {
    this.#over = over;
  }

  draw(frame: Frame, { state, gauges, ghost, choosing, notice }: Live): void {
    const { code, source } = state.options;
    const lines = frame.height >= roomy.least ? roomy : tight;
    const width = Math.min(code ? widest.code : widest.prose, frame.width - margin - 1);
    const x = Math.max(1, Math.min((frame.width - width) >> 1, frame.width - width - margin));
    // The page is the same for every text, so that the modes stay put while they are gone through.
    const pageHeight = Math.min(tallest, frame.height - 2 * lines.border);
    const page = frame.centred({ width: frame.width, height: pageHeight });
    if (choosing && lines === roomy) drawModeBar(page, choosing);

    const around = lines.above + lines.below;
    const area = this.#areaFor(state, width + margin, pageHeight - lines.modes - around);
    const height = area.height + around;
    const top = Math.max(lines.modes, (pageHeight - height) >> 1);
    const block = page.region({ x, y: top, width, height });
    drawGauges(block, gauges);
    const room = { x, y: top + lines.above, width: width + margin, height: area.height };
    area.draw(page.region(room), state, ghost);
    if (source !== undefined && (lines === roomy || notice === undefined)) {
      const y = height - (lines === roomy ? 2 : 1);
      block.writeRight(y, truncate(`— ${source}`, width), Style.muted);
    }
    if (notice !== undefined) {
      page.writeCentred(top + height - 1, truncate(notice, page.width), Style.warning | Style.bold);
    }
  }

  #areaFor(state: State, width: number, height: number): TextArea {
    if (this.#laid?.width !== width || this.#laid.height !== height) {
      this.#laid = { width, height, area: new TextArea(state, width, height, this.#over) };
    }
    return this.#laid.area;
  }
}
