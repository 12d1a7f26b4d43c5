// A card in pixels, with a sprite on its face.
import type { Art } from "../../../ui/terminal/art.ts";
import type { Area, Frame } from "../../../ui/terminal/frame.ts";
import { drawSprite, fillPixels } from "../../../ui/terminal/sprite.ts";
import { on, Style, type Tone } from "../../../ui/terminal/style.ts";
import type { Picture } from "../decks.ts";
import type { SpriteSize } from "./grids.ts";
import { bareColumns, type Look } from "./look.ts";

export type ArtReader = (name: string) => Art;

/** Fills an area whose rows may end in a half, grown by some pixels on every side. */
function fill(frame: Frame, { x, y, width, height }: Area, tone: Style, grown = 0): void {
  const pixels = { x: x - grown, y: 2 * y - grown, width: width + 2 * grown };
  fillPixels(frame, { ...pixels, height: 2 * height + 2 * grown }, tone);
}

function drawRing(frame: Frame, { x, y, width, height }: Area, tone: Style): void {
  for (const top of [y - 0.5, y + height]) fill(frame, { x, y: top, width, height: 0.5 }, tone);
  for (const left of [x - 1, x + width]) fill(frame, { x: left, y, width: 1, height }, tone);
}

function writeInMiddle(frame: Frame, area: Area, text: string, style: Style): void {
  if (text.length > area.width) return;
  const x = area.x + Math.floor((area.width - text.length) / 2);
  frame.write(x, Math.floor(area.y + area.height / 2 - 0.25), text, style);
}

/** Each back names its place, so that the board needs no labels. */
function drawBack(frame: Frame, area: Area, { place, underCursor, hue }: Look): void {
  const tone = underCursor ? hue : Style.navy;
  const bordered = area.height >= 4 && area.width >= 7;
  fill(frame, area, bordered && !underCursor ? Style.blue : tone);
  if (bordered) fill(frame, area, tone, -1);
  const ink = underCursor ? Style.white | Style.bold : Style.sky;
  writeInMiddle(frame, area, underCursor ? `► ${place} ◄` : place, ink | on(tone));
}

/** Draws a picture on its backdrop. */
export function drawFace(
  frame: Frame,
  area: Area,
  { name, backdrop = "white" }: Picture,
  { width, height, scale }: SpriteSize,
  art: ArtReader,
): void {
  fill(frame, area, Style[backdrop as Tone]);
  const top = area.y + Math.floor(area.height - (height * scale) / 2) / 2;
  const strip = frame.region({ x: area.x, y: 0, width: area.width, height: frame.height });
  const sprite = art(`memory/pictures-${height}`).sprite(name);
  drawSprite(strip, Math.floor((area.width - width * scale) / 2), top, sprite, { scale });
}

/** `drawPicture` draws the face in the area that it is given. */
export function drawPictureCard(
  frame: Frame,
  whole: Area,
  look: Look,
  drawPicture: (area: Area, image: number) => void,
): void {
  const { side, image, underCursor, hue } = look;
  const bare = bareColumns(look, whole.width);
  const area = { ...whole, x: whole.x + bare, width: whole.width - 2 * bare };
  if (side === "pair" || (underCursor && side !== "back")) drawRing(frame, whole, hue);
  if (side === "gone") writeInMiddle(frame, whole, "•", hue);
  else if (image === null) drawBack(frame, area, look);
  else drawPicture(area, image);
}
