import type { Files } from "../../../contract/files.ts";
import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
import { itemAt } from "../../../engine/lists.ts";
import { canType, lettersToTeach, wordsWithRareLetters } from "../course/alphabets.ts";
import { lessonText } from "../course/lesson-text.ts";
import { courseFor, type Lesson } from "../course/lessons.ts";
import { gentleTarget, passes, starsFor } from "../course/passing.ts";
import { bestPass, placeIn } from "../course/place.ts";
import type { Vocabulary } from "../course/text-maker.ts";
import type { Layout } from "../keyboard/layout.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import type { Values } from "../manifest.ts";
import { readDigest, speedOn } from "../records/digest.ts";
import type { Options } from "../rules/options.ts";
import type { Figures } from "../rules/state.ts";
import type { KeyboardOption } from "../rules/teaching-options.ts";
import { builtInWords, ownWords } from "./word-source.ts";

type Language = Values["language"];

/** English is only the default, so it gives way to a layout of another script. */
function languageFor(layout: Layout, asked: Language): Language | undefined {
  if (canType(layout, asked)) return asked;
  if (asked === "en") return canType(layout, "ru") ? "ru" : undefined;
  throw new InputError(
    `The layout ${layout.name} lacks the letters of --language ${asked}. Choose another --keyboard.`,
  );
}

/** The titles of the course's lessons on a keyboard. */
export function lessonTitles(keyboard: KeyboardOption, asked: Language): string[] {
  const layout = layoutOf(keyboard);
  const course = courseFor(layout, lettersToTeach(layout, languageFor(layout, asked)));
  return course.map(({ stage, title }) => `${stage}: ${title}`);
}

async function vocabularyFor(
  files: Files,
  path?: string,
  language?: Language,
): Promise<Vocabulary> {
  if (path !== undefined) return { common: await ownWords(files, path), more: () => [] };
  if (language === undefined) return { common: [], more: () => [] };
  return {
    common: builtInWords(files, language, "small"),
    more: () => [...builtInWords(files, language, "medium"), ...wordsWithRareLetters(language)],
  };
}

/** Within a session, a pass leads to the next lesson and anything else to another try. */
function following(course: readonly Lesson[], { previous }: Round): Lesson | undefined {
  const lesson = (previous?.options as Options | undefined)?.lesson;
  const figures = previous?.result as Figures | undefined;
  if (!lesson) return undefined;
  const step = figures && passes(figures, lesson.target) ? 1 : 0;
  return itemAt(course, Math.min(lesson.number + step, course.length) - 1);
}

/** Deals the lessons of the course, from the one asked for or from the learner's place. */
export async function courseDealer(
  files: Files,
  values: Values,
  keyboard: KeyboardOption,
): Promise<(round: Round) => Options> {
  const layout = layoutOf(keyboard);
  const language = languageFor(layout, values.language);
  const emulated = keyboard.emulated === true;
  const course = courseFor(layout, lettersToTeach(layout, language), emulated);
  if ((values.lesson ?? 0) > course.length) {
    throw new InputError(
      `--lesson takes a number from 1 to ${course.length} on this keyboard, not ${values.lesson}.`,
    );
  }
  const asked = course.find(({ number }) => number === values.lesson);
  const vocabulary = await vocabularyFor(files, values.words, language);
  const suffix = [layout.name !== "qwerty" && layout.name, language !== "en" && language];
  const targetOf = ({ number }: Lesson) => values.target || gentleTarget(number, course.length);
  let isFirst = true;

  return (round) => {
    const digest = readDigest(round.digest?.());
    const record = digest.courses.find(({ name }) => name === layout.name);
    const speed = speedOn(digest, layout.name, emulated);
    const chosen = following(course, round) ?? asked;
    const lesson = chosen ?? placeIn(course, record, speed);
    const { number, id, title, stage } = lesson;
    const last = record?.last.id === id ? record.last : undefined;
    const isPlaced = !chosen && number > 1 && !record?.passed.length && speed !== undefined;
    const opensMap = values.map && isFirst;
    isFirst = false;
    const map = course.map((each) => ({
      stage: each.stage,
      title: each.title,
      passed: bestPass(record, each)?.wpm,
      stars: starsFor(bestPass(record, each), targetOf(each)),
    }));
    return {
      text: lessonText(lesson, vocabulary, round.random, last?.holding),
      mode: ["lesson", number, ...suffix].filter(Boolean).join(" "),
      note: isPlaced
        ? `Your ${Math.round(speed)} wpm places you here. Any lesson can be opened, the first too.`
        : undefined,
      language,
      lazy: values.lazy || course.some((each) => each.lazy && each.number <= number),
      lesson: {
        number,
        of: course.length,
        id,
        title: `${stage}: ${title}`,
        intro: lesson.intro(),
        target: targetOf(lesson),
        taught: lesson.taught.join(""),
        last: last && { wpm: last.wpm, accuracy: last.accuracy },
        holding: last?.holding,
        map: opensMap ? map : undefined,
      },
    };
  };
}
