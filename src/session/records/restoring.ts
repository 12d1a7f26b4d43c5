// A backup's files, merged into a home. What is there wins, and a second merge changes nothing.

import { namesFile } from "../../contract/flags.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { count, listed, quoted } from "../../text/phrases.ts";
import type { Context } from "../context.ts";
import type { BackedUpFile, Backup } from "../formats/backup.ts";
import { parseMatchFile } from "../formats/match-file.ts";
import { formatProfile, parseProfile } from "../formats/profile.ts";
import {
  checkSettings,
  findSetting,
  parseSettings,
  withSetting,
} from "../formats/settings-file.ts";
import { profileName, settingsName } from "../stored-names.ts";
import { type FileKind, kindOf, readStored } from "./backing-up.ts";
import { saveName, saveNamed } from "./saves.ts";

interface Restoring extends Context {
  /** The ids of the history. */
  readonly finished: ReadonlySet<string>;
  readonly notes: string[];
}

/** Merges one file, and says whether that changed anything. It refuses with an InputError. */
type Restorer = (file: BackedUpFile, restoring: Restoring) => Promise<boolean>;

/** Writes under the first name that is free, unless an earlier one holds the same text. */
async function addUnder(
  names: readonly string[],
  text: string,
  { store }: Context,
): Promise<boolean> {
  for (const name of names) {
    const there = await readStored(store.storage, name);
    if (there === text) return false;
    if (there !== undefined) continue;
    store.storage.write(name, text);
    return true;
  }
  return false;
}

const restoreReplay: Restorer = ({ file, text }, restoring) => addUnder([file], text, restoring);

const restoreText: Restorer = ({ file, text }, restoring) =>
  addUnder([file, file.replace(/\.txt$/i, `-${fingerprint(text)}.txt`)], text, restoring);

/** A save whose place is taken waits beside the other, and `resume` reaches both. */
const restoreSave: Restorer = async ({ file, text }, restoring) => {
  const { storage } = restoring.store;
  const { id } = parseMatchFile(text, "It").header;
  if (id !== undefined && restoring.finished.has(id)) return false;
  // The same game, played further here.
  if (storage.read(file)?.startsWith(text)) return false;
  const beside = saveName(saveNamed(file)?.game ?? "", `imported-${fingerprint(text)}`);
  return addUnder([file, beside], text, restoring);
};

const restoreProfile: Restorer = async ({ file, text }, { store }) => {
  const listedGame = catalogue.find(({ name }) => profileName(name) === file);
  const theirs = parseProfile(text, "It");
  if (!listedGame) throw new InputError("It is the profile of a game that this coinop lacks.");
  if (!theirs) throw new InputError("It is damaged.");
  const { records } = await listedGame.load();
  const ours = store.profile(listedGame.name);
  const differ = JSON.stringify(ours.learned) !== JSON.stringify(theirs.learned);
  const needsMerging = ours.learned !== undefined && theirs.learned !== undefined && differ;
  const merged = needsMerging ? records?.mergeLearned?.(ours.learned, theirs.learned) : undefined;
  const learned = merged ?? ours.learned ?? theirs.learned;
  // Flags were chosen together, so one home's are not mixed with another's.
  const flags = Object.keys(ours.flags).length > 0 ? ours.flags : theirs.flags;
  if (formatProfile({ ...ours, flags, learned }) === formatProfile(ours)) return false;
  store.changeProfile(listedGame.name, (profile) => ({ ...profile, flags, learned }));
  return true;
};

const restoreSettings: Restorer = async ({ text }, { store, platform, settings, notes }) => {
  const { storage } = store;
  const path = storage.locate(settingsName);
  const before = await storage.readEdited(settingsName);
  const theirs = parseSettings(text, "the backup's settings", (message) => notes.push(message));
  const merged = { ...settings };
  // A home with no settings takes the backup's comments too.
  let after = before ?? text;
  for (const [key, value] of Object.entries(theirs)) {
    if (value === undefined || settings[key] !== undefined) continue;
    if (namesFile(findSetting(key), value) && !platform.files().exists(String(value))) {
      notes.push(`The setting ${key} is left out: there is no file ${quoted(String(value))} here.`);
      if (before === undefined) after = withSetting(after, path, key, undefined);
    } else if (faultOf(() => checkSettings({ ...merged, [key]: value })) === undefined) {
      merged[key] = value;
      if (before !== undefined) after = withSetting(after, path, key, value);
    }
  }
  if (after !== before) storage.write(settingsName, after);
  return after !== before;
};

const restorers: Record<FileKind, Restorer> = {
  settings: restoreSettings,
  profile: restoreProfile,
  save: restoreSave,
  replay: restoreReplay,
  text: restoreText,
};

function describeMerged(kinds: readonly FileKind[]): string {
  const parts = [...new Set(kinds)].map((kind) =>
    kind === "settings"
      ? "the settings"
      : count(kinds.filter((each) => each === kind).length, kind),
  );
  return parts.length > 0 ? `Merged ${listed(parts, "and")}.` : "No other file had anything new.";
}

/** Merges a backup's files, and returns lines that say what happened. */
export async function restoreFiles(
  context: Context,
  { files, missingLines }: Backup,
  finished: ReadonlySet<string>,
): Promise<string[]> {
  const notes: string[] = [];
  const merged: FileKind[] = [];
  for (const file of files) {
    const kind = kindOf(file.file);
    try {
      if (!kind) throw new InputError("coinop keeps no file of such a name.");
      if (await restorers[kind](file, { ...context, finished, notes })) merged.push(kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`Skipped ${quoted(file.file)}. ${error.message}`);
    }
  }
  if (missingLines > 0) {
    notes.push(`The backup is cut off: it lacks its last ${count(missingLines, "line")}.`);
  }
  return [describeMerged(merged), ...notes];
}
