import type { FlagValues } from "../../../contract/flags.ts";
import type { Host } from "../../../contract/host.ts";
import { bookmarkIn, shelfIn, withBookmarkAtStart, withBookShelved } from "../books/bookmarks.ts";
import {
  type BookPart,
  bookOf,
  type ListedChapter,
  type OpenBook,
  percentDone,
  withProgress,
} from "../books/open-book.ts";
import { timeToType, usualSpeed } from "../books/time-left.ts";
import { recentSpeed } from "../records/digest.ts";
import type { Typing } from "../rules/rules.ts";
import { caretAfter, type State } from "../rules/state.ts";
import { askForBook, chapterQuestion } from "./book-questions.ts";
import type { BookIntent } from "./intent.ts";
import { Shelf } from "./shelf.ts";

export interface BookModel {
  /** How far through the book this passage begins. */
  readonly percent: number;
  /** Such as `12 min left in the chapter`, `37 min in the book` and `at 40 wpm`. */
  readonly timeLeft: readonly string[];
  readonly hasChapters: boolean;
  chapters(): ListedChapter[];
  part(): BookPart | undefined;
}

function percentAfter(book: OpenBook, { phase, words, input }: State): number {
  if (phase === "finished") return book.until >= book.end ? 100 : percentDone(book.until, book);
  return percentDone(book.at + (words[caretAfter(input).word]?.start ?? 0) / book.density, book);
}

function listChapters({ chapters, at, end, density }: OpenBook, speed: number): ListedChapter[] {
  const open = chapters.findLast((chapter) => chapter.at <= at);
  return chapters.map((chapter, index) => ({
    ...chapter,
    time: timeToType(((chapters[index + 1]?.at ?? end) - chapter.at) * density, speed),
    isOpen: chapter === open,
  }));
}

function timeLeft({ at, end, chapters, density }: OpenBook, speed: number): string[] {
  const next = chapters.find((chapter) => chapter.at > at);
  const whole = timeToType((end - at) * density, speed);
  const times = next
    ? [`${timeToType((next.at - at) * density, speed)} left in the chapter`, `${whole} in the book`]
    : [`${whole} left`];
  return [...times, `at ${speed} wpm`];
}

/** What typing gains from books: the shelf in any round, and a way about an open book. */
export class BookControls {
  /** Undefined outside a book. */
  readonly model: BookModel | undefined;
  readonly shelf: Shelf;
  readonly #host: Host<Typing>;
  readonly #book: OpenBook | undefined;
  #unshelved: OpenBook | undefined;

  constructor(host: Host<Typing>) {
    const book = bookOf(host.options, host.aside);
    const speed = Math.round((book && recentSpeed(host.records?.digest())) ?? 0) || usualSpeed;
    this.#host = host;
    this.#book = book;
    this.shelf = new Shelf(host);
    this.model = book && {
      percent: percentDone(book.at, book),
      timeLeft: timeLeft(book, speed),
      hasChapters: book.chapters.length > 1,
      chapters: () => listChapters(book, speed),
      part: book.part,
    };
    this.#unshelved = host.records && book?.shelved && book;
  }

  /** Whether `shelve` has yet to be called. It writes a file, which the first frame does not wait for. */
  get isUnshelved(): boolean {
    return this.#unshelved !== undefined;
  }

  shelve(): void {
    const book = this.#unshelved;
    this.#unshelved = undefined;
    if (book) this.#putOnShelf(book);
  }

  /** The flags that find this place again: its chapter, until the bookmark has come here. */
  get place(): FlagValues | undefined {
    const book = this.#book;
    if (!book) return undefined;
    if (!book.awayFromBookmark || this.#host.result) return { chapter: undefined, from: undefined };
    const chapter = book.chapters.findLast(({ at }) => at <= book.at)?.number;
    return { chapter, from: chapter === undefined ? percentDone(book.at, book) : undefined };
  }

  /** The book's title, with how much of it is done now that the round is over. */
  get caption(): string | undefined {
    const book = this.#book;
    return book && withProgress(book.title, percentAfter(book, this.#host.view.round));
  }

  /** Whether another passage can be chosen: before a round begins, and after it ends. */
  get turns(): boolean {
    const { view, result } = this.#host;
    return this.#book !== undefined && (view.state === "ready" || result !== undefined);
  }

  send(intent: BookIntent): void {
    const { asking } = this.#host;
    if (intent.type === "shelf") {
      if (asking) askForBook(asking, this.shelf);
    } else if (intent.type === "turn") {
      this.#turnTo(intent.to);
    } else if (intent.type !== "chapters") {
      this.shelf.send(intent);
    } else if (this.turns && this.model?.hasChapters) {
      asking?.choose(chapterQuestion(this.model.chapters()), (index) => this.#turnTo(index));
    }
  }

  #putOnShelf({ shelved, awayFromBookmark, at, start }: OpenBook): void {
    const { records, options } = this.#host;
    if (!shelved || !records) return;
    const learned = records.learned();
    const latest = shelfIn(learned).at(-1);
    if (latest?.id === shelved.id && latest.path === shelved.path) return;
    // The bookmark was found in another edition, and the shelf shows progress by this one's.
    const isInherited = !awayFromBookmark && at > start + 1 && !bookmarkIn(learned, shelved.id);
    records.remember((profile, now) =>
      withBookShelved(isInherited ? withBookmarkAtStart(profile, options, now) : profile, shelved),
    );
  }

  #turnTo(to: "previous" | "next" | number): void {
    const place = typeof to === "number" ? this.#book?.chapters[to] : to;
    if (!place || !this.turns) return;
    this.#book?.turnTo(place);
    this.#host.rounds?.next();
  }
}
