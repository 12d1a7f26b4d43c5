import type { Host } from "../../../contract/host.ts";
import { printable } from "../../../text/printable.ts";
import { bookmarksIn, shelfIn, withoutShelved } from "../books/bookmarks.ts";
import { percentDone } from "../books/open-book.ts";
import type { Typing } from "../rules/rules.ts";
import type { ShelfIntent } from "./intent.ts";

export interface ListedBook {
  readonly path: string;
  readonly title: string;
  readonly code: boolean;
  readonly percent: number;
  /** Whether this round is from it. */
  readonly isOpen: boolean;
}

const noPlace = { from: undefined, chapter: undefined };

/** The books that have been opened, and the ways to the user's other texts. */
export class Shelf {
  /** Whether this round is from a text or a word list of the user's. */
  readonly isOwn: boolean;
  readonly #host: Host<Typing>;

  constructor(host: Host<Typing>) {
    const { file, words, text } = host.flags;
    this.#host = host;
    this.isOwn = (file ?? words ?? text) !== undefined;
  }

  /** The latest first. */
  books(): ListedBook[] {
    const learned = this.#host.records?.learned();
    const places = new Map(bookmarksIn(learned).map(({ id, place }) => [id, place]));
    return shelfIn(learned)
      .reverse()
      .map((book) => {
        const place = places.get(book.id);
        const percent = place?.opening === "" ? 100 : percentDone(place?.at ?? 0, book);
        return {
          path: book.path,
          title: printable(book.title),
          code: book.code,
          percent,
          isOpen: book.path === this.#host.flags.file,
        };
      });
  }

  send(intent: ShelfIntent): void {
    const { rounds, records } = this.#host;
    const shelved = (path: string) =>
      shelfIn(records?.learned()).find((book) => book.path === path);
    if (intent.type === "open-book") {
      const { code = intent.code ?? false, raw = false } = shelved(intent.path) ?? {};
      rounds?.next({ file: intent.path, code, raw, ...noPlace, time: undefined });
    } else if (intent.type === "open-text") {
      rounds?.next({ text: intent.text, code: intent.code, time: undefined });
    } else if (intent.type === "close-book") {
      rounds?.next({
        file: undefined,
        words: undefined,
        text: undefined,
        code: undefined,
        ...noPlace,
      });
    } else if (intent.type === "open-words") {
      rounds?.next({ words: intent.path });
    } else {
      const book = shelved(intent.path);
      if (book) records?.remember((profile) => withoutShelved(profile, book));
    }
  }
}
