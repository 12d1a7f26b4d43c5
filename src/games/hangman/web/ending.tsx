import { ArrowRight, Star } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Confetti } from "../../../ui/web/confetti.tsx";
import { useAnnouncement } from "../../../ui/web/live-region.tsx";
import { Results } from "../../../ui/web/results.tsx";
import { RoundContext, useRound } from "../../../ui/web/round.ts";
import type { Model } from "../controls/model.ts";
import type { QuizSummary } from "../rules/quiz.ts";
import { quizScore, quizSummary } from "../wording.ts";

const mostStars = 20;

export function WordChips({ words, label }: { words: readonly string[]; label: string }) {
  return (
    <ul class="hangman-chips" aria-label={label}>
      {words.map((word) => (
        <li key={word} dir="auto">
          {word}
        </li>
      ))}
    </ul>
  );
}

function Summary({ summary }: { summary: QuizSummary }) {
  const { right, of, missed } = summary;
  return (
    <div class="hangman-summary">
      <div>
        {Array.from({ length: of > mostStars ? 0 : of }, (_, index) => (
          <Star key={index} size="1.6em" class={index < right ? "full" : undefined} />
        ))}
      </div>
      <h3>{quizScore(summary)}</h3>
      {missed.length > 0 && <WordChips words={missed} label="Missed words" />}
    </div>
  );
}

interface EndingProps {
  readonly model: Model;
  readonly title: string;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The end of a word, and after the last of a quiz or a test, of the whole list. */
export function Ending({
  model: { view, result, next, inRoom },
  title,
  actions,
  children,
}: EndingProps) {
  const round = useRound();
  useAnnouncement(result && quizSummary(result, view).join(" "));
  const isTriumph = view.quiz ? result?.quiz?.missed.length === 0 : view.state === "won";
  // Between a list's words, the next one is all that is on offer.
  const offered = round && view.quiz ? { ...round, afterwards: undefined } : round;
  return (
    <RoundContext.Provider value={offered}>
      <Results
        title={title}
        again={next}
        againIcon={ArrowRight}
        actions={actions}
        class="hangman-ending"
      >
        {children}
        {result?.quiz && <Summary summary={result.quiz} />}
        {!round && actions}
        {inRoom && !result && <p class="quiet">The others are still playing.</p>}
      </Results>
      {round && isTriumph && round.standing?.kind !== "best" && <Confetti />}
    </RoundContext.Provider>
  );
}
