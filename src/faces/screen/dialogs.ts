import { cycle } from "../../engine/lists.ts";
import { alignColumns, padEnd, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/frame.ts";
import { Style } from "../../ui/style.ts";
import { blockSize, drawDialog, hintLine, type KeyHint } from "../../ui/widgets.ts";
import type { Stage } from "./stage.ts";

export interface Choice<Answer> {
  readonly label: string;
  readonly answer: Answer;
  /** A key that picks it at once: as it is shown, and as it is named. */
  readonly shortcut?: readonly [shown: string, name: string];
}

export interface Question<Answer> {
  readonly title: string;
  readonly text?: string;
  /** The first is also what Esc gives. */
  readonly choices: readonly [Choice<Answer>, ...Choice<Answer>[]];
}

/** An overlay's keys take the footer from the scene beneath. */
export function drawOverlayKeys(frame: Frame, keys: readonly KeyHint[]): void {
  const footer = frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 });
  footer.clear();
  footer.writeCentred(0, hintLine(keys, frame.ascii));
}

/** A small menu over the current scene. */
export function choose<Answer>(
  stage: Stage,
  { title, text, choices }: Question<Answer>,
): Promise<Answer> {
  let [selected] = choices;
  const labels = alignColumns(
    choices.map(({ label, shortcut }) => [label, shortcut?.[0] ?? ""]),
    4,
  );
  const listSize = { width: blockSize(labels).width + 4, height: labels.length };

  return stage.show((close) => ({
    overlay: true,
    minimum: () => ({ width: listSize.width + 6, height: listSize.height + 4 }),
    draw(frame) {
      const paragraph =
        text === undefined ? [] : [...wrap(text, Math.min(56, frame.width - 6)), ""];
      // The choices matter more than the end of a long message.
      const lines = paragraph.slice(0, Math.max(0, frame.height - listSize.height - 5));
      const width = Math.max(listSize.width, blockSize(lines).width);
      const room = drawDialog(frame, { width, height: lines.length + listSize.height }, title);
      room.writeLines(0, 0, lines);
      for (const [index, label] of labels.entries()) {
        const lit = choices[index] === selected;
        const row = padEnd(`${lit ? "▸" : " "} ${label}`, width);
        room.write(
          0,
          lines.length + index,
          row,
          lit ? Style.accent | Style.inverse | Style.bold : Style.plain,
        );
      }
      const moving: KeyHint[] = choices.length > 1 ? [["↑↓", "move"]] : [];
      drawOverlayKeys(frame, [...moving, ["Enter", "choose"], ["Esc", "back"]]);
    },
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      const direct = choices.find(({ shortcut }) => shortcut?.[1] === name.toLowerCase());
      if (direct) close(direct.answer);
      else if (name === "escape") close(choices[0].answer);
      else if (name === "enter" || name === "space") close(selected.answer);
      else if (name === "up" || name === "shift+tab") selected = cycle(choices, selected, -1);
      else if (name === "down" || name === "tab") selected = cycle(choices, selected, 1);
    },
  }));
}

export function tell(stage: Stage, title: string, text: string): Promise<void> {
  return choose(stage, { title, text, choices: [{ label: "OK", answer: undefined }] });
}
