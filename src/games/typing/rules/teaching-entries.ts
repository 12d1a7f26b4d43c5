// Apart from the types that it checks, since the library's types must not need valibot.
import * as v from "valibot";
import { wholeNumber } from "../../../text/checked.ts";
import { longestLayout, mostLessons } from "./teaching-options.ts";

export function teachingEntries() {
  const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
  const flag = v.optional(v.boolean());
  const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));
  const place = wholeNumber(1, mostLessons);
  const stars = v.optional(
    v.object({ passed: v.boolean(), accurate: v.boolean(), fast: v.boolean() }),
  );
  const entry = v.object({ stage: upTo(100), title: upTo(100), passed: v.optional(figure), stars });
  const keyboard = v.object({
    name: upTo(100),
    text: v.optional(upTo(2 * longestLayout)),
    shown: flag,
    emulated: flag,
  });
  const lesson = v.object({
    number: place,
    of: place,
    id: upTo(100),
    title: upTo(100),
    intro: upTo(1000),
    target: figure,
    taught: upTo(longestLayout),
    last: v.optional(v.object({ wpm: figure, accuracy: figure })),
    holding: v.optional(upTo(100)),
    map: v.optional(v.pipe(v.array(entry), v.minLength(1), v.maxLength(mostLessons))),
  });
  return { keyboard: v.optional(keyboard), lesson: v.optional(lesson), newcomer: flag };
}
