import * as v from "valibot";
import { checked } from "../../../text/checked.ts";
import { printable } from "../../../text/printable.ts";
import { mostTries } from "../manifest.ts";
import { isPlainWord } from "./letters.ts";
import { secretFault } from "./secret.ts";

interface Shared {
  /** 1 to 26. Six if left out. */
  readonly tries?: number;
  /** What the player is told of the secret: `animals`, `Spanish`. */
  readonly topic?: string;
  /** The label under which bests are kept. */
  readonly mode?: string;
}

interface Fair extends Shared {
  readonly evil?: false;
  readonly word: string;
  /** The list that the solver knows. It need not hold the secret. */
  readonly words?: readonly string[];
  /** Whether a player chose the secret, so that the game sets no record. */
  readonly given?: boolean;
}

interface Evil extends Shared {
  readonly evil: true;
  /** The words to dodge among. If their shapes differ, one shape is drawn. */
  readonly words: readonly string[];
}

export type Options = Fair | Evil;

function isSecret(text: string): boolean {
  return secretFault(text) === undefined && (isPlainWord(text) || printable(text) === text);
}

function optionsSchema() {
  const secret = v.pipe(
    v.string(),
    v.check(isSecret, "a secret is up to 100 printable characters, with a letter among them"),
  );
  const label = v.exactOptional(v.pipe(v.string(), v.maxLength(255), v.transform(printable)));
  const shared = {
    tries: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(mostTries))),
    topic: label,
    mode: label,
  };
  return v.variant("evil", [
    v.object({ ...shared, evil: v.literal(true), words: v.pipe(v.array(secret), v.nonEmpty()) }),
    v.object({
      ...shared,
      evil: v.optional(v.literal(false)),
      word: secret,
      words: v.exactOptional(v.array(secret)),
      given: v.exactOptional(v.boolean()),
    }),
  ]);
}

export function checkOptions(options: unknown): Options {
  return checked<Options>(optionsSchema(), options);
}
