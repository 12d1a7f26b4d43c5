import stripAnsi from "strip-ansi";

// Besides controls: the marks that reorder the text around them, and halves of characters.
const unsafe = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const plainAscii = /^[ -~]*$/;

/** One line of anyone's text with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  if (plainAscii.test(text)) return text;
  return stripAnsi(text)
    .replace(/[\t\n]/g, " ")
    .replace(unsafe, "");
}

/** The same for several lines: line feeds and tabs stay. */
export function printableLines(text: string): string {
  return stripAnsi(text).replace(unsafe, (found) =>
    found === "\n" || found === "\t" ? found : "",
  );
}

/** JSON that is safe to print: `JSON.stringify` alone lets DEL and the C1 controls through. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (plainAscii.test(json)) return json;
  return json.replace(unsafe, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
