import type { Choice } from "../../../contract/form.ts";
import type { Host } from "../../../contract/host.ts";
import { padStart, truncate } from "../../../text/layout.ts";
import { printable } from "../../../text/printable.ts";
import { type Books, bookmarksIn, shelfIn, withoutShelved } from "../books/bookmarks.ts";
import { percentDone, type Shelved } from "../books/open-book.ts";
import type { Typing } from "../rules/rules.ts";

const widestTitle = 44;
const meterWidth = 10;

function open(host: Host<Typing>, file: string, { code = false, raw = false } = {}): void {
  host.rounds?.next({ file, code, raw, from: undefined, chapter: undefined, time: undefined });
}

function pickBook(host: Host<Typing>): void {
  host.asking?.pickFile({ title: "Open a book, a text or code", folders: true }, (path) =>
    open(host, path),
  );
}

function pickWordList(host: Host<Typing>): void {
  const wanted = { title: "Open a word list", endings: [".txt", ".csv", ".tsv", ".json", ".dic"] };
  host.asking?.pickFile(wanted, (words) => host.rounds?.next({ words }));
}

function choicesOf(profile: Books | undefined): Choice<Shelved>[] {
  const places = new Map(bookmarksIn(profile).map(({ id, place }) => [id, place]));
  return shelfIn(profile)
    .reverse()
    .map((book) => {
      const place = places.get(book.id);
      const percent = place?.opening === "" ? 100 : percentDone(place?.at ?? 0, book);
      const bar = "█".repeat(Math.round((percent / 100) * meterWidth)).padEnd(meterWidth, "░");
      const note = `${bar} ${padStart(`${percent}%`, 4)}`;
      return { label: truncate(printable(book.title), widestTitle), note, answer: book };
    });
}

function askWhichToRemove(host: Host<Typing>): void {
  const question = {
    title: "Take a book off the shelf",
    text: "Its file and its bookmark are kept.",
    choices: choicesOf(host.records?.learned()),
  };
  host.asking?.choose(question, (book) => {
    host.records?.remember((profile) => withoutShelved(profile, book));
    openShelf(host);
  });
}

/** Lists the books that have been opened, the latest first, and offers to open another. */
export function openShelf(host: Host<Typing>): void {
  const books = choicesOf(host.records?.learned());
  const isEmpty = books.length === 0;
  const choices: Choice<Shelved | "open" | "words" | "remove" | "leave">[] = [
    ...books,
    { label: "Open a file or a folder...", note: "O", shortcut: "o", answer: "open" },
    { label: "Practise a word list...", note: "W", shortcut: "w", answer: "words" },
  ];
  if (!isEmpty) {
    choices.push({
      label: "Take a book off the shelf...",
      note: "X",
      shortcut: "x",
      answer: "remove",
    });
  }
  if (host.flags.file !== undefined || host.flags.words !== undefined) {
    choices.push({
      label: "Back to the built-in texts",
      note: "B",
      shortcut: "b",
      answer: "leave",
    });
  }
  const text =
    "Type your way through an EPUB, a web page, Markdown, plain text or code. The books that you open are kept here, with your place in each.";
  host.asking?.choose({ title: "Your books", ...(isEmpty && { text }), choices }, (answer) => {
    if (answer === "open") pickBook(host);
    else if (answer === "words") pickWordList(host);
    else if (answer === "remove") askWhichToRemove(host);
    else if (answer === "leave")
      host.rounds?.next({ file: undefined, words: undefined, from: undefined, chapter: undefined });
    else open(host, answer.path, answer);
  });
}
