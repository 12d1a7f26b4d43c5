import { BookOpen, Code } from "lucide-preact";
import { itemAt } from "../../../../engine/lists.ts";
import type { ListedBook } from "../../controls/shelf.ts";

const cloths = ["#27548f", "#8c3b2b", "#2c6247", "#5d3f8c", "#16606a", "#8a2f57", "#74561a"];

/** A text without a title of its own goes by its file's name. */
export function shownTitle({ title }: ListedBook): string {
  return title.replace(/\.(?:txt|md|epub|x?html?)$/i, "");
}

/** A bound book, whose colour follows from its title. */
export function Cover({ book }: { book: ListedBook }) {
  const sum = [...book.title].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const Sign = book.code ? Code : BookOpen;
  return (
    <span class="book-cover" style={{ backgroundColor: itemAt(cloths, sum % cloths.length) }}>
      <span dir="auto">{shownTitle(book)}</span>
      <Sign size="1.3em" />
    </span>
  );
}
