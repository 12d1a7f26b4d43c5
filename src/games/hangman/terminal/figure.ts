// The gallows and the figure, under a sun that sets as the tries run out.
import type { Art } from "../../../ui/terminal/art.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { drawSprite, fillPixels } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { usualTries } from "../rules/choices.ts";
import type { Guess, View } from "../rules/rules.ts";
import { stageOf } from "../rules/stage.ts";

/** In cells, at a scale of 1. */
export const sceneSize: Size = { width: 24, height: 10 };

/** How the figure takes the last guess. `progress` goes from 0 to 1, where it is still again. */
export interface Reaction {
  readonly to: Guess["type"] | undefined;
  readonly progress: number;
}

const limbs = ["body", "left arm", "right arm", "left leg", "right leg"];

/** The head's top left, in pixels. */
const hanging = { x: 10, y: 3 };
const standing = { x: 14, y: 4 };

type Put = (name: string, x: number, y: number) => void;

function moodOf({ state, triesLeft }: View, stage: number, { to, progress }: Reaction): string {
  if (state === "lost") return "sad";
  if (progress < 1) return to === "hit" ? "winking" : "scared";
  if (triesLeft === 1) return "scared";
  return stage > usualTries / 2 ? "calm" : "uneasy";
}

function drawHanging(put: Put, view: View, stage: number, reaction: Reaction): void {
  if (stage === usualTries) return;
  const { to, progress } = reaction;
  const sway = to === "miss" ? Math.sin(progress * 4 * Math.PI) * 1.4 * (1 - progress) : 0;
  put(`head ${moodOf(view, stage, reaction)}`, hanging.x + Math.round(sway / 2), hanging.y);
  for (const limb of limbs.slice(0, usualTries - stage - 1)) {
    put(limb, hanging.x - 1 + Math.round(sway), hanging.y + 7);
  }
}

function drawCheering(put: Put, { progress }: Reaction): void {
  const { x } = standing;
  const y = standing.y - Math.round(2 * Math.abs(Math.sin(progress * 3 * Math.PI)));
  put("head happy", x, y);
  put("arms up", x - 2, y + 3);
  for (const limb of ["body", "left leg", "right leg"]) put(limb, x - 1, y + 7);
}

function drawSky(frame: Frame, put: Put, { state }: View, stage: number): void {
  if (!frame.coloured) return;
  const night = state === "lost";
  const whole = { x: 0, y: 0, width: frame.width, height: 2 * frame.height };
  fillPixels(frame, whole, night ? Style.purple : Style.sky);
  if (night) {
    put("moon", 19, 1);
    put("stars", 18, 7);
  } else if (state === "won") {
    put("sun", 6, 7);
  } else {
    put("cloud", 17, 5);
    put("sun", 19, 1 + Math.round(2.8 * (usualTries - stage)));
  }
}

/** Fills a frame that is a whole multiple of `sceneSize`. */
export function drawScene(frame: Frame, art: Art, view: View, reaction: Reaction): void {
  const stage = stageOf(view.triesLeft, view.tries);
  const won = view.state === "won";
  if (frame.ascii) {
    const { rows } = art.sprite(`text ${won ? "won" : stage}`);
    // Text cannot grow, so it stands at the bottom, next to what is written under it.
    const x = Math.floor((frame.width - (rows.at(-1)?.length ?? 0)) / 2);
    frame.writeLines(x, frame.height - rows.length, rows, won ? Style.good : Style.yellow);
    return;
  }
  const scale = frame.width / sceneSize.width;
  const put: Put = (name, x, y) =>
    drawSprite(frame, x * scale, (y * scale) / 2, art.sprite(name), { scale });
  drawSky(frame, put, view, stage);
  put("gallows", 0, 0);
  if (won) drawCheering(put, reaction);
  else drawHanging(put, view, stage, reaction);
}
