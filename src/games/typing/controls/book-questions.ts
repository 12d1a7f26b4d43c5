// The shelf and the chapters as questions, for a view that has no lists of its own.
import type { Choice, Question } from "../../../contract/form.ts";
import type { Asking } from "../../../contract/host.ts";
import { padStart, truncate } from "../../../text/layout.ts";
import type { ListedChapter } from "../books/open-book.ts";
import type { ListedBook, Shelf } from "./shelf.ts";

const widest = { book: 44, chapter: 52 };
const meterWidth = 10;
const wordListEndings = [".txt", ".csv", ".tsv", ".json", ".dic"];

export const wordListWanted = { title: "Open a word list", endings: wordListEndings };

function bookChoices(shelf: Shelf): Choice<ListedBook>[] {
  return shelf.books().map((book) => {
    const bar = "█".repeat(Math.round((book.percent / 100) * meterWidth)).padEnd(meterWidth, "░");
    const note = `${bar} ${padStart(`${book.percent}%`, 4)}`;
    return { label: truncate(book.title, widest.book), note, answer: book };
  });
}

function askWhichToRemove(asking: Asking, shelf: Shelf): void {
  const question = {
    title: "Take a book off the shelf",
    text: "Its file and its bookmark are kept.",
    choices: bookChoices(shelf),
  };
  asking.choose(question, ({ path }) => {
    shelf.send({ type: "unshelve", path });
    askForBook(asking, shelf);
  });
}

export function askForBook(asking: Asking, shelf: Shelf): void {
  const books = bookChoices(shelf);
  const isEmpty = books.length === 0;
  const choices: Choice<ListedBook | "open" | "words" | "remove" | "leave">[] = [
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
  if (shelf.isOwn) {
    choices.push({
      label: "Back to the built-in texts",
      note: "B",
      shortcut: "b",
      answer: "leave",
    });
  }
  const text =
    "Type your way through an EPUB, a web page, Markdown, plain text or code. The books that you open are kept here, with your place in each.";
  const open = (path: string) => shelf.send({ type: "open-book", path });
  const practise = (path: string) => shelf.send({ type: "open-words", path });
  asking.choose({ title: "Your books", ...(isEmpty && { text }), choices }, (answer) => {
    if (answer === "open")
      asking.pickFile({ title: "Open a book, a text or code", folders: true }, open);
    else if (answer === "words") asking.pickFile(wordListWanted, practise);
    else if (answer === "remove") askWhichToRemove(asking, shelf);
    else if (answer === "leave") shelf.send({ type: "close-book" });
    else open(answer.path);
  });
}

/** Its answer is a place in the list. */
export function chapterQuestion(chapters: readonly ListedChapter[]): Question<number> {
  const digits = String(chapters.findLast(({ number }) => number)?.number ?? "").length;
  const choices = chapters.map(({ number = "", title, time }, index) => ({
    label: `${padStart(String(number), digits)}  ${truncate(title, widest.chapter)}`,
    note: padStart(time, 10),
    answer: index,
  }));
  return {
    title: "Chapters",
    choices,
    first: Math.max(
      0,
      chapters.findIndex(({ isOpen }) => isOpen),
    ),
  };
}
