// The text of one try at a lesson. It holds no character that has not been taught.
import type { Random } from "../../../engine/random.ts";
import type { Lesson } from "./lessons.ts";
import { isLetter, TextMaker, type Vocabulary } from "./text-maker.ts";

/** In characters: a minute or so for a beginner. Two keys alone would be dull for so long. */
const lengths = { first: 60, usual: 100 };
const marksInTurn = 3;
/** New keys are first pressed by themselves, so that the fingers find them. */
function warmUp({ fresh, sentences }: Lesson): string[] {
  const [one, other] = fresh;
  if (one === undefined || fresh.length > 2 || sentences) return [];
  const alone = fresh.map((character) => character.repeat(3));
  return other === undefined ? alone : [...alone, one + other + one];
}

/** `holding` is the key that held the learner back last time, and gets more practice. */
export function lessonText(
  lesson: Lesson,
  vocabulary: Vocabulary,
  random: Random,
  holding?: string,
): string {
  const { fresh, taught, sentences, stage, number } = lesson;
  const maker = new TextMaker(taught, vocabulary, random);
  const marks = stage === "Finish" ? taught.filter((one) => !isLetter(one)) : [];
  const weak = holding !== undefined && taught.includes(holding) ? [holding] : [];
  const items = warmUp(lesson);
  const isLongEnough = () =>
    items.join(" ").length >= (number === 1 ? lengths.first : lengths.usual);
  for (let turn = 0; !isLongEnough(); turn++) {
    if (sentences) items.push(maker.sentence());
    const keys = [...fresh, ...random.shuffle(marks).slice(0, marksInTurn), ...weak];
    for (const character of random.shuffle(keys)) {
      // The first turn is always whole, so that every new key is met.
      if (turn === 0 || !isLongEnough()) items.push(maker.itemWith(character));
    }
    if (!sentences && (fresh.length === 0 || stage === "Digits")) {
      items.push(maker.anyWord(), maker.anyWord());
    }
  }
  return items.join(" ");
}
