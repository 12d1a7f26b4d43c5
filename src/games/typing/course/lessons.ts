// The course for a layout and a language. It goes by where the keys are, not by what is on them.
import { isOnQwerty } from "../keyboard/emulation.ts";
import { type Hand, handOf } from "../keyboard/fingers.ts";
import { keyAt, type Layout, pressesFor, rows } from "../keyboard/layout.ts";
import {
  deadKeyIntro,
  homeIntro,
  homeReviewIntro,
  keysIntro,
  missingIntro,
  reachIntro,
} from "./intros.ts";

interface Step {
  readonly id: string;
  readonly stage: string;
  readonly title: string;
  /** Only the lesson on show needs its words, and a first frame is waiting. */
  intro(): string;
  /** The characters that it brings. A review brings none. */
  readonly fresh: readonly string[];
  /** Whether its text is made into sentences. */
  readonly sentences?: boolean;
  /** Whether its accents may be left out, because the layout has no keys for them. */
  readonly lazy?: boolean;
}

export interface Lesson extends Step {
  readonly number: number;
  /** Every character so far, this lesson's included. */
  readonly taught: readonly string[];
}

/** The lessons at which someone who can already type may be placed. */
export const landmarks = { letters: "all letters", end: "everything" } as const;

// Pairs of columns, one for each hand, with the strongest fingers first.
const homeOrder = [
  [3, 6],
  [2, 7],
  [1, 8],
  [0, 9],
  [4, 5],
];
const reachOrder = [
  [2, 7],
  [3, 6],
  [4, 5],
  [1, 8],
  [0, 9],
];

const markGroups = [
  { id: "quotes", stage: "Punctuation", characters: "'\"?!¿¡" },
  { id: "pauses", stage: "Punctuation", characters: ";:-()" },
  { id: "middle digits", stage: "Digits", characters: "4567" },
  { id: "next digits", stage: "Digits", characters: "389" },
  { id: "outer digits", stage: "Digits", characters: "120" },
  { id: "sums", stage: "Symbols", characters: "+=*/%" },
  { id: "signs", stage: "Symbols", characters: "@#$&_£€№" },
  { id: "brackets", stage: "Symbols", characters: "[]{}<>" },
  { id: "strokes", stage: "Symbols", characters: "\\|^~`" },
];
const mostLettersAtOnce = 5;

/** As few groups as will do, of nearly one size. */
function inGroups(characters: readonly string[]): string[][] {
  const groups = Math.ceil(characters.length / mostLettersAtOnce);
  const size = Math.ceil(characters.length / groups);
  return Array.from({ length: groups }, (_, at) => characters.slice(at * size, (at + 1) * size));
}

function bringing(
  id: string,
  stage: string,
  fresh: readonly string[],
  intro: () => string,
): Step[] {
  return fresh.length > 0 ? [{ id, stage, title: fresh.join(" "), intro, fresh }] : [];
}

function rowSteps(layout: Layout, row: number, stage: string): Step[] {
  return (row === rows.home ? homeOrder : reachOrder).flatMap((columns, index) => {
    const keys = columns
      .flatMap((column) => keyAt(layout, row, column) ?? [])
      .filter(({ plain }) => !layout.dead.includes(plain));
    const fresh = keys.map(({ plain }) => plain);
    const intro = () => (row === rows.home ? homeIntro(keys, index === 0) : reachIntro(keys));
    return bringing(fresh.join(""), stage, fresh, intro);
  });
}

/** The letters that lie outside the three rows of ten. */
function outerLetterSteps(layout: Layout, letters: readonly string[]): Step[] {
  const taking = (presses: number) =>
    inGroups(letters.filter((letter) => pressesFor(layout, letter).length === presses));
  const steps = (groups: string[][], intro: (group: string[]) => string) =>
    groups.flatMap((group) => bringing(group.join(""), "All letters", group, () => intro(group)));
  return [
    ...steps(taking(1), (group) => keysIntro(layout, group)),
    ...steps(taking(2), (group) => deadKeyIntro(layout, group)),
    ...steps(taking(0), missingIntro).map((step) => ({ ...step, lazy: true })),
  ];
}

function capitalStep(layout: Layout, letters: readonly string[], hand: Hand): Step[] {
  const fresh = layout.keys
    .filter((key) => handOf(key) === hand && letters.includes(key.plain))
    .flatMap(({ shifted }) =>
      shifted !== undefined && shifted !== shifted.toLowerCase() ? [shifted] : [],
    );
  const other = hand === "left" ? "right" : "left";
  const intro = () =>
    `For a capital on the ${hand} hand, hold the ${other} Shift with your ${other} little finger. Press the letter, let go of both, and return to the home row.`;
  const step = { id: `${hand} capitals`, stage: "Capitals", title: `${hand} hand`, intro, fresh };
  return fresh.length > 0 ? [step] : [];
}

function review(id: string, stage: string, intro: string): Step {
  return { id, stage, title: "review", intro: () => intro, fresh: [] };
}

/** `letters` are the language's. Under emulation only QWERTY's own keys can be pressed. */
export function courseFor(layout: Layout, alphabet: readonly string[], emulated = false): Lesson[] {
  const isReachable = (character: string) =>
    !emulated || pressesFor(layout, character).every(({ key }) => isOnQwerty(key, layout));
  const letters = alphabet.filter(isReachable);
  const steps: Step[] = [];
  const isNew = (character: string) => !steps.some(({ fresh }) => fresh.includes(character));
  const toTeach = (characters: string) =>
    [...characters].filter(isNew).filter((character) => {
      const [press, second] = pressesFor(layout, character);
      return press && !second && isReachable(character) && !(emulated && press.held === "AltGr");
    });

  steps.push(
    ...rowSteps(layout, rows.home, "Home row"),
    review("home row", "Home row", homeReviewIntro(layout)),
    ...rowSteps(layout, rows.top, "Top row"),
    review(
      "two rows",
      "Top row",
      "Now both rows together. Move only the finger that is typing, and keep your wrists still.",
    ),
    ...rowSteps(layout, rows.bottom, "Bottom row"),
  );
  steps.push(
    ...outerLetterSteps(layout, letters.filter(isNew)),
    review(
      landmarks.letters,
      "All letters",
      "That is every letter. Keep each finger to its own keys, and aim for an even pace: speed comes from not looking down.",
    ),
    ...capitalStep(layout, letters, "left"),
    ...capitalStep(layout, letters, "right"),
  );
  const stops = toTeach(".,");
  const sentenceIntro =
    "End each sentence with its mark, press Space with a thumb, and have a little finger ready on Shift for the next one.";
  steps.push({
    ...review("sentences", "Capitals", stops.length > 0 ? keysIntro(layout, stops) : sentenceIntro),
    title: "sentences",
    fresh: stops,
    sentences: true,
  });
  for (const { id, stage, characters } of markGroups) {
    const fresh = toTeach(characters);
    steps.push(...bringing(id, stage, fresh, () => keysIntro(layout, fresh)));
  }
  steps.push({
    ...review(
      landmarks.end,
      "Finish",
      "The whole keyboard. Each finger knows its keys by now, so trust it, and come back to the home row after every reach.",
    ),
    title: "everything",
    sentences: true,
  });

  return steps.map((step, index) => ({
    ...step,
    number: index + 1,
    taught: steps.slice(0, index + 1).flatMap(({ fresh }) => fresh),
  }));
}
