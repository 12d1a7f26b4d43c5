import { Frame, type Size } from "../../../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import type { Layout } from "../../keyboard/layout.ts";
import { NextKeys } from "../../keyboard/next-keys.ts";
import type { State } from "../../rules/state.ts";
import { KeyboardPicture } from "./picture.ts";
import { type Scale, scaleFor, sizeAt } from "./scale.ts";

const captionLines = 1;
/** The finger's name begins this far left of the middle, so that it stays put from key to key. */
const captionIndent = 11;

/** The room that the guide takes of so much, or undefined if that is too little. */
export function guideSize({ width, height }: Size): Size | undefined {
  const scale = scaleFor({ width, height: height - captionLines });
  return scale && { width, height: sizeAt(scale).height + captionLines };
}

/** Copies a picture's cells, which is far quicker than drawing sixty keys at every keystroke. */
function stamp(frame: Frame, { cells: picture }: Frame): void {
  const { cells, origin } = frame;
  for (let y = 0; y < Math.min(picture.height, frame.height); y++) {
    const [from, to] = [y * picture.width, (origin.y + y) * cells.width + origin.x];
    for (let x = 0; x < Math.min(picture.width, frame.width); x++) {
      cells.glyphs[to + x] = picture.glyphs[from + x] ?? " ";
      cells.styles[to + x] = picture.styles[from + x] ?? Style.plain;
    }
  }
}

/** The on-screen keyboard during a round, with a line above it that names the next finger. */
export class Guide {
  readonly #layout: Layout;
  readonly #taught: string | undefined;
  readonly #keys: NextKeys;
  #drawn: { scale: Scale; picture: KeyboardPicture; unlit: Frame } | undefined;

  constructor(layout: Layout, taught?: string) {
    this.#layout = layout;
    this.#taught = taught;
    this.#keys = new NextKeys(layout);
  }

  draw(frame: Frame, state: State): void {
    const scale = scaleFor({ width: frame.width, height: frame.height - captionLines });
    if (!scale) return;
    const { picture, unlit } = this.#pictureAt(scale, frame);
    const { width, height } = unlit;
    const keys = frame.region({ x: (frame.width - width) >> 1, y: captionLines, width, height });
    const { next, name, how } = this.#keys.stepFor(state);
    stamp(keys, unlit);
    picture.drawLights(keys, { next, mistake: this.#keys.mistakeIn(state) });

    const caption: Line = [span(name, Style.accent | Style.bold | Style.verbatim), "  ", how];
    const wanted = (frame.width >> 1) - captionIndent - lineWidth(name);
    const x = Math.max(0, Math.min(wanted, frame.width - lineWidth(caption)));
    frame.write(x, 0, caption, Style.verbatim);
  }

  #pictureAt(scale: Scale, { ascii, coloured }: Frame) {
    const drawn = this.#drawn;
    const same = drawn?.scale.pitch === scale.pitch && drawn.scale.lines === scale.lines;
    if (same && drawn.unlit.ascii === ascii && drawn.unlit.coloured === coloured) return drawn;
    const picture = new KeyboardPicture(this.#layout, scale, coloured, this.#taught);
    const unlit = Frame.blank(sizeAt(scale), ascii, coloured);
    picture.drawKeys(unlit);
    this.#drawn = { scale, picture, unlit };
    return this.#drawn;
  }
}
