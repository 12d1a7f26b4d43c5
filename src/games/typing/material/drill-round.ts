import type { Round } from "../../../contract/setup.ts";
import { InputError } from "../../../engine/input-error.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { truncate } from "../../../text/layout.ts";
import { type Drill, planDrill } from "../coach/drill.ts";
import { sampleOf } from "../coach/letters.ts";
import { placingSpeeds } from "../course/place.ts";
import { itemsWith } from "../course/text-maker.ts";
import { recentSpeed } from "../records/digest.ts";
import { type Learned, skillIn } from "../records/profile.ts";
import { tidyText } from "../rules/words.ts";

const mostKeys = 100;
const mostWords = 20_000;
const longestNote = 50;

/** The characters of `--keys`, each once. */
function chosenKeys(text: string): string[] {
  const keys = [...new Set(graphemes(tidyText(text)))].filter((key) => key.trim() !== "");
  if (keys.length > 0 && keys.length <= mostKeys) return keys;
  throw new InputError(`--keys takes 1 to ${mostKeys} characters to drill, such as --keys qzx.`);
}

/** One round of a drill: of the keys that were asked for, or else of those that the coach picks. */
export function drillFor(
  round: Round<Learned>,
  words: readonly string[],
  count: number,
  asked: string | undefined,
): Drill {
  if (asked !== undefined) {
    const keys = chosenKeys(asked);
    return {
      words: itemsWith(keys, sampleOf(words, mostWords), count, round.random),
      note: truncate(`Drilling ${keys.join(" ")}`, longestNote),
    };
  }
  const skill = skillIn(round.profile);
  const isFluent = skill.course && (recentSpeed(round.digest?.()) ?? 0) >= placingSpeeds.letters;
  return planDrill(isFluent ? { tallies: skill.tallies } : skill, words, count, round.random);
}
