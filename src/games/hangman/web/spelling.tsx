import { Check, Delete, Space } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { graphemes } from "../../../text/graphemes.ts";
import { Button } from "../../../ui/web/button.tsx";
import { isDialogOpen } from "../../../ui/web/dialog.tsx";
import { TextField } from "../../../ui/web/fields.tsx";
import type { BoardProps } from "../../../ui/web/game-view.ts";
import { useKeys } from "../../../ui/web/keys.tsx";
import { useAnnouncement } from "../../../ui/web/live-region.tsx";
import { Penguin } from "../../../ui/web/penguin.tsx";
import { playSound } from "../../../ui/web/sound.ts";
import type { Intent, SpellingModel } from "../controls/model.ts";
import { type Difference, type Marked, runsOf } from "../difference.ts";
import { spokenDifference } from "../spoken.ts";
import { quizProgress } from "../wording.ts";
import { Bar } from "./bar.tsx";
import { Ending } from "./ending.tsx";
import { type Key, LetterKeys } from "./letter-keys.tsx";
import { Prompt, VoiceButton } from "./prompt.tsx";

type Props = BoardProps<SpellingModel, Intent>;

const signNames: Record<string, string> = { "'": "apostrophe", "-": "hyphen", " ": "space" };

/** A spelling, with what differs from the other one marked. */
function Spelt({ characters }: { characters: readonly Marked[] }) {
  return (
    <span class="hangman-spelt" dir="auto">
      {runsOf(characters).map(({ text, differs }, index) =>
        differs ? <mark key={index}>{text}</mark> : text,
      )}
    </span>
  );
}

function Verdict({ model, difference }: { model: SpellingModel; difference: Difference }) {
  const isRight = model.view.state === "won";
  useAnnouncement(isRight ? undefined : spokenDifference(difference).join(" "));
  useEffect(() => playSound(isRight ? "win" : "bad"), []);
  return (
    <Ending model={model} title={isRight ? "Right!" : "Not quite"}>
      <div class="hangman-verdict">
        <svg viewBox="-55 -115 110 123" aria-hidden="true">
          <Penguin mood={isRight ? "cheering" : "calm"} />
        </svg>
        <dl>
          {!isRight && (
            <div class="wrong">
              <dt>You wrote</dt>
              <dd>
                <Spelt characters={difference.written} />
              </dd>
            </div>
          )}
          <div class="right">
            <dt>The word is</dt>
            <dd>
              <Spelt characters={difference.right} />
            </dd>
          </div>
        </dl>
      </div>
    </Ending>
  );
}

function keysFor({ keys, draft }: SpellingModel, write: (text: string) => void): Key[] {
  const rubOut = () => write(graphemes(draft).slice(0, -1).join(""));
  return [
    ...keys.map((key) => ({
      face: key === " " ? <Space size="1em" /> : key,
      name: signNames[key] ?? key,
      press: () => write(draft + key),
    })),
    { face: <Delete size="1em" />, name: "Rub out", look: "rubber", press: rubOut },
  ];
}

function Answer({ model, send, watched }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const hasKeys = model.keys.length > 0;
  const write = (text: string) => send({ type: "write", text });
  useEffect(() => {
    if (!watched && !isDialogOpen.peek()) field.current?.focus({ preventScroll: true });
  }, []);
  useKeys((key) => {
    if (!watched && /^\p{L}$/u.test(key)) field.current?.focus();
    return false;
  });

  function submit(event: Event): void {
    event.preventDefault();
    send({ type: "check" });
  }

  return (
    <div class="hangman-play">
      <form class="hangman-answer" onSubmit={submit} inert={watched}>
        <TextField
          label="Your spelling"
          hideLabel
          placeholder="Write the word"
          value={model.draft}
          error={model.refusal}
          onChange={write}
          inputRef={field}
          // A device's own keyboard suggests words, whatever the field asks of it.
          inputMode={hasKeys ? "none" : "text"}
        />
        <Button type="submit" look="primary" icon={Check}>
          Check
        </Button>
      </form>
      {hasKeys && <LetterKeys keys={keysFor(model, write)} view={model.view} watched={watched} />}
    </div>
  );
}

export function Spelling(props: Props) {
  const { model, send, watched } = props;
  const { view, dictation, difference } = model;
  const { quiz, clue } = view;
  useAnnouncement(quiz && `${quizProgress(quiz)}. ${clue ? `Clue: ${clue}` : ""}`);
  const progress = quiz && (
    <p class="hangman-caption">
      Spelling test · {quizProgress(quiz)}
      <i
        class="hangman-meter"
        style={{ "--share": `${(quiz.number - (difference ? 0 : 1)) / quiz.of}` }}
      />
    </p>
  );
  return (
    <div class={difference ? "hangman spelling marked" : "hangman spelling"}>
      <Bar>{dictation && !watched && <VoiceButton dictation={dictation} />}</Bar>
      <div class="hangman-question">
        {progress}
        {dictation && (
          <Prompt {...{ model, dictation, watched }} look={() => send({ type: "look" })} />
        )}
        {dictation && clue && (
          <p class="hangman-clue" dir="auto">
            {clue}
          </p>
        )}
      </div>
      {difference ? <Verdict model={model} difference={difference} /> : <Answer {...props} />}
    </div>
  );
}
