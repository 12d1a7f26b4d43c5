import { padStart, truncate } from "../../../text/layout.ts";
import { joinFitting, type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { shelfIn, withBookmarkAtStart, withBookShelved } from "../books/bookmarks.ts";
import { bookOf, type Chapter, type OpenBook } from "../books/open-book.ts";
import { timeToType, usualSpeed } from "../books/time-left.ts";
import type { Typing } from "../rules/rules.ts";
import { openShelf } from "./shelf.ts";

const widestTitle = 52;

/** What the typing screen gains from books: the shelf in any round, and a way about an open book. */
export class BookControls {
  readonly #host: Host<Typing>;
  readonly #book: OpenBook | undefined;
  readonly #speed: number;
  #movesBookmark: boolean;

  /** `speed` gives the typist's words a minute, if known. It is asked only in a book. */
  constructor(host: Host<Typing>, speed: () => number | undefined) {
    this.#host = host;
    this.#book = host.replaying ? undefined : bookOf(host.options);
    this.#speed = Math.round((this.#book && speed()) ?? 0) || usualSpeed;
    this.#movesBookmark = this.#book?.awayFromBookmark ?? false;
    this.#shelve();
  }

  /** For the footer, before a round begins and after it ends. */
  keys(): KeyHint[] {
    if (!this.#book || !this.#betweenPassages) return [];
    const chapters: KeyHint[] = this.#book.chapters.length > 1 ? [["↑↓", "chapters"]] : [];
    return [["←→", "passage"], ...chapters, ["Ctrl+F", "books"]];
  }

  /** Whether the key was one of the books'. */
  input(name: string): boolean {
    const book = this.#betweenPassages ? this.#book : undefined;
    if (name === "ctrl+b" || name === "ctrl+f") openShelf(this.#host);
    else if (!book) return false;
    else if (name === "left" || name === "pageup") this.#turnTo(book, "previous");
    else if (name === "right" || name === "pagedown") this.#turnTo(book, "next");
    else if ((name === "up" || name === "down") && book.chapters.length > 1) this.#askChapter(book);
    else return false;
    return true;
  }

  /** To be called after each move. Typing in another place moves the bookmark there at once. */
  happened(): void {
    if (!this.#movesBookmark || this.#host.view.round.phase !== "typing") return;
    this.#movesBookmark = false;
    this.#host.remember((profile) => withBookmarkAtStart(profile, this.#host.options));
  }

  /** The time that is left, within a width. Undefined outside a book. */
  timeLeft(width: number): Line | undefined {
    if (!this.#book) return undefined;
    const { at, end, chapters, density } = this.#book;
    const next = chapters.find((chapter) => chapter.at > at);
    const whole = timeToType((end - at) * density, this.#speed);
    const times = next
      ? [
          `${timeToType((next.at - at) * density, this.#speed)} left in the chapter`,
          `${whole} in the book`,
        ]
      : [`${whole} left`];
    const parts = [...times, `at ${this.#speed} wpm`].map((part) => span(part, Style.muted));
    return joinFitting(parts, span(" · ", Style.muted), width);
  }

  get #betweenPassages(): boolean {
    return this.#host.view.round.phase === "ready" || this.#host.result !== undefined;
  }

  #shelve(): void {
    const book = this.#book?.shelved;
    if (!book) return;
    const latest = shelfIn(this.#host.learned()).at(-1);
    if (latest?.id === book.id && latest.path === book.path) return;
    this.#host.remember((profile) => withBookShelved(profile, this.#host.options));
  }

  #turnTo(book: OpenBook, place: "previous" | "next" | Chapter): void {
    book.turnTo(place);
    this.#host.next();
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
    this.#host.choose(question, (chapter) => this.#turnTo(book, chapter));
  }
}
