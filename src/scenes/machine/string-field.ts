import { graphemes, textWidth } from "../../text/graphemes.ts";
import { printable } from "../../text/printable.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";

const longest = 10_000;
const prompt = "String: ";

/** The first line of what was pasted. */
export function pastedLine(text: string): string {
  const [line = ""] = text
    .slice(0, longest)
    .trim()
    .split(/[\r\n]/);
  return printable(line);
}

/** Where a whole string is typed. */
export class StringField {
  text = "";

  input(input: Input): void {
    if (input.kind === "paste") this.text += pastedLine(input.text);
    if (input.kind !== "key") return;
    if (input.name === "backspace") this.text = graphemes(this.text).slice(0, -1).join("");
    else if (input.name === "delete-word") this.text = this.text.replace(/\S*\s*$/, "");
    else if (this.text.length < longest) this.text += input.text ?? "";
  }

  draw(frame: Frame): void {
    frame.clear();
    const room = Math.min(60, frame.width - prompt.length - 4);
    const characters = graphemes(this.text).slice(-room);
    while (textWidth(characters.join("")) >= room) characters.shift();
    const [x, y] = [
      Math.floor((frame.width - room - prompt.length) / 2),
      Math.floor(frame.height / 2),
    ];
    const start = frame.write(x, y, prompt, Style.accent | Style.bold);
    frame.write(start, y, " ".repeat(room), Style.underline);
    const typed = span(characters.join(""), Style.bold | Style.underline | Style.verbatim);
    frame.placeCursor(frame.write(start, y, typed), y);
  }
}
