import { NotebookPen } from "lucide-preact";
import { InputError } from "../../../engine/input-error.ts";
import { count } from "../../../text/phrases.ts";
import { parseWordList } from "../../../text/word-list.ts";
import { Empty, Message } from "../../../ui/web/message.tsx";
import { blanked } from "../rules/clue.ts";
import type { Entry } from "../rules/quiz.ts";
import { secretsAmong } from "../words/word-source.ts";

const mostShown = 200;
const mostLeftOut = 20;

export interface Reading {
  readonly entries: readonly Entry[];
  readonly leftOut: readonly string[];
  readonly fault?: string;
}

/** A list as a quiz or a test would take it. */
export function readList(text: string): Reading {
  if (text.trim() === "") return { entries: [], leftOut: [] };
  try {
    const { words, clues, leftOut } = parseWordList(text.replace(/\r\n?/g, "\n"), "This");
    const secrets = new Set(secretsAmong(words, true));
    return {
      entries: [...secrets].map((word) => ({ word, clue: clues.get(word) })),
      leftOut: [...leftOut, ...words.filter((word) => !secrets.has(word))],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { entries: [], leftOut: [], fault: error.message };
  }
}

export function ListReading({ entries, leftOut, fault }: Reading) {
  if (fault) return <Message tone="warning">{fault}</Message>;
  if (entries.length + leftOut.length === 0) {
    return (
      <Empty icon={NotebookPen} title="No words yet">
        <p class="quiet">They show here as you type, with any clues.</p>
      </Empty>
    );
  }
  const clued = entries.filter(({ clue }) => clue).length;
  return (
    <>
      <h3>
        {count(entries.length, "word")}
        {clued > 0 && `, ${clued} with a clue`}
      </h3>
      <ol>
        {entries.slice(0, mostShown).map(({ word, clue }) => (
          <li key={word} dir="auto">
            <b>{word}</b> {clue && <span class="quiet">{blanked(clue, word)}</span>}
          </li>
        ))}
      </ol>
      {entries.length > mostShown && <p>And {count(entries.length - mostShown, "more word")}.</p>}
      {leftOut.length > 0 && (
        <p class="quiet small">
          <b>Left out:</b> {leftOut.slice(0, mostLeftOut).join(" · ")}
          {leftOut.length > mostLeftOut && " · …"}
        </p>
      )}
    </>
  );
}
