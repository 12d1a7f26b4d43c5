import type { Form } from "../../contract/form.ts";
import type { Dealer, SetupContext } from "../../contract/setup.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Random } from "../../engine/random.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import { usualTries } from "./rules/choices.ts";
import { markedLettersOf, type Spelling } from "./rules/letters.ts";
import { languageTag, type Options } from "./rules/options.ts";
import { type Entry, longestClue } from "./rules/quiz.ts";
import type { Result } from "./rules/rules.ts";
import { secretFault, shapeOf, tidySecret } from "./rules/secret.ts";
import { describeLength, type LengthRange, parseLength } from "./words/length.ts";
import { Pool } from "./words/pool.ts";
import { checkQuizLength, continueQuiz, startQuiz } from "./words/quiz.ts";
import { stockOf } from "./words/stock.ts";
import { type Values, type WordSource, wordSource } from "./words/word-source.ts";

const secretForm: Form = {
  title: "Two players",
  fields: () => [
    {
      key: "secret",
      label: "Secret",
      initial: "",
      typed: "hidden",
      note: "One of you types a word or a phrase. It stays hidden, and the other guesses it.",
      check: (answer) => secretFault(tidySecret(answer)),
    },
  ],
};

function checkedSecret(text: string): string {
  const secret = tidySecret(text);
  const fault = secretFault(secret);
  if (fault !== undefined) throw new InputError(fault);
  return secret;
}

/** The label under which games from a list compete. */
function modeOf(topic: string, flags: Values, range: LengthRange | undefined): string {
  const { difficulty, evil, tries } = flags;
  if (flags.spell) return `${topic}, spelling test`;
  const labels = [
    topic,
    flags.quiz && "quiz",
    difficulty,
    evil && "evil",
    flags["exact-letters"] && "exact letters",
    range && describeLength(range),
    tries !== usualTries && count(tries, "try", "tries"),
  ];
  return labels.filter(Boolean).join(", ");
}

/** Offered with a secret that a player chose, so that its own marked letters do not stand out. */
const commonMarkedLetters = "àáâäçèéêíîñóôöúüß";

/** `words` gives those whose marked letters the alphabet must offer. */
function spellingFor(flags: Values, words: () => readonly string[]): Spelling {
  if (!flags["exact-letters"] && !flags.spell) {
    return flags.language === "es" && flags.words === undefined ? { ownLetters: "ñ" } : {};
  }
  const ownLetters = markedLettersOf(words());
  return { exact: true, ...(ownLetters && { ownLetters }) };
}

function entryOf({ clues }: WordSource, word: string): Entry {
  const clue = clues?.get(word);
  if (clue === undefined) return { word };
  if (clue.length <= longestClue) return { word, clue };
  return { word, clue: `${printable(clue.slice(0, longestClue - 1))}…` };
}

function spellingTestOf({ language = "" }: WordSource) {
  return { spell: true, tries: 1, ...(languageTag.test(language) && { language }) } as const;
}

async function dealerFor(context: SetupContext<Values>): Promise<Dealer<Options>> {
  const { flags, files, face, ask } = context;
  const { tries, evil } = flags;
  const given = flags.word === undefined ? undefined : checkedSecret(flags.word);
  const isSeries = flags.quiz || flags.spell;
  if (isSeries && flags.words === undefined && flags.category === undefined) {
    const kind = flags.spell ? "spelling test" : "quiz";
    throw new InputError(`A ${kind} needs a list: choose your own (--words) or a category.`);
  }
  if (flags.spell && face === "arena") {
    throw new InputError("The arena has no --spell: a bot can neither hear nor see the word.");
  }
  const source = await wordSource(flags, files);
  const range = flags.length === undefined ? undefined : parseLength(flags.length);
  const stock = stockOf(source, flags.difficulty, range);
  const pool = new Pool(stock);
  const common = {
    tries,
    topic: source.topic,
    mode: modeOf(source.topic, flags, range),
    ...spellingFor(flags, () => [...source.words, ...(source.familiar ?? [])]),
  };

  // Each of the arena's games must be the one that its seed deals to a person.
  const draw = (random: Random) => (face === "arena" ? new Pool(stock) : pool).draw(random);
  // The solver and an evil secret need only the words that look like the secret from the start.
  const alike = (word: string) => source.ofShape(shapeOf(word));
  const listed = (word: string): Options => ({
    ...entryOf(source, word),
    ...common,
    // Only a hint or a save reads these, so the first frame does not wait for them.
    get words() {
      return alike(word);
    },
  });
  const chosen = (word: string, mode: string): Options => ({
    word,
    given: true,
    tries,
    mode,
    ...spellingFor(flags, () => [commonMarkedLetters, word]),
    words: alike(word),
  });

  if (flags["two-player"]) {
    if (!ask) {
      throw new InputError("--two-player asks a person for the secret. Here, give it with --word.");
    }
    return {
      deal: async () => chosen(checkedSecret((await ask(secretForm)).secret ?? ""), "two players"),
    };
  }
  if (isSeries) {
    const words = pool.all();
    checkQuizLength(words.length);
    const entries = words.map((word) => entryOf(source, word));
    const asked = { ...common, ...(flags.spell && spellingTestOf(source)) };
    return { deal: ({ random }) => startQuiz(asked, random.shuffle(entries)) };
  }
  if (evil) return { deal: ({ random }) => ({ evil, ...common, words: alike(draw(random)) }) };
  if (given === undefined) {
    return { deal: ({ random }) => listed(draw(random)), all: () => pool.all().map(listed) };
  }
  // A person who has played the given word knows it, but a bot may meet it again and again.
  return {
    deal: ({ index, random }) =>
      index === 0 || face === "arena" ? chosen(given, "given word") : listed(draw(random)),
  };
}

/** A quiz goes on from its last game whatever the flags are, since that game may be a resumed one. */
export async function setUp(context: SetupContext<Values>): Promise<Dealer<Options>> {
  const dealer = await dealerFor(context);
  return {
    ...dealer,
    deal(round) {
      const last = round.previous as { options: Options; result: Result | undefined } | undefined;
      return (last && continueQuiz(last.options, last.result)) ?? dealer.deal(round);
    },
  };
}
