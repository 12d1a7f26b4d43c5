import { Lightbulb, ListChecks } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { capitalised, count } from "../../../text/phrases.ts";
import { Button, CommandButtons, classes } from "../../../ui/web/button.tsx";
import { TextField } from "../../../ui/web/fields.tsx";
import type { BoardProps } from "../../../ui/web/game-view.ts";
import { useKeys } from "../../../ui/web/keys.tsx";
import { useAnnouncement } from "../../../ui/web/live-region.tsx";
import { playSound } from "../../../ui/web/sound.ts";
import type { GuessingModel, Intent } from "../controls/model.ts";
import { latin } from "../rules/letters.ts";
import { news, wordSentence } from "../spoken.ts";
import { missesPhrase } from "../wording.ts";
import { Bar } from "./bar.tsx";
import { Ending } from "./ending.tsx";
import { LetterKeys } from "./letter-keys.tsx";
import { showReview } from "./review.tsx";
import { Scene } from "./scene.tsx";
import { Tiles } from "./tiles.tsx";
import { withTopicNames } from "./topic-names.ts";

const keyNotes = { unused: "", hinted: "", hit: ", in the word", missed: ", not in the word" };

function remarkOf({ remark }: GuessingModel): string | undefined {
  if (remark?.kind === "thinking") return "Thinking…";
  return remark?.kind === "hint" ? `Try ${remark.letter}! ${remark.note}` : remark?.text;
}

function newsOf({ latest }: GuessingModel): string {
  if (!latest) return "Pick a letter.";
  return latest.type === "hit" ? `Yes, there is ${latest.letter}!` : `No ${latest.letter}.`;
}

function spokenNews({ view, latest, caption }: GuessingModel): string {
  if (!latest)
    return `${capitalised(withTopicNames(caption.join(", ")))}. ${view.clue ? `Clue: ${view.clue}` : ""}`;
  if (view.state !== "guessing") return news(view, latest);
  const tries = latest.type === "miss" ? ` ${count(view.triesLeft, "try", "tries")} left.` : "";
  return `${news(view, latest)}${tries} ${wordSentence(view)}`;
}

function useSounds({ view, latest }: GuessingModel): void {
  const heard = useRef(latest);
  useEffect(() => {
    if (latest?.letter === heard.current?.letter) return;
    heard.current = latest;
    if (view.state === "guessing") playSound(latest?.type === "hit" ? "good" : "bad");
    else playSound(view.state === "won" ? "win" : "lose");
  }, [latest]);
}

/** For a script with too many letters to have keys. */
function LetterField({ guess }: { guess(letter: string): void }) {
  const [letter, setLetter] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    guess(letter);
    setLetter("");
  }
  return (
    <form class="hangman-answer" onSubmit={submit}>
      <TextField label="Type one character" value={letter} onChange={setLetter} />
      <Button type="submit" look="primary">
        Guess
      </Button>
    </form>
  );
}

function GuessingEnd({ model }: { model: GuessingModel }) {
  const { view, result, review } = model;
  const isWon = view.state === "won";
  const word = result && (
    <>
      {isWon ? "You found " : "The word was "}
      <b dir="auto">{result.word}</b>
      {isWon && ` ${missesPhrase(view.missed.length)}`}.
    </>
  );
  useAnnouncement(result && `The word was ${result.word}.`);
  const reviewButton = result && !view.quiz && (
    <Button icon={ListChecks} disabled={!review} onClick={() => review && showReview(review)}>
      Review
    </Button>
  );
  return (
    <Ending model={model} title={isWon ? "You won!" : "Out of tries"} actions={reviewButton}>
      <p>{word}</p>
    </Ending>
  );
}

export function Guessing({ model, commands, send, watched }: BoardProps<GuessingModel, Intent>) {
  const { view, tiles, caption, latest, needsTyping } = model;
  const isOver = view.state !== "guessing";
  const remark = remarkOf(model);
  const guess = (letter: string) => send({ type: "guess", letter });
  useAnnouncement(spokenNews(model));
  useAnnouncement(remark);
  useSounds(model);
  useKeys((key) => {
    if (watched || isOver || !/^[\p{L}?]$/u.test(key)) return false;
    send(key === "?" ? { type: "hint" } : { type: "guess", letter: key });
    return true;
  });

  const hasKeys = !needsTyping || view.scripts.includes(latin);
  const keys = model.keys.map(({ letter, state }) => ({
    face: letter,
    name: letter + keyNotes[state],
    look: state,
    spent: state === "hit" || state === "missed",
    press: () => guess(letter),
  }));
  return (
    <div class={classes("hangman", isOver && "over")}>
      <Bar>
        <CommandButtons commands={commands} send={send} iconOf={() => Lightbulb} />
      </Bar>
      <Scene model={model} />
      <div class="hangman-play">
        <p class="hangman-caption">{capitalised(withTopicNames(caption.join(" · ")))}</p>
        <Tiles tiles={tiles} label={wordSentence(view)} view={view} />
        {view.clue && (
          <p class="hangman-clue" dir="auto">
            {view.clue}
          </p>
        )}
        {isOver ? (
          <GuessingEnd model={model} />
        ) : (
          <>
            <p class={classes("hangman-news", !remark && latest?.type)}>
              {remark ?? newsOf(model)}
            </p>
            {needsTyping && !watched && <LetterField guess={guess} />}
            {hasKeys && <LetterKeys keys={keys} view={view} watched={watched} />}
          </>
        )}
      </div>
    </div>
  );
}
