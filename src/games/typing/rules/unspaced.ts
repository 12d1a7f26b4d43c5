// Scripts that put no spaces between words. Each character of one is scored as a word, because
// the word breaks that a dictionary would find differ from one version of Node to the next.

const letters = [
  "\u0e00-\u0fff", // Thai, Lao and Tibetan
  "\u1000-\u109f\u1780-\u17ff", // Burmese and Khmer
  "\u3001-\u312f\u31f0-\u31ff", // Chinese and Japanese punctuation, kana and bopomofo
  "\u3400-\u9fff\uf900-\ufaff\u{20000}-\u{323af}", // Han
  "\uff01-\uff9f", // full-width and half-width forms
].join("");

const unspaced = new RegExp(`[${letters}]`, "u");
/** These scripts share their quotes and dashes with others. */
const beside = `[${letters}‘’“”—]`;
const lineBreak = new RegExp(`(?<=${beside})[^\\S\\n]*\\n\\s*(?=${beside})`, "gu");

export function hasUnspaced(text: string): boolean {
  return unspaced.test(text);
}

/** A text without the line breaks that fall inside such a script, where they are no spaces. */
export function joinUnspacedLines(text: string): string {
  return hasUnspaced(text) ? text.replace(lineBreak, "") : text;
}

/** A run of characters as words. Letters of other scripts in it stay together. */
export function splitUnspaced(characters: readonly string[]): string[][] {
  const words: string[][] = [];
  let open: string[] | undefined;
  for (const character of characters) {
    const standsAlone = hasUnspaced(character);
    if (open && !standsAlone) {
      open.push(character);
      continue;
    }
    words.push([character]);
    open = standsAlone ? undefined : words.at(-1);
  }
  return words;
}
