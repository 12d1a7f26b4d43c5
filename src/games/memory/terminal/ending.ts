// The results, which take the place of the cleared table.
import { sum } from "../../../engine/numbers.ts";
import { wrap } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { gamesWon, type Rivalry } from "../family/rivalries.ts";
import type { Result } from "../rules/rules.ts";
import { endingOf } from "../wording.ts";
import { bannerBlocks, bannerWords } from "./banner.ts";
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

const leastBannerRows = 6;

function textBlock(lines: readonly Line[]): Block {
  return {
    height: lines.length,
    draw(frame) {
      for (const [y, line] of lines.entries()) frame.writeCentred(y, line);
    },
  };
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

function heightOf(blocks: readonly Block[]): number {
  return sum(blocks.map(({ height }) => height + 1)) - 1;
}

export function drawEnding(frame: Frame, ending: Ending): void {
  const { view, result, rivalry, live } = ending;
  const winner = view.players.findIndex(({ name }) => name === result.winners[0]);
  const hue = result.winners.length > 1 ? Style.accent : playerHue(view.players, winner);
  const winners = result.winners.map((name) => shortName(name));
  const [headline, ...rest] = endingOf(view, { ...result, winners });
  const sentences = [...rest, ...gamesWon(rivalry, shortName)].flatMap((text) =>
    wrap(text, frame.width - 2),
  );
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
  const trophy = ending.art("memory/trophy").sprite("trophy");
  const banner = bannerBlocks(frame, rows, { trophy, hue, words: bannerWords(result, headline) });

  const blocks = [...banner, heading, standings, ...buttons];
  const gap = heightOf(blocks) <= frame.height ? 1 : 0;
  let y = gap * Math.floor((frame.height - heightOf(blocks)) / 2);
  for (const { height, draw } of blocks) {
    draw(frame.region({ x: 0, y, width: frame.width, height }));
    y += height + gap;
  }
}
