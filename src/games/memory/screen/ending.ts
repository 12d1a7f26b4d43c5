// The results, which take the place of the cleared table.
import { sum } from "../../../engine/numbers.ts";
import { wrap } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { largeText } from "../../../ui/large-text.ts";
import { type Line, lineWidth, span } from "../../../ui/line.ts";
import { drawSprite, type Sprite, spriteSize } from "../../../ui/sprite.ts";
import { Style } from "../../../ui/style.ts";
import { type Rivalry, winsOf } from "../family/rivalries.ts";
import type { Result } from "../rules/rules.ts";
import { endingOf } from "../wording.ts";
import { playerHue } from "./colours.ts";
import { shortName } from "./scoreboard.ts";
import { type Block, type Piles, standingsBlock } from "./standings.ts";

export interface Ending extends Piles {
  readonly result: Result;
  /** With this game counted. */
  readonly rivalry: Rivalry | undefined;
  /** Whether to offer the next game. */
  readonly live: boolean;
}

/** The pixels between the trophy and the words beside it. */
const bannerGap = 3;
const leastBannerRows = 6;

function textBlock(lines: readonly Line[]): Block {
  return {
    height: lines.length,
    draw(frame) {
      for (const [y, line] of lines.entries()) frame.writeCentred(y, line);
    },
  };
}

function headToHead({ view, rivalry }: Ending): string[] {
  if (!rivalry || view.players.length < 2) return [];
  const wins = rivalry.players.map(({ name }) => `${shortName(name)} ${winsOf(rivalry, name)}`);
  const draws = rivalry.draws > 0 ? [count(rivalry.draws, "draw")] : [];
  return [`Games won: ${[...wins, ...draws].join(", ")}`];
}

function buttonsBlock(): Block {
  const again = span(" Play again ", Style.accent | Style.inverse | Style.bold);
  const others = span(" Other players ", Style.muted | Style.inverse);
  return {
    height: 1,
    draw(frame) {
      const x = Math.floor((frame.width - lineWidth([again, "  ", others])) / 2);
      frame.writeButton(frame.writeButton(x, 0, again, "enter") + 2, 0, others, "p");
    },
  };
}

/** The trophy, with the headline's first and last words in large letters beside it. */
function bannerBlock(frame: Frame, ending: Ending, words: string[], hue: Style, rows: number) {
  const trophy = ending.art("memory/trophy").sprite("trophy");
  const lines = words.map((word) => largeText(word));
  const written = lines.filter((line) => line !== undefined);
  const widthOf = (sprites: readonly Sprite[]) =>
    Math.max(0, ...sprites.map((sprite) => spriteSize(sprite).width + bannerGap));
  const trophyWidth = spriteSize(trophy).width;
  const fitted = written.length === lines.length && trophyWidth + widthOf(written) <= frame.width;
  const shown = fitted && !frame.ascii ? written : [];
  const textPixels = sum(shown.map((line) => line.rows.length + 1)) - 1;
  const pixels = Math.max(trophy.rows.length, textPixels);
  const width = trophyWidth + widthOf(shown);
  const scale = Math.floor(Math.min((2 * rows) / pixels, frame.width / width));
  if (scale < 1) return [];
  const draw = (room: Frame) => {
    const left = Math.floor((room.width - width * scale) / 2);
    drawSprite(room, left, ((pixels - trophy.rows.length) * scale) / 2, trophy, {
      scale,
      tint: hue,
    });
    let top = Math.floor((pixels - textPixels) / 2);
    for (const line of shown) {
      const x = left + (trophyWidth + bannerGap) * scale;
      drawSprite(room, x, (top * scale) / 2, line, { scale, tint: hue });
      top += line.rows.length + 1;
    }
  };
  return [{ height: Math.ceil((pixels * scale) / 2), draw }];
}

function bannerWords({ winners, scores }: Result, headline: string): string[] {
  if (scores.length === 1) return ["Well", "done!"];
  if (winners.length > 1) return ["A", "draw!"];
  const space = headline.lastIndexOf(" ");
  return [
    winners[0]?.startsWith("cpu:") ? "Computer" : headline.slice(0, space),
    headline.slice(space + 1),
  ];
}

function heightOf(blocks: readonly Block[]): number {
  return sum(blocks.map(({ height }) => height + 1)) - 1;
}

export function drawEnding(frame: Frame, ending: Ending): void {
  const { view, result, live } = ending;
  const winner = view.players.findIndex(({ name }) => name === result.winners[0]);
  const hue = result.winners.length > 1 ? Style.accent : playerHue(winner);
  const winners = result.winners.map((name) => shortName(name));
  const [headline, ...rest] = endingOf(view, { ...result, winners });
  const sentences = [...rest, ...headToHead(ending)].flatMap((text) => wrap(text, frame.width - 2));
  const heading = textBlock([
    span(headline, hue | Style.bold | Style.verbatim),
    ...sentences.map((text) => span(text, Style.verbatim)),
  ]);
  const buttons = live ? [buttonsBlock()] : [];

  // The piles may take what leaves room for the smallest banner, and the banner takes the rest.
  const free = frame.height - heightOf([heading, ...buttons]) - 1;
  const bannerShare = Math.max(leastBannerRows, Math.floor(frame.height / 4)) + 1;
  const standings = standingsBlock(frame, ending, free - bannerShare);
  const rows = Math.min(free - standings.height - 1, Math.floor(frame.height / 2));
  const banner = bannerBlock(frame, ending, bannerWords(result, headline), hue, rows);

  const blocks = [...banner, heading, standings, ...buttons];
  const gap = heightOf(blocks) <= frame.height ? 1 : 0;
  let y = gap * Math.floor((frame.height - heightOf(blocks)) / 2);
  for (const { height, draw } of blocks) {
    draw(frame.region({ x: 0, y, width: frame.width, height }));
    y += height + gap;
  }
}
