import { type FlagValue, namesFile } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { randomId } from "../../session/active-match.ts";
import type { RunningSession } from "../../session/platform.ts";
import { grouped } from "../../text/phrases.ts";
import { copyText } from "../clipboard.ts";
import { type Offer, showDialog } from "../dialogs.ts";
import { withText } from "../elements.ts";
import type { Page } from "../page.ts";
import { carry } from "./carried.ts";
import { type Carried, formatLink, type Link, longestLink } from "./link.ts";

/** The game as it is being played. The text of a user's file travels in the link. */
async function linkToGame(
  { platform }: Page,
  session: RunningSession,
  seed?: string,
): Promise<Link> {
  const { manifest, chosen, current } = session;
  const given: Record<string, FlagValue> = {};
  const carried: Carried[] = [];
  for (const [name, flag] of Object.entries(manifest.flags)) {
    const value = chosen[name];
    if (value === undefined || value === false) continue;
    if (namesFile(flag, value))
      carried.push(carry(name, await platform.files().text(String(value)), String(value)));
    else given[name] = value;
  }
  const deal = current?.daily === undefined ? { seed } : { daily: true };
  return { command: manifest.name, given: { ...given, ...deal }, carried };
}

async function linkToFile({ platform }: Page, command: string, path: string): Promise<Link> {
  return { command, given: {}, carried: [carry("file", await platform.files().text(path), path)] };
}

function offersFor(page: Page): Offer<() => Promise<Link> | Link>[] {
  const { platform, store, request } = page;
  const { session } = platform;
  const offers: Offer<() => Promise<Link> | Link>[] = [];
  if (session) {
    const { name } = session.manifest;
    const seed = session.seed ?? randomId().slice(0, 8);
    offers.push(
      { label: `This game of ${name}, with its options`, answer: () => linkToGame(page, session) },
      {
        label: "The same, with one deal for all who open it",
        answer: () => linkToGame(page, session, seed),
      },
    );
  } else if (request && request.command !== "" && request.command !== "join") {
    const { command, given } = request;
    const answer = () =>
      given.file && given.file !== "last"
        ? linkToFile(page, command, String(given.file))
        : { command, given };
    offers.push({ label: `This ${command}`, answer });
  }
  for (const { name, game } of store.replays().slice(0, 1)) {
    const answer = () => ({
      command: "replay",
      given: {},
      carried: [carry("file", store.storage.read(name) ?? "")],
    });
    offers.push({ label: `The replay of your last game of ${game}`, answer });
  }
  return [...offers, { label: "The arcade's menu", answer: () => ({ command: "", given: {} }) }];
}

export async function offerLinks(page: Page): Promise<void> {
  const make = await showDialog({ title: "Share a link to", offers: offersFor(page) });
  if (!make) return;
  const hash = formatLink(await make());
  if (hash.length > longestLink) {
    throw new InputError(
      `The link would be longer than the limit of ${grouped(longestLink)} characters. Send the file itself.`,
    );
  }
  const field = document.createElement("input");
  field.readOnly = true;
  field.ariaLabel = "The link";
  field.value = new URL(hash, location.href).href;
  field.onfocus = () => field.select();
  const copy = withText("button", "Copy");
  copy.onclick = () => {
    if (copyText(field.value)) copy.textContent = "Copied";
  };
  const isLocal = location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.host);
  const note = isLocal
    ? ["This page is on your own machine. Others add the part from # to the address of their copy."]
    : [];
  await showDialog({ title: "Your link", content: [field, copy, ...note] });
}
