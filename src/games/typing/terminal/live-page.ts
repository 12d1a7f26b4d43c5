import { truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { type Line, lineWidth } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Model } from "../controls/model.ts";
import type { State } from "../rules/state.ts";
import { drawGauges } from "./gauges.ts";
import { type Guide, guideSize } from "./keyboard/guide.ts";
import type { LessonPanel } from "./lesson-panel.ts";
import { margin } from "./row.ts";
import { TextArea } from "./text-area.ts";

/** What the page shows beside the model. */
export interface Extras {
  /** Draws the two lines at the top, where the page has room for them: the modes, or a chapter. */
  readonly drawTop?: ((frame: Frame) => void) | undefined;
  readonly notice?: string | undefined;
  /** Shown where a notice would be, when there is none. */
  readonly tip?: Line | undefined;
}

/** What the page is made of for a whole round. */
export interface PageParts {
  readonly over: boolean;
  readonly panel?: LessonPanel | undefined;
  readonly guide?: (() => Guide) | undefined;
}

/** Where everything goes in a frame of one size. Heights are in lines, and 0 leaves a part out. */
interface Arrangement {
  /** The size, and the choice of a keyboard, that it was made for. */
  readonly size: string;
  readonly pageHeight: number;
  readonly x: number;
  readonly width: number;
  readonly top: number;
  readonly panel: number;
  /** The lines of the gauges above the text, and of the source and the notice below it. */
  readonly above: number;
  readonly below: number;
  readonly guide: number;
  readonly area: TextArea;
}

const widest = { prose: 70, tall: 90, code: 100 };
const heights = { roomy: 18, usualPage: 22, tall: 36 };
const shareOfTallWindow = 0.84;
/** Enough for one row of the text and its copy, and for two. */
const textLines = { least: 2, wanted: 4, beforeLargeKeys: 8 };

/** Hands out a page's lines to its parts, the most needed first. */
function budget(lines: number) {
  let left = lines;
  return {
    left: () => left,
    take(wanted: number): number {
      const given = wanted <= left ? wanted : 0;
      left -= given;
      return given;
    },
  };
}

/** The page of a round that is being typed. It fits any frame of 32×4 or more. */
export class LivePage {
  readonly #parts: PageParts;
  #arranged: Arrangement | undefined;

  constructor(parts: PageParts) {
    this.#parts = parts;
  }

  /** Whether a keyboard that nobody asked for fills the spare room of this window. */
  get hasKeyboard(): boolean {
    return (this.#arranged?.guide ?? 0) > 0;
  }

  draw(frame: Frame, model: Model, extras: Extras): void {
    const { round: state, gauges, ghost, goal } = model;
    const { drawTop } = extras;
    const arranged = this.#arrangementFor(frame, state, model.keyboard.shown);
    const { pageHeight, x, width, top, panel, above, below, guide, area } = arranged;
    const page = frame.centred({ width: frame.width, height: pageHeight });
    if (top > 0) drawTop?.(page.region({ x: 0, y: 0, width: page.width, height: top }));

    const spare = pageHeight - top - panel - above - area.height - below - guide;
    const gap = panel > 0 && spare > 0 ? 1 + (spare >> 3) : 0;
    const height = panel + gap + above + area.height + below;
    // A keyboard that would touch the footer is lifted off it, if a line is left over.
    const lift = guide > 0 && pageHeight === frame.height && spare > gap ? 1 : 0;
    let y = Math.max(top, (pageHeight - guide - lift - height + (guide > 0 ? top : 0)) >> 1);
    if (goal && panel > 0)
      this.#parts.panel?.draw(page.region({ x, y, width, height: panel }), goal);
    y += panel + gap;
    drawGauges(page.region({ x, y, width, height: 1 }), gauges);
    y += above;
    area.draw(page.region({ x, y, width: width + margin, height: area.height }), state, ghost);
    y += area.height;
    const beneath = page.region({ x: 0, y, width: page.width, height: below });
    this.#drawBelow(beneath, arranged, state, extras);
    if (guide > 0) {
      const keys = { x: 0, y: pageHeight - guide - lift, width: page.width, height: guide };
      this.#parts.guide?.().draw(page.region(keys), state);
    }
  }

  #drawBelow(frame: Frame, { x, width }: Arrangement, state: State, { notice, tip }: Extras): void {
    const { source } = state.options;
    const last = frame.height - 1;
    const shownTip = tip !== undefined && lineWidth(tip) <= frame.width ? tip : undefined;
    if (source !== undefined && (last > 0 || (notice ?? shownTip) === undefined)) {
      const line = frame.region({ x, y: Math.max(0, last - 1), width, height: 1 });
      line.writeRight(0, truncate(`— ${source}`, width), Style.muted);
    }
    if (notice !== undefined) {
      frame.writeCentred(last, truncate(notice, frame.width), Style.warning | Style.bold);
    } else if (shownTip !== undefined) {
      frame.writeCentred(last, shownTip);
    }
  }

  #arrangementFor(frame: Frame, state: State, keyboard: boolean | undefined): Arrangement {
    const size = `${frame.width}×${frame.height} ${keyboard}`;
    if (this.#arranged?.size === size) return this.#arranged;
    const { guide } = this.#parts;
    const without = this.#arrange(frame, state, keyboard === true);
    const mayFill = guide && keyboard === undefined && frame.height >= heights.tall;
    const filled = mayFill ? this.#arrange(frame, state, true) : undefined;
    const costsNoText = filled?.area.height === without.area.height;
    this.#arranged = { ...(filled && costsNoText ? filled : without), size };
    return this.#arranged;
  }

  #arrange(frame: Frame, state: State, withKeyboard: boolean): Omit<Arrangement, "size"> {
    const { over, panel: lessonPanel } = this.#parts;
    const isTall = frame.height >= heights.tall;
    const wanted = state.options.code ? widest.code : isTall ? widest.tall : widest.prose;
    const width = Math.min(wanted, frame.width - margin - 1);
    const x = Math.max(1, Math.min((frame.width - width) >> 1, frame.width - width - margin));
    const isRoomy = frame.height >= heights.roomy;
    const isCrowded = (withKeyboard || lessonPanel) && frame.height <= heights.usualPage;
    // The page is the same for every text, so that the modes stay put while they are gone through.
    const usual = Math.max(heights.usualPage, Math.round(frame.height * shareOfTallWindow));
    const pageHeight = Math.min(usual, frame.height - (isRoomy && !isCrowded ? 2 : 0));

    const lines = budget(pageHeight);
    let text = lines.take(textLines.least);
    let [above, below] = [lines.take(1), lines.take(1)];
    let panel = lessonPanel ? lines.take(1) : 0;
    const guideIn = (height: number) =>
      withKeyboard ? (guideSize({ width: frame.width, height })?.height ?? 0) : 0;
    let guide = lines.take(guideIn(Math.min(lines.left(), 6)));
    if (lessonPanel) panel += lines.take(lessonPanel.heightAt(width) - 1) || lines.take(1);
    text += lines.take(textLines.wanted - textLines.least);
    let top = isRoomy ? lines.take(2) : 0;
    if (isRoomy) {
      above += lines.take(1);
      top += top > 0 ? lines.take(1) : 0;
      text += lines.take(1);
      below += lessonPanel ? 0 : lines.take(2);
    }
    const spareForKeys = lines.left() - (textLines.beforeLargeKeys - text);
    if (guide > 0 && spareForKeys > 0) guide += lines.take(guideIn(guide + spareForKeys) - guide);
    const area = new TextArea(state, width + margin, text + lines.left(), over);
    return { pageHeight, x, width, top, panel, above, below, guide, area };
  }
}
