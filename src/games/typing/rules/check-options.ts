import * as v from "valibot";
import { checked, wholeNumber } from "../../../text/checked.ts";
import { flags } from "../manifest.ts";
import {
  longestChapter,
  longestLanguageTag,
  longestPool,
  longestPoolWord,
  longestRun,
  type Options,
} from "./options.ts";
import { teachingEntries } from "./teaching-entries.ts";
import { splitWords } from "./words.ts";

const longestText = 2_000_000;
const mostHeadings = 10_000;

function upTo(length: number) {
  return v.pipe(v.string(), v.maxLength(length));
}

function typeable(length: number) {
  return v.pipe(
    upTo(length),
    v.check((text) => splitWords(text).length > 0, "there is nothing to type"),
  );
}

export function placeSchema() {
  return v.object({
    at: wholeNumber(0, 2 ** 31),
    opening: upTo(100),
    words: wholeNumber(0, 2 ** 31),
  });
}

export function runSchema() {
  const times = v.array(v.pipe(v.number(), v.minValue(1), v.maxValue(1e15)));
  return v.object({
    stride: wholeNumber(1, longestText),
    times: v.pipe(times, v.minLength(1), v.maxLength(longestRun)),
  });
}

export function checkOptions(options: unknown): Options {
  const flag = v.optional(v.boolean());
  const pool = v.pipe(v.array(typeable(longestPoolWord)), v.minLength(1), v.maxLength(longestPool));
  const members = v.object({
    text: v.optional(typeable(longestText)),
    pool: v.optional(pool),
    punctuation: flag,
    numbers: flag,
    time: v.optional(wholeNumber(flags.time.least, flags.time.most)),
    code: flag,
    paragraphs: flag,
    line: flag,
    lazy: flag,
    stopOnError: flag,
    suddenDeath: flag,
    language: v.optional(upTo(longestLanguageTag)),
    rulesVersion: v.optional(v.literal(1)),
    mode: v.optional(upTo(255)),
    source: v.optional(upTo(1000)),
    headings: v.optional(v.pipe(v.array(wholeNumber(0, longestText)), v.maxLength(mostHeadings))),
    chapter: v.optional(upTo(longestChapter)),
    note: v.optional(upTo(1000)),
    practice: flag,
    ...teachingEntries(),
    pace: v.optional(runSchema()),
    excerpt: v.optional(
      v.object({
        id: v.number(),
        file: v.optional(v.number()),
        head: v.optional(v.number()),
        start: placeSchema(),
        end: placeSchema(),
      }),
    ),
  });
  const playable = v.pipe(
    members,
    v.check(
      ({ text, pool, time, line }) =>
        pool ? text === undefined && time !== undefined && !line : text !== undefined,
      "a round needs a text, or else a pool of words and a time",
    ),
  );
  return checked(playable, options);
}
