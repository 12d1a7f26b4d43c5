// A quiz is a run of ordinary games. Each one's options say where in the run it stands.

export const longestQuiz = 1000;
export const longestClue = 200;

export interface Entry {
  readonly word: string;
  readonly clue?: string;
}

export interface QuizPlace {
  /** Counted from 1. */
  readonly number: number;
  readonly of: number;
  /** The words before this one that were lost or skipped. */
  readonly missed: readonly string[];
  /** Whether this run has only the words that the last one missed. */
  readonly retry: boolean;
}

export interface QuizSummary {
  readonly right: number;
  readonly of: number;
  readonly missed: readonly string[];
}

export function missedAfter({ missed }: QuizPlace, word: string, won: boolean): readonly string[] {
  return won ? missed : [...missed, word];
}

/** How the whole run went, if this was its last word. */
export function summaryAfter(
  place: QuizPlace,
  word: string,
  won: boolean,
): QuizSummary | undefined {
  if (place.number < place.of) return undefined;
  const missed = missedAfter(place, word, won);
  return { right: Math.max(0, place.of - missed.length), of: place.of, missed };
}
