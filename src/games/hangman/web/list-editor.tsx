import { FolderOpen, PencilLine, Plus, Puzzle, Save, Share2, Trash2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { FlagValues } from "../../../contract/flags.ts";
import { Button } from "../../../ui/web/button.tsx";
import { choose, showDialog } from "../../../ui/web/dialog.tsx";
import { TextArea, TextField } from "../../../ui/web/fields.tsx";
import { Message } from "../../../ui/web/message.tsx";
import { type Round, usePageFiles } from "../../../ui/web/round.ts";
import { pickFiles } from "../../../ui/web/transfer.ts";
import { flags } from "../manifest.ts";
import { ListReading, readList } from "./list-reading.tsx";

interface Draft {
  readonly name: string;
  readonly text: string;
  /** The name under which it is kept, if it is. */
  readonly kept?: string;
}

interface Notice {
  readonly tone: "good" | "error";
  readonly text: string;
}

type Use = "spell" | "quiz";

const blank: Draft = { name: "", text: "" };
const longestTitle = 40;

/** What was typed last and not kept, so that closing the dialog by a slip loses nothing. */
let unkept = blank;

/** The flags that play a whole list. A length or a difficulty would leave some of its words out. */
export function flagsForList(path: string, use?: Use): FlagValues {
  return { words: path, length: undefined, difficulty: undefined, ...(use && { [use]: true }) };
}

function useListDraft() {
  const { files, documents } = usePageFiles();
  const lists = documents("word list");
  const [draft, setDraft] = useState(unkept);
  const [notice, setNotice] = useState<Notice>();
  const reading = useMemo(() => readList(draft.text), [draft.text]);
  const title = reading.leftOut[0]?.slice(0, longestTitle).replace(/\W+$/, "") || "My words";

  function show(next: Draft, isKept = false): void {
    unkept = isKept ? blank : next;
    setDraft(next);
    setNotice(undefined);
  }

  /** A new list never takes the place of another that has its name. */
  async function keep(): Promise<string> {
    const { text, kept } = draft;
    const wanted = draft.name.trim() || title;
    const isSame = wanted.toLowerCase() === kept?.toLowerCase();
    const name = isSame ? lists.write(wanted, text) : await lists.add(wanted, text);
    show({ name, text, kept: name }, true);
    setNotice({ tone: "good", text: `${name} is kept on this device.` });
    return lists.path(name);
  }

  async function open(name: string): Promise<void> {
    if (unkept.text.trim() !== "") await keep();
    show({ name, text: (await lists.read(name)) ?? "", kept: name }, true);
  }

  async function startNew(): Promise<void> {
    if (unkept.text.trim() !== "") await keep();
    show(blank);
  }

  async function openFile(): Promise<void> {
    const [file] = await pickFiles({ endings: flags.words.menu.endings });
    if (!file) return;
    const text = await files.decode(new Uint8Array(await file.arrayBuffer()), file.name);
    await startNew();
    show({ name: file.name.replace(/\.\w+$/, ""), text });
  }

  async function remove(name: string): Promise<void> {
    const choices = [
      { label: "Keep it", answer: false },
      { label: "Delete it", answer: true },
    ];
    if (!(await choose({ title: `Delete ${name}?`, choices }))) return;
    lists.remove(name);
    show(blank);
  }

  const attempt = (work: () => Promise<unknown>) => () =>
    work().catch((error: Error) => setNotice({ tone: "error", text: error.message }));

  const names = lists.list().map(({ name }) => name);
  return {
    draft,
    notice,
    reading,
    title,
    names,
    show,
    keep,
    open,
    startNew,
    openFile,
    remove,
    attempt,
  };
}

interface EditorProps {
  readonly share: Round["share"] | undefined;
  done(flags: FlagValues): void;
}

function ListEditor({ share, done }: EditorProps) {
  const editor = useListDraft();
  const { draft, notice, reading, names, show, keep, attempt } = editor;
  const { kept } = draft;
  const isEmpty = reading.entries.length === 0;
  const [only, another] = reading.entries;
  const play = (use: Use) => attempt(async () => done(flagsForList(await keep(), use)));

  async function shareList(): Promise<void> {
    const path = await keep();
    await share?.(
      { label: "A spelling test", flags: flagsForList(path, "spell") },
      { label: "A hangman quiz", flags: flagsForList(path, "quiz") },
    );
  }

  return (
    <>
      <div class="row">
        {names.map((name) => (
          <Button
            key={name}
            aria-pressed={name === kept}
            onClick={attempt(() => editor.open(name))}
          >
            {name}
          </Button>
        ))}
        {kept && (
          <Button look="plain" icon={Plus} onClick={attempt(editor.startNew)}>
            New list
          </Button>
        )}
        <Button look="plain" icon={FolderOpen} onClick={attempt(editor.openFile)}>
          Open a file
        </Button>
      </div>
      <div class="hangman-editor">
        <div class="stack">
          <TextArea
            label="Type or paste your words"
            rows={7}
            placeholder={"because\nisland - land with water all round it\nfriend"}
            value={draft.text}
            onChange={(text) => show({ ...draft, text })}
          />
          <TextField
            label="Name of the list"
            placeholder={editor.title}
            maxLength={60}
            value={draft.name}
            onChange={(name) => show({ ...draft, name })}
          />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="hangman-reading" aria-label="How it was read" tabIndex={0}>
          <ListReading {...reading} />
          {only?.word.includes(" ") && !another && !only.clue && (
            <Button onClick={() => show({ ...draft, text: only.word.replaceAll(" ", "\n") })}>
              These are separate words
            </Button>
          )}
        </section>
      </div>
      {notice && <Message tone={notice.tone}>{notice.text}</Message>}
      <div class="row hangman-uses">
        <Button look="primary" icon={PencilLine} disabled={isEmpty} onClick={play("spell")}>
          Spelling test
        </Button>
        <Button icon={Puzzle} disabled={isEmpty} onClick={play("quiz")}>
          Hangman quiz
        </Button>
        <Button icon={Save} disabled={isEmpty} onClick={attempt(keep)}>
          Keep
        </Button>
        {share && (
          <Button icon={Share2} disabled={isEmpty} onClick={attempt(shareList)}>
            Share
          </Button>
        )}
        {kept && (
          <Button look="plain" icon={Trash2} onClick={attempt(() => editor.remove(kept))}>
            Delete
          </Button>
        )}
      </div>
    </>
  );
}

/** Lets a parent write, keep and share lists. It gives the flags of the one that they choose to play. */
export function editList(share?: Round["share"]): Promise<FlagValues | undefined> {
  const content = (done: EditorProps["done"]) => <ListEditor share={share} done={done} />;
  return showDialog<FlagValues>("Word lists", content, { wide: true });
}
