import type { FlagValues } from "../../contract/flags.ts";
import type { RoomRules } from "../../contract/room.ts";
import { baseName } from "../../text/paths.ts";
import { flags } from "./manifest.ts";
import { languageNames } from "./material/word-source.ts";
import { hasBurst } from "./records/honesty.ts";
import { fastestRecord } from "./records/pace.ts";
import type { Options } from "./rules/options.ts";
import type { Typing } from "./rules/rules.ts";
import { offsetAfter, type State } from "./rules/state.ts";
import { lengthOf } from "./rules/words.ts";

/** No clock can cut a line off, so there a time stands for words at this speed. */
const usualWordsAMinute = 40;
const mostWordsInLine = 500;
/** The speed of the first few keys says nothing. */
const leastMilliseconds = 1000;
/** The longest course, in a language with letters of its own. */
const lessonNumbers = Array.from({ length: 35 }, (_, index) => String(index + 1));

function forLines(asked: Options, { text }: Typing["view"]): Options {
  const { pool, time, code, paragraphs, headings, ...options } = asked;
  const wanted = time === undefined ? Infinity : Math.ceil((time * usualWordsAMinute) / 60);
  const words = text.trim().split(/\s+/).slice(0, Math.min(mostWordsInLine, wanted));
  const mode = options.lesson ? `${options.mode} line` : "line race";
  return { ...options, text: words.join(" "), line: true, mode };
}

function whyNoPlace(state: State): string | undefined {
  if (state.pasted || hasBurst(state)) return "pasted";
  if ((state.result?.raw ?? 0) > fastestRecord) return `over ${fastestRecord} wpm`;
  if (state.phase === "failed") return "a wrong key";
  return state.result?.wpm === 0 ? "no word was right" : undefined;
}

/** `--mode "time 30"` as the flag that it stands for. */
export function spelledOut(chosen: FlagValues): FlagValues {
  const [name = "", amount] = String(chosen.mode ?? "").split(" ");
  return { ...chosen, ...(name && { [name]: amount ? Number(amount) : true }) };
}

function summary(chosen: FlagValues) {
  const { file, text, lesson, code, time, count, language, punctuation } = spelledOut(chosen);
  const source = [
    file !== undefined && baseName(String(file)),
    text !== undefined && "your own text",
    lesson !== undefined && `lesson ${lesson}`,
    code === true && "code",
    count !== undefined && `${count} words`,
    time !== undefined && `${time} seconds`,
  ];
  return [
    ...(source.some(Boolean) ? source : ["a passage"]),
    language !== "en" && languageNames[language as keyof typeof languageNames],
    punctuation === true && "punctuation",
  ];
}

export const room: RoomRules<Typing> = {
  menu: {
    mode: {
      ...flags.mode,
      menu: {
        label: "Mode",
        values: ["", "count 10", "count 25", "count 50", "time 15", "time 30", "time 60", "code"],
        unset: "a passage",
        names: { ...flags.mode.menu.names, "count 10": "10 words" },
        note: "What everyone types.",
      },
    },
    lesson: {
      ...flags.lesson,
      menu: {
        label: "Lesson",
        values: ["", ...lessonNumbers],
        unset: "none",
        note: "A lesson of the course, which counts in each player's own.",
      },
    },
    length: { ...flags.length, menu: { label: "Passage", values: flags.length.choices } },
    file: {
      ...flags.file,
      kind: "path",
      menu: {
        label: "Own text",
        values: [""],
        unset: "none",
        note: "A text or a book of yours, a passage each round.",
      },
    },
    language: { ...flags.language, menu: { label: "Language", values: flags.language.choices } },
    punctuation: { ...flags.punctuation, menu: { label: "Punctuation", values: ["off", "on"] } },
  },
  summary,
  seats: () => ({ least: 1, most: 50 }),
  // The host's bookmark and ghost are not the other players', and nor is its keyboard outside a lesson.
  prepare(options) {
    const { excerpt, pace, note, lesson, keyboard, newcomer, ...shared } = options;
    if (!lesson) return shared;
    const { map, last, holding, ...taught } = lesson;
    return { ...shared, keyboard, lesson: taught };
  },
  played: ({ mode, source }) => [mode, source].filter(Boolean).join(": "),
  play: {
    kind: "open",
    timeOf: ({ phase, now }) => (phase === "ready" ? undefined : now),
    forLines,
  },
  progress({ state: { options, input, words, lastKey, result } }) {
    const keys = input?.banked ?? 0;
    const wpm = result?.wpm ?? (keys * 12_000) / Math.max(leastMilliseconds, lastKey);
    // Against the clock there is no last word, so the lane's end stands for 120 words a minute.
    const length = options.time === undefined ? lengthOf(words) : options.time * 10;
    const isThrough = result !== undefined && options.time === undefined;
    return {
      done: isThrough ? 1 : Math.min(1, offsetAfter(input, words) / length),
      lead: Math.round(wpm * 10),
      note: `${Math.round(wpm)} wpm`,
    };
  },
  placing({ state, result }) {
    const { wpm = 0, accuracy = 0 } = result ?? {};
    const fault = whyNoPlace(state);
    if (fault !== undefined) return { note: fault };
    return { merit: [wpm, accuracy], note: `${wpm.toFixed(1)} wpm, ${Math.round(accuracy)}%` };
  },
};
