import {
  lookFlags,
  settableFlags,
  type ThemeName,
  themeNames,
} from "../../contract/common-flags.ts";
import { type Flags, type FlagValues, parseFlag } from "../../contract/flags.ts";
import { catalogue } from "../../games/catalogue.ts";
import { changeSetting } from "../../session/change-setting.ts";
import type { Context } from "../../session/context.ts";
import { checkSettings } from "../../session/formats/settings-file.ts";
import { StorageError } from "../../session/storage.ts";
import { capitalised } from "../../text/phrases.ts";
import type { Front } from "../home/front.ts";
import { offeredFlags, optionsForm, readOptions } from "../home/options.ts";

const values = ["off", "on"];
const nextStart = "It takes effect when coinop next starts.";

const commonSettings: Flags = {
  theme: {
    ...lookFlags.theme,
    menu: {
      label: "Colours",
      values: themeNames,
      note: "Default keeps your own background. Colour-blind avoids red against green, and mono has no colour.",
    },
  },
  "no-animation": {
    ...lookFlags["no-animation"],
    menu: {
      label: "Animations",
      values,
      names: { off: "on", on: "off" },
      note: "Turning cards, and confetti for a win or a new best.",
    },
  },
  ascii: {
    ...lookFlags.ascii,
    menu: {
      label: "Simple art",
      values,
      note: `Draws with ASCII characters only, for a font that has no blocks or lines. ${nextStart}`,
    },
  },
  spoken: {
    ...lookFlags.spoken,
    menu: {
      label: "Screen reader",
      values,
      note: `Tells every game in short sentences, with no drawings. ${nextStart}`,
    },
  },
  "no-save": {
    ...settableFlags["no-save"],
    menu: {
      label: "Keep results",
      values,
      names: { off: "yes", on: "no" },
      note: "Whether games are saved and go into the statistics. What is there already stays.",
    },
  },
};

/** The games' own files, such as a word list, by their keys in the settings. */
export function fileSettings(): Flags {
  const entries = catalogue.flatMap((game) =>
    offeredFlags(game)
      .filter(([, flag]) => flag.kind === "path" && flag.material && !flag.sessionOnly)
      .map(([name, flag]) => {
        const label = `${capitalised(game.name)} ${name}`;
        return [`${game.name}.${name}`, { ...flag, menu: { ...flag.menu, label } }] as const;
      }),
  );
  return Object.fromEntries(entries);
}

/** Gives the context that has some changes, and the cause if they could not be kept. */
export async function withSettings(context: Context, changes: FlagValues) {
  const settings = { ...context.settings, ...changes };
  checkSettings(settings);
  const commonChanges = Object.entries(changes).filter(([key]) => key in settableFlags);
  const common = { ...context.common, ...Object.fromEntries(commonChanges) };
  const changed: Context = { ...context, settings, common };
  try {
    for (const [key, value] of Object.entries(changes)) {
      await changeSetting(context.platform.storage, key, value);
    }
    return { changed };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    return { changed, failure: error.message };
  }
}

/** Lets the player change the main settings, and gives the context that has them. */
export async function changeSettings(context: Context, front: Front): Promise<Context> {
  const offered = { flags: { ...commonSettings, ...fileSettings() } };
  const current = { ...context.settings, theme: context.common.theme };
  let result = context;
  try {
    const answers = await front.fill("settings", optionsForm("Settings", offered, current), {
      verb: "save",
      picked(key, answer) {
        if (key === "theme")
          front.showTheme?.(parseFlag(lookFlags.theme, answer, key) as ThemeName);
      },
    });
    const changes = answers && (await readOptions(offered, current, answers, front.pickFile));
    if (!changes) return context;
    const { changed, failure } = await withSettings(context, changes);
    if (failure) await front.tell("Not saved", `These settings last until you quit: ${failure}`);
    result = changed;
    return result;
  } finally {
    front.showTheme?.(result.common.theme);
  }
}
