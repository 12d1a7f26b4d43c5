import {
  ClipboardPaste,
  FileText,
  FolderCode,
  LibraryBig,
  ListChecks,
  Trash2,
  Undo2,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../../engine/input-error.ts";
import { Button, IconButton } from "../../../../ui/web/button.tsx";
import { choose, showDialog } from "../../../../ui/web/dialog.tsx";
import { Empty, Message } from "../../../../ui/web/message.tsx";
import { usePageFiles } from "../../../../ui/web/round.ts";
import { droppedFolder, pickFiles } from "../../../../ui/web/transfer.ts";
import { wordListWanted } from "../../controls/book-questions.ts";
import type { Intent } from "../../controls/intent.ts";
import type { Model } from "../../controls/model.ts";
import type { ListedBook } from "../../controls/shelf.ts";
import { isOnePassage } from "../../material/passage.ts";
import { Cover, shownTitle } from "./cover.tsx";
import { PasteBox, type Pasted } from "./paste-box.tsx";

interface ShelfProps {
  readonly shelf: Model["shelf"];
  unshelve(path: string): void;
  done(intent: Intent): void;
}

interface BookProps {
  readonly book: ListedBook;
  /** Whether its file is in this browser. A backup from a terminal brings the bookmark alone. */
  readonly isHere: boolean;
  open(): void;
  remove(): void;
}

function Book({ book, isHere, open, remove }: BookProps) {
  const progress = book.percent === 100 ? "Finished" : `${book.percent}% done`;
  return (
    <li>
      <button type="button" class="book-opener" onClick={open}>
        <Cover book={book} />
        <progress class="book-progress" max={100} value={book.percent} aria-hidden="true" />
        <span class="quiet small">{isHere ? progress : "Find its file"}</span>
      </button>
      <IconButton icon={Trash2} label={`Remove ${shownTitle(book)}`} onClick={remove} />
    </li>
  );
}

const asBook = (path: string): Intent => ({ type: "open-book", path });
const asWords = (path: string): Intent => ({ type: "open-words", path });

function agreesToRemove(book: ListedBook): Promise<boolean | undefined> {
  return choose({
    title: `Remove ${shownTitle(book)}?`,
    text: "You will need its file to open it again. Your place in it is remembered.",
    choices: [
      { label: "Keep it", answer: false },
      { label: "Remove it", answer: true },
    ],
  });
}

/** The books that have been opened, and every way to bring another text. */
export function Shelf({ shelf, unshelve, done }: ShelfProps) {
  const { files, add, addFolder, pick, remove } = usePageFiles();
  const [books, setBooks] = useState(() => shelf.books());
  const [fault, setFault] = useState<string>();

  async function openPath(finding: Promise<string | undefined>, intentFor = asBook) {
    try {
      const path = await finding;
      if (path !== undefined) done(intentFor(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error.message);
    }
  }

  const pickBook = () => openPath(pick({ title: "Open a book, a text or code" }));

  async function pickedFolder(): Promise<string | undefined> {
    const found = await pickFiles({ folder: true });
    return found.length > 0
      ? addFolder(found.map((file) => [file.webkitRelativePath, file]))
      : undefined;
  }

  async function paste(): Promise<void> {
    const pasted = await showDialog<Pasted>("Your own text", (close) => <PasteBox done={close} />, {
      wide: true,
    });
    if (!pasted) return;
    const { title, text, code } = pasted;
    if (isOnePassage(text)) done({ type: "open-text", text, code });
    else
      await openPath(add(new File(["\ufeff", text], `${title}.txt`)), (path) => ({
        type: "open-book",
        path,
        code,
      }));
  }

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || !event.dataTransfer) return;
    event.preventDefault();
    openPath(droppedFolder(event.dataTransfer)?.then(addFolder) ?? add(file));
  }

  async function removeBook(book: ListedBook): Promise<void> {
    if (!(await agreesToRemove(book))) return;
    unshelve(book.path);
    await remove(book.path);
    if (book.isOpen) done({ type: "close-book" });
    else setBooks(shelf.books());
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the buttons do all that a drop does
    <div class="stack" onDrop={drop}>
      {books.length === 0 ? (
        <Empty icon={LibraryBig} title="Type your way through a book">
          <p>
            Open an EPUB, a web page, a text or some code. It stays here, with your place in it.
          </p>
        </Empty>
      ) : (
        <ul class="book-shelf">
          {books.map((book) => {
            const isHere = files.exists(book.path);
            const open = isHere ? () => done(asBook(book.path)) : pickBook;
            return (
              <Book key={book.path} {...{ book, isHere, open }} remove={() => removeBook(book)} />
            );
          })}
        </ul>
      )}
      {fault && <Message tone="error">{fault}</Message>}
      <div class="book-sources">
        <Button look="primary" icon={FileText} onClick={pickBook}>
          Open a file
        </Button>
        <Button icon={ClipboardPaste} onClick={paste}>
          Paste a text
        </Button>
        <Button icon={FolderCode} onClick={() => openPath(pickedFolder())}>
          Open a folder
        </Button>
        <Button icon={ListChecks} onClick={() => openPath(pick(wordListWanted), asWords)}>
          Use a word list
        </Button>
      </div>
      <p class="quiet small centred with-keyboard">
        You can also drop a file or a folder here. Nothing leaves this device.
      </p>
      {shelf.isOwn && (
        <Button look="plain" icon={Undo2} onClick={() => done({ type: "close-book" })}>
          Back to the built-in texts
        </Button>
      )}
    </div>
  );
}
