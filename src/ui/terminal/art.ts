import type { Sprite } from "./sprite.ts";

/**
 * The sprites of one file in `data/art`. Each is a line `[name]` and then rows of pixels, and may
 * have a second part, `[name ascii]`, of plain text. Lines before the first name are remarks.
 */
export class Art {
  readonly #parts = new Map<string, string[]>();

  constructor(text: string) {
    let rows: string[] = [];
    for (const line of text.split(/\r?\n/)) {
      const name = /^\[(\w[\w -]*)\]$/.exec(line)?.[1];
      if (name !== undefined) {
        rows = [];
        this.#parts.set(name, rows);
      } else if (line !== "") {
        rows.push(line);
      }
    }
  }

  /** In the file's order. */
  get names(): string[] {
    return [...this.#parts.keys()].filter((name) => !name.endsWith(" ascii"));
  }

  sprite(name: string): Sprite {
    const rows = this.#parts.get(name);
    if (!rows) throw new Error(`There is no sprite called ${name}.`);
    return { rows, ascii: this.#parts.get(`${name} ascii`) };
  }
}

/** Gives the art of a name such as `maze/preview`, reading each file once. */
export function artReader(data: (path: string) => string): (name: string) => Art {
  const read = new Map<string, Art>();
  return (name) => {
    const art = read.get(name) ?? new Art(data(`art/${name}.txt`));
    read.set(name, art);
    return art;
  };
}
