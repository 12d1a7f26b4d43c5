import type { Props } from "../props.ts";

export function BookHeading({ model: { round, book } }: Props) {
  return (
    <div class="book-heading">
      {round.options.chapter && <h2 dir="auto">{round.options.chapter}</h2>}
      {book && (
        <progress
          class="book-progress"
          aria-label="The book so far"
          max={100}
          value={book.percent}
        />
      )}
      {book && <p class="quiet small">{book.timeLeft.join(" · ")}</p>}
    </div>
  );
}
