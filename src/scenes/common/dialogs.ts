import type { Question } from "../../contract/form.ts";
import { clamp } from "../../engine/numbers.ts";
import { alignColumns, padEnd, truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/frame.ts";
import { Style } from "../../ui/style.ts";
import { blockSize, drawDialog, hintLine, type KeyHint } from "../../ui/widgets.ts";
import type { SceneStack } from "../stack/scene-stack.ts";

const widestText = 56;
/** The border and padding of a dialog, and the header and footer outside it. */
const surround = { width: 6, height: 6 };

/** An overlay's keys take the footer from the scene beneath. */
function drawKeys(frame: Frame, several: boolean): void {
  const moving: KeyHint[] = several ? [["↑↓", "move"]] : [];
  const footer = frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 });
  footer.clear();
  footer.writeCentred(0, hintLine([...moving, ["Enter", "choose"], ["Esc", "back"]], frame.ascii));
}

/** A list over the current scene, which scrolls if it must. Esc gives undefined. */
export function choose<Answer>(
  stack: SceneStack,
  { title, text, choices, first = 0 }: Question<Answer>,
): Promise<Answer | undefined> {
  const labels = alignColumns(
    choices.map(({ label, note = "" }) => [label, note]),
    4,
  );
  let selected = first;
  let top = 0;

  function draw(frame: Frame): void {
    const room = { width: frame.width - surround.width, height: frame.height - surround.height };
    const paragraph =
      text === undefined ? [] : [...wrap(text, Math.min(widestText, room.width)), ""];
    // The choices matter more than the end of a long message.
    const lines = paragraph.slice(0, Math.max(0, room.height - Math.min(2, labels.length)));
    const rows = Math.min(labels.length, room.height - lines.length);
    top = clamp(top, selected - rows + 1, selected);
    const width = Math.min(
      room.width,
      Math.max(blockSize(labels).width + 3, blockSize([title, ...lines]).width),
    );
    const heading = rows < labels.length ? `${title}: ${selected + 1} of ${labels.length}` : title;
    const inside = drawDialog(frame, { width, height: lines.length + rows }, heading);
    inside.writeLines(0, 0, lines);
    for (const [y, label] of labels.slice(top, top + rows).entries()) {
      const lit = top + y === selected;
      const row = padEnd(truncate(`${lit ? "▸" : " "} ${label}`, width), width);
      inside.write(
        0,
        lines.length + y,
        row,
        lit ? Style.accent | Style.inverse | Style.bold : Style.plain,
      );
    }
    drawKeys(frame, choices.length > 1);
  }

  return stack.show((close) => ({
    overlay: true,
    minimum: () => ({ width: 26, height: surround.height + 2 }),
    draw,
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      const direct = choices.find(({ shortcut }) => shortcut === name.toLowerCase());
      if (direct) close(direct.answer);
      else if (name === "escape") close(undefined);
      else if (name === "enter" || name === "space") close(choices[selected]?.answer);
      else if (name === "up" || name === "shift+tab")
        selected = (selected + choices.length - 1) % choices.length;
      else if (name === "down" || name === "tab") selected = (selected + 1) % choices.length;
    },
  }));
}

export async function tell(stack: SceneStack, title: string, text: string): Promise<void> {
  await choose(stack, { title, text, choices: [{ label: "OK", answer: true }] });
}
