import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import type { Model } from "../model.ts";

/** The line beneath the maze. */
export function bannerLine({ banner, fading, potionLeft }: Model): Line {
  if (!banner) return "";
  const { kind, headline, detail } = banner;
  const boxed = (tone: Style, more = detail) => [
    span(` ${headline} `, tone | Style.inverse | Style.bold),
    ` ${more}`,
  ];
  switch (kind) {
    case "start":
      return boxed(Style.accent, "Press an arrow key to start");
    case "pause":
      return boxed(Style.accent, "Press an arrow key to go on");
    case "ready":
      return boxed(Style.accent);
    case "cleared":
      return boxed(Style.good);
    case "caught":
      return boxed(Style.bad);
    case "potion": {
      const tone = fading ? Style.warning : Style.cyan;
      const bar = meter(potionLeft, 20, tone);
      return [span(headline.padEnd(8), tone | Style.bold), ...bar, ` ${detail}`];
    }
    case "life":
      return span(headline, Style.good | Style.bold);
    case "coin":
      return [span(headline, Style.yellow | Style.bold), ` ${detail}`];
    case "demo":
      return span(headline, Style.muted);
  }
}
