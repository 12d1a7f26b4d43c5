import { Button } from "../../../../ui/web/button.tsx";
import { showDialog } from "../../../../ui/web/dialog.tsx";
import type { ListedChapter } from "../../books/open-book.ts";
import { numberingOf } from "../../books/readers/titles.ts";
import type { Intent } from "../../controls/intent.ts";
import type { Props } from "../props.ts";
import { Shelf } from "./shelf.tsx";

function Chapters({
  chapters,
  done,
}: {
  chapters: readonly ListedChapter[];
  done(intent: Intent): void;
}) {
  const titlesHaveNumbers = chapters.some(({ title }) => numberingOf(title));
  return (
    <ol class="book-chapters">
      {chapters.map(({ number, title, time, isOpen }, index) => (
        <li key={index}>
          <Button
            look="plain"
            autofocus={isOpen}
            aria-current={isOpen}
            onClick={() => done({ type: "turn", to: index })}
          >
            {!titlesHaveNumbers && <span class="book-chapter-number">{number}</span>}
            <span class="book-chapter-title" dir="auto">
              {title}
            </span>
            <span class="small">{time}</span>
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** A `send` that answers the requests for the shelf and the chapters with the page's own lists. */
export function withBookDialogs({ model: { shelf, book }, send }: Props): Props["send"] {
  function answerTo(intent: Intent): Promise<Intent | undefined> {
    if (intent.type === "shelf") {
      const unshelve = (path: string) => send({ type: "unshelve", path });
      return showDialog("Your books", (done) => <Shelf {...{ shelf, unshelve, done }} />, {
        wide: true,
      });
    }
    return showDialog("Chapters", (done) => (
      <Chapters chapters={book?.chapters() ?? []} done={done} />
    ));
  }

  return (intent, cause) => {
    if (intent.type !== "shelf" && intent.type !== "chapters") send(intent, cause);
    else answerTo(intent).then((answer) => answer && send(answer));
  };
}
