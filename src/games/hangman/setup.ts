import type { Form } from "../../contract/form.ts";
import type { Dealer, Setting } from "../../contract/setup.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Random } from "../../engine/random.ts";
import { count } from "../../text/phrases.ts";
import { ofDifficulty } from "./difficulty.ts";
import { groupBy } from "./group-by.ts";
import { describeLength, ofLength, parseLength } from "./length.ts";
import { usualTries } from "./manifest.ts";
import type { Options } from "./options.ts";
import { secretFault, shapeOf, tidySecret } from "./secret.ts";
import { type Values, type WordSource, wordSource } from "./word-source.ts";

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
function poolOf(source: WordSource, flags: Values): { pool: readonly string[]; mode: string } {
  const { difficulty, evil, tries } = flags;
  const range = flags.length === undefined ? undefined : parseLength(flags.length);
  const sized = range ? ofLength(source.words, range) : (source.usual ?? source.words);
  const labels = [
    source.topic,
    difficulty,
    evil && "evil",
    range && describeLength(range),
    tries !== usualTries && count(tries, "try", "tries"),
  ];
  return {
    pool: difficulty ? ofDifficulty(sized, difficulty) : sized,
    mode: labels.filter(Boolean).join(", "),
  };
}

/** Picks words so that none comes again until all have come. */
function picker(pool: readonly string[]): (random: Random) => string {
  const dealt = new Set<string>();
  return (random) => {
    if (dealt.size === pool.length) dealt.clear();
    let word = random.pick(pool);
    while (dealt.has(word)) word = random.pick(pool);
    dealt.add(word);
    return word;
  };
}

export async function setUp({
  flags,
  files,
  face,
  ask,
}: Setting<Values>): Promise<Dealer<Options>> {
  const { tries, evil } = flags;
  const given = flags.word === undefined ? undefined : checkedSecret(flags.word);
  const source = await wordSource(flags, files);
  const { topic } = source;
  const { pool, mode } = poolOf(source, flags);
  const pick = picker(pool);

  // The solver and an evil secret need only the words that look like the secret from the start.
  const byShape = groupBy(source.words, shapeOf);
  const alike = (word: string) => byShape.get(shapeOf(word)) ?? [];
  const listed = (word: string): Options => ({ word, tries, topic, mode, words: alike(word) });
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
    return { deal: ({ random }) => ({ evil, tries, topic, mode, words: alike(pick(random)) }) };
  }
  if (given === undefined) {
    return { deal: ({ random }) => listed(pick(random)), all: () => pool.map(listed) };
  }
  // A person who has played the given word knows it, but a bot may meet it again and again.
  return {
    deal: ({ index, random }) =>
      index === 0 || face === "arena" ? chosen(given, "given word") : listed(pick(random)),
  };
}
