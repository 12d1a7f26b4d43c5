import type { FlagValues } from "../../contract/flags.ts";
import type { Finished, Imported } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { parseCsv } from "../../session/formats/history-csv.ts";
import { appendResults, parseHistory, readHistory } from "../../session/records/history.ts";
import { withBests } from "../../session/records/profiles.ts";
import type { Store } from "../../session/records/store.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { checkLineLengths } from "../../text/sheet.ts";
import { loadContext } from "../context.ts";

const mostSkipsShown = 100;

function parseJsonLines(text: string): Imported | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  const { results, damaged, newer } = parseHistory(text);
  const skipped = [
    ...damaged.map((line) => ({ line, cause: "it is damaged, or no result" })),
    ...newer.map((line) => ({ line, cause: "it is in a newer format than this coinop reads" })),
  ];
  return { results, skipped: skipped.sort((one, other) => one.line - other.line) };
}

async function parseResults(text: string, name: string): Promise<Imported> {
  checkLineLengths(text, name);
  const ours = parseJsonLines(text) ?? parseCsv(text);
  if (ours) return ours;
  const forms = ["coinop's own export"];
  for (const manifest of catalogue) {
    const importer = await (await manifest.load()).records?.importer?.();
    const imported = importer?.read(text);
    if (imported) return imported;
    if (importer) forms.push(importer.reads);
  }
  throw new InputError(`${name} is not ${listed(forms, "or")}: no header of either was found.`);
}

function unseen(results: readonly Finished[], store: Store): Finished[] {
  const ids = new Set(readHistory(store.home.history, complain).map(({ id }) => id));
  return results.filter(({ id }) => !ids.has(id) && ids.add(id));
}

/** So that "new best" is measured against what was brought along too. */
async function raiseBests(added: readonly Finished[], store: Store): Promise<void> {
  for (const manifest of catalogue) {
    const results = added.filter(({ game }) => game === manifest.name);
    if (results.length === 0) continue;
    const ranking = (await manifest.load()).records?.ranking;
    store.changeProfile(manifest.name, (profile) => withBests(profile, results, ranking));
  }
}

export async function importCommand(given: FlagValues): Promise<void> {
  const { store, common, warnings } = await loadContext(given);
  warnings.forEach(complain);
  const name = String(given.file);
  const text =
    name === "-" ? await readPipedText(common.encoding) : readText(name, common.encoding);
  const { results, skipped } = await parseResults(text, name);
  const added = unseen(results, store);
  try {
    if (added.length > 0) appendResults(store.home.history, added);
  } catch (error) {
    throw new Error(`cannot write ${store.home.history}: ${causeOf(error)}.`);
  }
  await raiseBests(added, store);

  const known = results.length - added.length;
  const unlisted = skipped.length - mostSkipsShown;
  await print([
    `Added ${count(added.length, "result")}.${known > 0 ? ` ${grouped(known)} already in the history.` : ""}`,
    ...(skipped.length > 0 ? [`Skipped ${count(skipped.length, "row")}:`] : []),
    ...skipped.slice(0, mostSkipsShown).map(({ line, cause }) => `  line ${line}: ${cause}`),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more`] : []),
  ]);
  if (results.length === 0 && skipped.length > 0)
    throw new InputError(`No row of ${name} could be used.`);
}
