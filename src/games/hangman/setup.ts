import type { Form } from "../../contract/form.ts";
import type { Dealer, SetupContext } from "../../contract/setup.ts";
import { InputError } from "../../engine/input-error.ts";
import { count } from "../../text/phrases.ts";
import { usualTries } from "./manifest.ts";
import type { Options } from "./rules/options.ts";
import { secretFault, shapeOf, tidySecret } from "./rules/secret.ts";
import { difficultyTest } from "./words/difficulty.ts";
import { describeLength, ofLength, parseLength } from "./words/length.ts";
import { Pool } from "./words/pool.ts";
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

/** The words that may be dealt, and the label under which such games compete. */
function poolOf(source: WordSource, flags: Values): { pool: Pool; mode: string } {
  const { difficulty, evil, tries } = flags;
  const range = flags.length === undefined ? undefined : parseLength(flags.length);
  const labels = [
    source.topic,
    difficulty,
    evil && "evil",
    range && describeLength(range),
    tries !== usualTries && count(tries, "try", "tries"),
  ];
  const mode = labels.filter(Boolean).join(", ");
  if (!range && !difficulty) {
    return { mode, pool: new Pool({ list: () => source.usual, pickFirst: source.pickUsual }) };
  }
  const sized = range ? ofLength(source.words, range) : source.usual;
  const admits = difficulty && difficultyTest(sized, difficulty);
  return { mode, pool: new Pool({ list: () => sized, admits }) };
}

export async function setUp({
  flags,
  files,
  face,
  ask,
}: SetupContext<Values>): Promise<Dealer<Options>> {
  const { tries, evil } = flags;
  const given = flags.word === undefined ? undefined : checkedSecret(flags.word);
  const source = await wordSource(flags, files);
  const { topic } = source;
  const { pool, mode } = poolOf(source, flags);

  // The solver and an evil secret need only the words that look like the secret from the start.
  const alike = (word: string) => source.ofShape(shapeOf(word));
  const listed = (word: string): Options => ({
    word,
    tries,
    topic,
    mode,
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
  if (evil) {
    return {
      deal: ({ random }) => ({ evil, tries, topic, mode, words: alike(pool.draw(random)) }),
    };
  }
  if (given === undefined) {
    return { deal: ({ random }) => listed(pool.draw(random)), all: () => pool.all().map(listed) };
  }
  // A person who has played the given word knows it, but a bot may meet it again and again.
  return {
    deal: ({ index, random }) =>
      index === 0 || face === "arena" ? chosen(given, "given word") : listed(pool.draw(random)),
  };
}
