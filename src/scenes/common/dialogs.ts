import type { Choice, Question } from "../../contract/form.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd, truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { blockSize, drawDialog, type KeyHint } from "../../ui/terminal/widgets.ts";
import type { SceneStack } from "../stack/scene-stack.ts";
import { drawFooter } from "./footer.ts";
import { drawMoreButton, rowAfterKey, scrolledTop, selectedStyle } from "./lists.ts";

const widestText = 56;
const columnGap = 3;
/** The border and padding of a dialog, and the header and footer outside it. */
const surround = { width: 6, height: 6 };

function drawChoice(row: Frame, choice: Choice<unknown>, noteWidth: number, lit: boolean): void {
  const labelWidth = row.width - 3 - (noteWidth > 0 ? noteWidth + 1 : 0);
  const label = padEnd(truncate(choice.label, labelWidth), labelWidth + 1);
  const note = noteWidth > 0 ? padEnd(truncate(choice.note ?? "", noteWidth), noteWidth + 1) : "";
  if (lit) row.write(0, 0, `▸ ${label}${note}`, selectedStyle);
  else row.write(2, 0, [label, span(note, Style.muted)]);
}

/** A list over the current scene, which scrolls if it must. Esc gives undefined. */
export function choose<Answer>(
  stack: SceneStack,
  { title, text, choices, first = 0 }: Question<Answer>,
): Promise<Answer | undefined> {
  const widest = (texts: string[]) =>
    texts.reduce((most, each) => Math.max(most, textWidth(each)), 0);
  const labelsWidth = widest(choices.map(({ label }) => label));
  const notesWidth = widest(choices.map(({ note = "" }) => note));
  const listWidth = labelsWidth + 3 + (notesWidth > 0 ? notesWidth + columnGap : 0);
  let selected = first;
  let top: number | undefined;
  let rows = 1;

  function draw(frame: Frame, close: (answer: Answer) => void): void {
    const room = { width: frame.width - surround.width, height: frame.height - surround.height };
    const paragraph =
      text === undefined ? [] : [...wrap(text, Math.min(widestText, room.width)), ""];
    // The choices matter more than the end of a long message.
    const lines = paragraph.slice(0, Math.max(0, room.height - Math.min(2, choices.length)));
    rows = Math.min(choices.length, room.height - lines.length);
    top = scrolledTop(top ?? selected - Math.floor(rows / 2), selected, choices.length, rows);
    const width = Math.min(room.width, Math.max(listWidth, blockSize([title, ...lines]).width));
    const height = lines.length + rows;
    const heading =
      rows < choices.length
        ? `${title}${title.endsWith("?") ? "" : ":"} ${selected + 1} of ${choices.length}`
        : title;
    const inside = drawDialog(frame, { width, height }, heading);
    inside.writeLines(0, 0, lines);
    const noteWidth = Math.min(
      notesWidth,
      Math.max(width - labelsWidth - 4, Math.floor(width * 0.45)),
    );
    for (const [y, choice] of choices.slice(top, top + rows).entries()) {
      const area = { x: 0, y: lines.length + y, width, height: 1 };
      drawChoice(inside.region(area), choice, noteWidth, top + y === selected);
      inside.onClick(area, () => close(choice.answer));
    }
    const padded = frame.centred({ width, height: height + 2 });
    if (top > 0) drawMoreButton(padded, lines.length, "up");
    if (top + rows < choices.length) drawMoreButton(padded, height + 1, "down");
    const moving: KeyHint[] = choices.length > 1 ? [["↑↓", "move"]] : [];
    frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 }).clear();
    drawFooter(frame, [...moving, ["Enter", "choose"]], [["Esc", "back"]]);
  }

  return stack.show((close) => ({
    overlay: true,
    minimum: () => ({ width: 26, height: surround.height + 2 }),
    draw: (frame) => draw(frame, close),
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      const direct = choices.find(({ shortcut }) => shortcut === name.toLowerCase());
      if (direct) close(direct.answer);
      else if (name === "escape") close(undefined);
      else if (name === "enter" || name === "space") close(choices[selected]?.answer);
      else selected = rowAfterKey(name, selected, choices.length, rows) ?? selected;
      // A page key turns the whole page, wherever on it the selection was.
      if (name === "pageup") top = (top ?? 0) - rows;
      if (name === "pagedown") top = (top ?? 0) + rows;
    },
  }));
}

export async function tell(stack: SceneStack, title: string, text: string): Promise<void> {
  await choose(stack, { title, text, choices: [{ label: "OK", answer: true }] });
}
