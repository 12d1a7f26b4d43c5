import type { Host } from "../../../contract/host.ts";
import { padStart, truncate } from "../../../text/layout.ts";
import { shelfIn, withBookmarkAtStart, withBookShelved } from "../books/bookmarks.ts";
import { bookOf, type Chapter, type OpenBook } from "../books/open-book.ts";
import { timeToType, usualSpeed } from "../books/time-left.ts";
import { recentSpeed } from "../records/digest.ts";
import type { Typing } from "../rules/rules.ts";
import type { BookIntent } from "./intent.ts";
import { openShelf } from "./shelf.ts";

const widestTitle = 52;

export interface BookModel {
  /** Such as `12 min left in the chapter`, `37 min in the book` and `at 40 wpm`. */
  readonly timeLeft: readonly string[];
  readonly hasChapters: boolean;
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
  readonly #host: Host<Typing>;
  readonly #book: OpenBook | undefined;
  readonly #speed: number;
  #movesBookmark: boolean;

  constructor(host: Host<Typing>) {
    const book = bookOf(host.options, host.aside);
    this.#host = host;
    this.#book = book;
    this.#speed = Math.round((book && recentSpeed(host.records?.digest())) ?? 0) || usualSpeed;
    this.#movesBookmark = book?.awayFromBookmark ?? false;
    this.model = book && {
      timeLeft: timeLeft(book, this.#speed),
      hasChapters: book.chapters.length > 1,
    };
    this.#shelve();
  }

  /** Whether another passage can be chosen: before a round begins, and after it ends. */
  get turns(): boolean {
    const { view, result } = this.#host;
    return this.#book !== undefined && (view.state === "ready" || result !== undefined);
  }

  send(intent: BookIntent): void {
    if (intent.type === "shelf") openShelf(this.#host);
    else if (!this.#book || !this.turns) return;
    else if (intent.type === "turn") this.#turnTo(this.#book, intent.to);
    else if (this.model?.hasChapters) this.#askChapter(this.#book);
  }

  /** To be called after each move. Typing in another place moves the bookmark there at once. */
  happened(): void {
    if (!this.#movesBookmark || this.#host.view.state !== "typing") return;
    this.#movesBookmark = false;
    this.#host.records?.remember((profile, at) =>
      withBookmarkAtStart(profile, this.#host.options, at),
    );
  }

  #shelve(): void {
    const book = this.#book?.shelved;
    if (!book) return;
    const latest = shelfIn(this.#host.records?.learned()).at(-1);
    if (latest?.id === book.id && latest.path === book.path) return;
    this.#host.records?.remember((profile) => withBookShelved(profile, book));
  }

  #turnTo(book: OpenBook, place: "previous" | "next" | Chapter): void {
    book.turnTo(place);
    this.#host.rounds?.next();
  }

  #askChapter(book: OpenBook): void {
    const { chapters, at, end, density } = book;
    const digits = String(chapters.findLast(({ number }) => number)?.number ?? "").length;
    const choices = chapters.map((chapter, index) => ({
      label: `${padStart(String(chapter.number ?? ""), digits)}  ${truncate(chapter.title, widestTitle)}`,
      note: padStart(
        timeToType(((chapters[index + 1]?.at ?? end) - chapter.at) * density, this.#speed),
        10,
      ),
      answer: chapter,
    }));
    const current = chapters.findLastIndex((chapter) => chapter.at <= at);
    const question = { title: "Chapters", choices, first: Math.max(0, current) };
    this.#host.asking?.choose(question, (chapter) => this.#turnTo(book, chapter));
  }
}
