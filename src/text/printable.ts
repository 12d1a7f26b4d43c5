import stripAnsi from "strip-ansi";

// Besides controls: the marks that reorder the text around them, and halves of characters.
// They are given as ranges, since a Unicode property is slow to look up at every start.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it is to find
const unsafe = /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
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
