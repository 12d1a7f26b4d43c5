import { on, Style } from "../../../ui/terminal/style.ts";
import type { Model } from "../model.ts";
import type { EnemyName, EnemyView, MazeView } from "../rules/types.ts";

/** How something in the maze looks, at each size. */
export interface Look {
  /** Three characters, which fill a corridor. */
  readonly text: string;
  /** For a corridor of two columns, if the first two will not do. */
  readonly narrow?: string;
  readonly style: Style;
  /** A sprite of `maze/cast`, for a large window. */
  readonly picture: string;
  readonly tint: Style;
  readonly mirrored?: boolean;
}

interface Character {
  readonly text: string;
  /** Of its letter, and of its picture. */
  readonly style: Style;
  readonly tint: Style;
}

const solid = Style.inverse | Style.bold;

export const cast: Readonly<Record<EnemyName, Character>> = {
  Hound: { text: "[H]", style: Style.red | solid, tint: Style.red },
  Stoat: { text: "<S>", style: Style.magenta | solid, tint: Style.magenta },
  Fox: {
    text: "/F\\",
    style: Style.white | on(Style.brown) | Style.bold,
    tint: Style.orange,
  },
  // Plain green turns as blue as the walls in the colour-blind theme.
  Crow: { text: "{C}", style: Style.black | on(Style.lime), tint: Style.lime },
};

/** The eyes look the way that the player is going. */
const eyes = { up: "^", down: "v", left: "<", right: ">" };
const facing = { up: "player up", down: "player down", left: "player side", right: "player side" };

export const coinLook: Look = {
  text: "($)",
  narrow: "$",
  style: Style.yellow | Style.bold,
  picture: "coin",
  tint: Style.orange,
};

export function potionLook(ascii: boolean): Look {
  const text = ascii ? "O" : "◆";
  return { text, style: Style.cyan | Style.bold, picture: "potion", tint: Style.cyan };
}

/** `flash` draws the eye to the player at the start and the end of a life. */
export function playerLook(view: MazeView, flash: boolean, coloured: boolean): Look {
  const { player, phase, dotsLeft } = view;
  const { heading, state } = player;
  const body = coloured ? Style.black | on(Style.gold) | Style.bold : solid;
  const style = flash ? Style.bold : body;
  const tint = flash ? Style.plain : Style.gold;
  if (state === "dead")
    return {
      text: "x_x",
      narrow: "xx",
      style: Style.bad | (flash ? Style.bold : solid),
      picture: "dead",
      tint,
    };
  if (phase === "cleared")
    return { text: "^o^", narrow: "^^", style: body, picture: "cheering", tint };
  const eye = heading ? eyes[heading] : "o";
  // The mouth opens and shuts with each dot.
  const isOpen = heading !== null && dotsLeft % 2 === 1;
  const mouth = state === "invincible" ? "w" : isOpen ? "o" : "_";
  const picture = heading ? facing[heading] : "player";
  return {
    text: `${eye}${mouth}${eye}`,
    narrow: eye + eye,
    style,
    picture,
    tint,
    mirrored: heading === "left",
  };
}

/** Without colour only the player is a solid block, hunters are bold, and those that run are faint. */
export function enemyLook(
  { name, state }: EnemyView,
  { view, fading }: Model,
  coloured: boolean,
): Look {
  if (state === "defeated") {
    return { text: " x ", style: Style.muted, picture: "defeated", tint: Style.muted };
  }
  if (state !== "running") {
    const { text, tint } = cast[name];
    const style = coloured ? cast[name].style : Style.bold | Style.underline;
    const narrow = `${name.charAt(0)}!`;
    return { text, narrow, style, picture: name, tint };
  }
  const initial = name.charAt(0).toLowerCase();
  const alarmed = fading && view.potion.ticksLeft % 4 < 2;
  const tint = alarmed ? Style.warning : coloured ? Style.cyan : Style.muted;
  return {
    text: fading ? `!${initial}!` : `~${initial}~`,
    style: tint | (coloured || alarmed ? Style.bold : Style.plain),
    picture: fading ? "fading" : "running",
    tint,
  };
}
