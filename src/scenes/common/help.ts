import { textWidth } from "../../text/graphemes.ts";
import { padEnd, wrap } from "../../text/layout.ts";
import type { Help } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { type KeyHint, keyLabel } from "../../ui/terminal/widgets.ts";
import type { SceneStack } from "../stack/scene-stack.ts";
import { read } from "./reader.ts";

function keyLines(keys: readonly KeyHint[], width: number, ascii: boolean): Line[] {
  const column = Math.max(...keys.map(([label]) => textWidth(keyLabel(label, ascii)))) + 3;
  return keys.flatMap(([label, action]) =>
    wrap(action, Math.max(10, width - column)).map((part, index) => [
      span(padEnd(index === 0 ? keyLabel(label, ascii) : "", column), Style.accent | Style.bold),
      part,
    ]),
  );
}

export function showHelp(stack: SceneStack, name: string, { about, keys }: Help): Promise<void> {
  return read(stack, `${name} help`, (width, ascii) => [
    ...about.flatMap((paragraph) => [...wrap(paragraph, width), ""]),
    ...keyLines(keys, width, ascii),
  ]);
}
