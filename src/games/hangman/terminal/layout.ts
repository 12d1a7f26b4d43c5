// Where each part of the screen stands. Nothing here changes from one guess to the next.
import { sum } from "../../../engine/numbers.ts";
import { wrap } from "../../../text/layout.ts";
import type { Area, Size } from "../../../ui/terminal/frame.ts";
import { alphabetFor, tilesOf } from "../board.ts";
import type { View } from "../rules/rules.ts";
import { sceneSize } from "./figure.ts";
import { keyRows, smallestKey } from "./keyboard.ts";
import { tilePitch } from "./tiles.ts";
import { tileRows, wordTiles } from "./word.ts";
import { wordCells, wordRows } from "./word-rows.ts";

export interface Layout {
  /** Left out where there is no room for it. */
  readonly scene: Area | undefined;
  /** For the tries left and the letters guessed: under the scene or beside it. */
  readonly facts: Area;
  /** For the keys, and afterwards for the review or a quiz's summary. */
  readonly panel: Area;
  readonly word: Area;
  /** The scale of the word's tiles. Without one, the word is text. */
  readonly tileScale: number | undefined;
  /** The caption and any clue. */
  readonly about: Area;
  readonly message: Area;
}

export const leastWidth = 40;
/** From this width, the keys stand beside the scene. */
const wideFrom = 54;
const widestText = 76;
const mostClueRows = 3;
const messageRows = 2;

interface Plan {
  /** 0 leaves the scene out. */
  readonly sceneScale: number;
  readonly tileScale: number | undefined;
  /** The rows that a row of keys takes under the word. */
  readonly keyHeight: number;
}

function plan(sceneScale: number, tileScale: number | undefined, keyHeight = 1): Plan {
  return { sceneScale, tileScale, keyHeight };
}

const barest = plan(0, undefined);

/** From the most handsome to the most cramped. */
const plans: readonly Plan[] = [
  ...[4, 3, 2].flatMap((sceneScale) => [plan(sceneScale, 2, 3), plan(sceneScale, 1, 3)]),
  plan(3, 0, 3),
  plan(2, 0, 3),
  plan(1, 1, 3),
  plan(1, 1, 2),
  plan(1, 0, 3),
  plan(1, 0, 2),
  plan(1, undefined, 2),
  plan(1, undefined),
  plan(0, undefined, 2),
  barest,
];

export function clueRows({ clue }: View, width: number): string[] {
  return clue === undefined ? [] : wrap(`Clue: ${clue}`, textWidthIn(width)).slice(0, mostClueRows);
}

export function textWidthIn(width: number): number {
  return Math.min(widestText, width - 2);
}

function wordHeight(view: View, scale: number | undefined, width: number): number {
  if (scale === undefined) {
    return wordRows(wordCells(tilesOf(view)), textWidthIn(width)).length;
  }
  const rows = tileRows(wordTiles(tilesOf(view)), scale, width);
  return (rows?.length ?? Infinity) * tilePitch(scale).height;
}

/** The rows of the top, the word, what is said about it, the message, and any keys beneath. */
function heightsOf(
  view: View,
  { sceneScale, tileScale, keyHeight }: Plan,
  width: number,
): number[] {
  const sceneRows = sceneSize.height * sceneScale;
  const middle = [
    wordHeight(view, tileScale, width),
    1 + clueRows(view, width).length,
    messageRows,
  ];
  if (width >= wideFrom && sceneScale > 0) {
    const leavesKeysRoom = width >= (sceneSize.width + 24) * sceneScale;
    return [leavesKeysRoom ? sceneRows + 2 : Infinity, ...middle];
  }
  const pitch = keyHeight === 1 ? smallestKey : { width: 4, height: keyHeight };
  const keys = keyRows(alphabetFor(view).length, pitch, width) * keyHeight;
  return [sceneScale > 1 ? Infinity : Math.max(2, sceneRows), ...middle, Math.max(3, keys)];
}

export function leastRoom(view: View): Size {
  return { width: leastWidth, height: sum(heightsOf(view, barest, leastWidth)) };
}

/** Full-width areas of some heights, with spare rows between the first of them. */
function stack(heights: readonly number[], { width, height }: Size): Area[] {
  const gaps = Math.max(0, Math.min(heights.length - 1, height - sum(heights)));
  let y = Math.max(0, Math.floor((height - sum(heights) - gaps) / 2));
  return heights.map((rows, index) => {
    const area = { x: 0, y, width, height: rows };
    y += rows + (index < gaps ? 1 : 0);
    return area;
  });
}

/** The scene with the facts under it, and the panel beside both. */
function wideTop(top: Area, scene: Size, scale: number): Pick<Layout, "scene" | "facts" | "panel"> {
  const gap = top.width > 70 ? 4 * scale : 1;
  const width = Math.min(scale === 1 ? 47 : 75, top.width - scene.width - gap - 2);
  const x = Math.floor((top.width - scene.width - gap - width) / 2);
  return {
    scene: { ...scene, x, y: top.y },
    facts: { x, y: top.y + scene.height, width: scene.width, height: 2 },
    panel: { ...top, x: x + scene.width + gap, width },
  };
}

export function layOut(view: View, room: Size, largestTile: number): Layout {
  const fits = (each: Plan) =>
    (each.tileScale ?? 0) <= largestTile && sum(heightsOf(view, each, room.width)) <= room.height;
  const chosen = plans.find(fits) ?? barest;
  const { sceneScale, tileScale } = chosen;
  const areas = stack(heightsOf(view, chosen, room.width), room);
  const [top, word, about, message, panel] = areas as [Area, Area, Area, Area, Area | undefined];
  const lower = { word, tileScale, about, message };
  const size = { width: sceneSize.width * sceneScale, height: sceneSize.height * sceneScale };
  if (!panel) return { ...lower, ...wideTop(top, size, sceneScale) };
  if (sceneScale === 0) return { ...lower, scene: undefined, facts: top, panel };
  const x = Math.floor((room.width - leastWidth) / 2);
  const facts = {
    x: x + size.width + 1,
    y: top.y + 2,
    width: leastWidth - size.width - 1,
    height: 7,
  };
  return { ...lower, scene: { ...size, x, y: top.y }, facts, panel };
}
