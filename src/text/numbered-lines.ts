export interface NumberedLine {
  /** Counted from 1. */
  readonly line: number;
  readonly content: string;
}

/** A text's lines that are not blank, one at a time: a list of millions would fill the memory. */
export function* numberedLines(text: string): Generator<NumberedLine, void> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const content = text.slice(start, end);
    if (content.trim() !== "") yield { line, content };
    start = end + 1;
  }
}
