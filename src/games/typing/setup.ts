import type { Dealer, Round, SetupContext } from "../../contract/setup.ts";
import { seededRandom } from "../../engine/random.ts";
import { truncate } from "../../text/layout.ts";
import { baseName } from "../../text/paths.ts";
import { printable } from "../../text/printable.ts";
import { chooseLayout } from "./keyboard/choose-layout.ts";
import { shownIn, switchesIn } from "./keyboard/visibility.ts";
import type { Values } from "./manifest.ts";
import { checkNoPlace, type Material, type Source } from "./material/source.ts";
import { textSource } from "./material/text-source.ts";
import { isWordMode, type Plan, planFor } from "./mode.ts";
import { modeName } from "./mode-name.ts";
import { parsePace, steadyRun } from "./records/pace.ts";
import { bestRunIn, type Learned } from "./records/profile.ts";
import { keyCount } from "./rules/key-count.ts";
import type { Options } from "./rules/options.ts";
import type { KeyboardOption } from "./rules/teaching-options.ts";
import { charactersOf } from "./rules/words.ts";

/** Line entry cannot be cut off by a clock, so a time stands for words at this speed. */
const usualWordsAMinute = 40;
const mostWordsInLine = 500;
const pacedSample = 500;
const longestListName = 12;
/** A list is known by its first words, so that it keeps its bests when more are added. */
const wordsIdentifying = 5;

/** What there is to type in each round. */
interface Supply {
  readonly deal: Source<Options & Material>;
  /** The name of the user's own word list in a mode's name. */
  readonly ownList?: string | undefined;
}

function asLineEntry({ kind, time, count }: Plan): Plan {
  if (time === undefined) return { kind, count };
  const words = Math.ceil((time * usualWordsAMinute) / 60);
  return { kind, count: Math.min(mostWordsInLine, words) };
}

/** Such as `own german-3f2a`. Two files of one name differ in the digits. */
function ownListName(path: string, words: readonly string[]): string {
  const file = printable(baseName(path))
    .replace(/\.\w+$/, "")
    .replace(/\s+/g, "-")
    .toLowerCase();
  const digits = seededRandom(words.slice(0, wordsIdentifying).join(" "), "list").integer(
    0x1000,
    0xffff,
  );
  return `own ${truncate(path === "-" ? "piped" : file, longestListName)}-${digits.toString(16)}`;
}

async function supplyFor(
  { flags, files }: SetupContext<Values>,
  plan: Plan,
  keyboard: KeyboardOption,
): Promise<Supply> {
  if (plan.kind === "learn") {
    const { courseDealer } = await import("./material/course-dealer.ts");
    return { deal: await courseDealer(files, flags, keyboard) };
  }
  if (!isWordMode(plan.kind)) return { deal: await textSource(files, flags, plan) };
  const { wordSource } = await import("./material/word-source.ts");
  const { source, words } = await wordSource(files, flags, plan);
  return { deal: source, ownList: flags.words && ownListName(flags.words, words) };
}

/** Rounds share a name, and so a best, only if their speeds can be compared. */
function nameFor(values: Values, plan: Plan, { text = "", line }: Options, ownList?: string) {
  const { kind, time, count, code } = plan;
  const characters = text.length;
  if (!isWordMode(kind)) {
    if (time !== undefined)
      return modeName({ kind: "time", amount: time, list: code ? "code" : "text" });
    return modeName({ kind: line ? "line" : code ? "code" : "passage", characters });
  }
  const { language, list, punctuation, numbers, keys } = values;
  const named = ownList ? { list: ownList } : { language, list: list === "small" ? "" : list };
  const shape = { ...named, punctuation, numbers };
  if (line) return modeName({ kind: "line", characters, ...shape });
  const chosen = keys === undefined ? "" : " keys";
  if (kind === "drill" && time !== undefined) {
    return `${modeName({ kind: "time", amount: time, ...shape })} drill${chosen}`;
  }
  const counted = kind === "drill" ? "drill" : "count";
  const amount = time ?? count;
  return modeName({ kind: time === undefined ? counted : "time", amount, ...shape }) + chosen;
}

/** A speed counts keys and a ghost passes characters, which in Korean or Hindi take several. */
function keysPerCharacter({ text, pool = [] }: Options): number {
  const sample = (text ?? pool.slice(0, pacedSample).join(" ")).slice(0, pacedSample);
  return keyCount(sample) / Math.max(1, charactersOf(sample).length);
}

function ghostFor(
  pace: number | "best" | undefined,
  round: Options,
  profile: Learned | undefined,
): Options {
  if (pace === undefined) return {};
  const run =
    pace === "best"
      ? bestRunIn(profile, round.mode ?? "")
      : steadyRun(pace / keysPerCharacter(round));
  return run ? { pace: run } : { note: "No best run to race yet: this one sets it." };
}

/** A flag says whether the keyboard shows, until the player switches it on screen. */
function keyboardShower(values: Values, inLesson: boolean) {
  const asked = values["show-keyboard"] || (values["hide-keyboard"] ? false : undefined);
  let switchesAtFirst: number | undefined;
  return (profile: Learned | undefined): boolean | undefined => {
    switchesAtFirst ??= switchesIn(profile);
    if (asked !== undefined && switchesIn(profile) === switchesAtFirst) return asked;
    return shownIn(profile, inLesson) ?? (inLesson || values.emulate || undefined);
  };
}

function isNewcomer({ seeded, profile, digest }: Round<Learned>): boolean {
  return !seeded && profile === undefined && digest?.() === undefined;
}

export async function setUp(context: SetupContext<Values>): Promise<Dealer<Options, Learned>> {
  const { flags, files, face } = context;
  if (flags.file === undefined) checkNoPlace(flags, "no file was given");
  const line = face === "plain";
  const onScreen = face === "screen";
  const asked = planFor(flags);
  const plan = line ? asLineEntry(asked) : asked;
  const pace = parsePace(flags.pace);
  const layout = await chooseLayout(files, flags.keyboard, flags.language);
  const keyboard = { ...layout, emulated: (onScreen && flags.emulate) || undefined };
  const isShown = keyboardShower(flags, plan.kind === "learn");
  // The built-in code is still what was asked for, even where it is typed as one line.
  const supply = await supplyFor(context, { ...plan, code: asked.code }, keyboard);
  let openBook: Material["book"];
  return {
    aside: () => openBook,
    async deal(round) {
      const { book, ...material } = await supply.deal(round);
      openBook = book;
      // A source may find for itself that its text is code.
      const code = line ? undefined : (material.code ?? plan.code);
      const name =
        material.mode ?? nameFor(flags, { ...plan, code }, { ...material, line }, supply.ownList);
      const marks = [
        line && material.lesson && "line",
        flags.lazy && "lazy",
        keyboard.emulated && !material.lesson && `on ${keyboard.name}`,
      ];
      const mode = [name, ...marks].filter(Boolean).join(" ");
      const shown = onScreen ? isShown(round.profile) : undefined;
      const shared = {
        ...material,
        mode,
        code,
        lazy: flags.lazy || material.lazy === true,
        keyboard: { ...keyboard, shown },
      };
      if (line) return { ...shared, line };
      const ghost = ghostFor(pace, shared, round.profile);
      return {
        ...shared,
        ...ghost,
        note: material.note ?? ghost.note,
        time: plan.time,
        stopOnError: flags["stop-on-error"],
        suddenDeath: flags["sudden-death"] && !material.lesson,
        newcomer: (onScreen && plan.kind === "passage" && isNewcomer(round)) || undefined,
      };
    },
  };
}
