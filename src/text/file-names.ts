// Any text as a name that Linux, macOS and Windows all allow for a file.
import { printable } from "./printable.ts";

/** With room for an ending, and for the suffix of a temporary file. */
const mostBytes = 180;
const toFullWidth = 0xfee0;

/** Reserved signs, a first dot, and the first letter of one of Windows' devices. */
const forbidden = /[<>:"/\\|?*]|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./gi;
const standIns = /[＜＞：＂／＼｜？＊]|^[．ＣＰＡＮＬｃｐａｎｌ]/g;

/** What may not be in a name becomes its full-width twin, which reads the same: `1: Start` is `1： Start`. */
export function toFileName(text: string): string {
  const characters = [...printable(text).normalize().trim()].slice(0, mostBytes);
  const allowed = () =>
    characters
      .join("")
      .trimEnd()
      .replace(forbidden, (sign) => String.fromCharCode(sign.charCodeAt(0) + toFullWidth));
  while (new TextEncoder().encode(allowed()).length > mostBytes) characters.pop();
  return allowed() || "untitled";
}

export function fromFileName(name: string): string {
  return name.replace(standIns, (sign) => String.fromCharCode(sign.charCodeAt(0) - toFullWidth));
}

/** `Week 3`, `Week 3 (2)` and so on, without end. */
export function* numberedNames(name: string): Generator<string, never> {
  const stem = fromFileName(toFileName(name));
  yield stem;
  // A name that was cut to the limit needs room for its number.
  const shorter = fromFileName(toFileName(`(0000) ${stem}`)).slice("(0000) ".length);
  for (let number = 2; ; number++) yield `${shorter} (${number})`;
}
